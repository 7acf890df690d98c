#include "optim/update.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>

namespace typetorch {

IgnoreSubnormals::IgnoreSubnormals(bool isOn)
    : isOn_(isOn && at::globalContext().setFlushDenormal(true)) {}

IgnoreSubnormals::~IgnoreSubnormals() {
  if (isOn_) at::globalContext().setFlushDenormal(false);
}

void updateInOnePass(const UpdateRule& rule, const UpdateTensors& tensors) {
  float* parameter = tensors.parameter.mutable_data_ptr<float>();
  const float* grad = tensors.grad.const_data_ptr<float>();
  // Lets autograd notice that a graph has saved the old values.
  tensors.parameter.unsafeGetTensorImpl()->bump_version();
  at::parallel_for(0, tensors.parameter.numel(), kElementsPerThread,
                   [&](int64_t begin, int64_t end) {
                     float* state[3] = {};
                     for (size_t slot = 0; slot < 3; slot++) {
                       const at::Tensor& given = tensors.state[slot];
                       if (given.defined()) state[slot] = given.mutable_data_ptr<float>() + begin;
                     }
                     const IgnoreSubnormals guard(rule.ignoresSubnormals());
                     kernels().update(rule, parameter + begin, grad + begin, state, end - begin);
                   });
}

}  // namespace typetorch
