#include "nn/tuned.h"

#include <torch/library.h>

#include "errors.h"

namespace typetorch {

void installTunedKernels() {
  // Replacing a kernel is deliberate here, so libtorch's warning about it is dropped.
  WarningCollector dropped;
  c10::WarningUtils::WarningHandlerGuard guard(&dropped);

  // Never destroyed, since another thread may be inside a kernel when the process exits.
  auto& aten = *new torch::Library(torch::Library::IMPL, "aten", std::nullopt, __FILE__, __LINE__);
  using c10::DispatchKey;
  aten.impl("mm", torch::dispatch(DispatchKey::CPU, TORCH_FN(tunedMm)));
  aten.impl("addmm", torch::dispatch(DispatchKey::CPU, TORCH_FN(tunedAddmm)));
  aten.impl("linear", torch::dispatch(DispatchKey::AutogradCPU, TORCH_FN(tunedLinear)));
  aten.impl("dropout", torch::dispatch(DispatchKey::AutogradCPU, TORCH_FN(tunedDropout)));
}

bool isPlainFloat(const at::Tensor& tensor) {
  using c10::DispatchKey;
  constexpr c10::DispatchKeySet kPlain({DispatchKey::CPU, DispatchKey::ADInplaceOrView,
                                        DispatchKey::AutogradCPU, DispatchKey::AutocastCPU});
  return tensor.scalar_type() == at::kFloat && kPlain.has_all(tensor.key_set()) &&
         !tensor._fw_grad(/*level=*/0).defined();
}

}  // namespace typetorch
