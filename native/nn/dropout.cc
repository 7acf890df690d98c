// dropout with PyTorch's masks, drawn and scaled in one vectorised pass.
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/EmptyTensor.h>
#include <ATen/ops/dropout_compositeimplicitautograd_dispatch.h>

#include "kernels/kernels.h"
#include "nn/tuned.h"

namespace typetorch {

at::Tensor tunedDropout(const at::Tensor& input, double p, bool train) {
  const bool covered =
      train && p > 0 && p < 1 && input.numel() > 0 && input.is_contiguous() && isPlainFloat(input);
  if (!covered) return at::compositeimplicitautograd::dropout(input, p, train);

  const at::Tensor mask = at::detail::empty_cpu(input.sizes(), at::kFloat);
  auto* generator = at::detail::getDefaultCPUGenerator().get<at::CPUGeneratorImpl>();
  {
    std::lock_guard lock(generator->mutex_);
    at::mt19937 engine = generator->engine();
    at::mt19937_data_pod twister = engine.data();
    kernels().drawMask(twister, 1 - p, 1.0f / static_cast<float>(1 - p),
                       mask.mutable_data_ptr<float>(), mask.numel());
    engine.set_data(twister);
    generator->set_engine(engine);
  }
  return input.mul(mask);
}

}  // namespace typetorch
