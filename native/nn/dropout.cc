// dropout with PyTorch's masks, drawn and scaled in one vectorised pass.
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/EmptyTensor.h>
#include <ATen/ops/dropout_compositeimplicitautograd_dispatch.h>

#include "compile/trace.h"
#include "kernels/kernels.h"
#include "nn/tuned.h"
#include "threads/thread_state.h"

namespace typetorch {

void drawMask(double probability, float kept, float* out, int64_t count) {
  auto* generator = threadGenerator().get<at::CPUGeneratorImpl>();
  std::lock_guard lock(generator->mutex_);
  at::mt19937 engine = generator->engine();
  at::mt19937_data_pod twister = engine.data();
  kernels().drawMask(twister, probability, kept, out, count);
  engine.set_data(twister);
  generator->set_engine(engine);
}

at::Tensor tunedDropout(const at::Tensor& input, double p, bool train) {
  const bool covered = !Trace::active() && train && p > 0 && p < 1 && input.numel() > 0 &&
                       input.is_contiguous() && isPlainFloat(input);
  if (!covered) return at::compositeimplicitautograd::dropout(input, p, train);

  const at::Tensor mask = at::detail::empty_cpu(input.sizes(), at::kFloat);
  drawMask(1 - p, 1.0f / static_cast<float>(1 - p), mask.mutable_data_ptr<float>(), mask.numel());
  return input.mul(mask);
}

}  // namespace typetorch
