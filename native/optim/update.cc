#include "optim/update.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>

namespace typetorch {

// Weight decay and momentum drive idle values into the subnormal range, where arithmetic is many
// times slower, so here they count as zero. Left on, that would change JavaScript's arithmetic too.
void updateRange(const UpdateRule& rule, float* parameter, const float* grad, float* const* state,
                 int64_t count) {
  // Added to this, the square root of a subnormal is lost in rounding.
  constexpr float kDominantEps = 1e-11;
  const bool flushes = rule.kind == UpdateRule::Sgd || rule.eps >= kDominantEps;
  if (flushes) at::globalContext().setFlushDenormal(true);
  kernels().update(rule, parameter, grad, state, count);
  if (flushes) at::globalContext().setFlushDenormal(false);
}

void updateInOnePass(const UpdateRule& rule, const UpdateTensors& tensors) {
  constexpr int64_t kElementsPerThread = 1 << 14;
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
                     updateRange(rule, parameter + begin, grad + begin, state, end - begin);
                   });
}

}  // namespace typetorch
