#include "compile/describe.h"

#include <c10/core/DefaultDtype.h>
#include <torch/csrc/autograd/anomaly_mode.h>
#include <torch/csrc/autograd/function_hook.h>
#include <torch/csrc/autograd/variable.h>

#include "compile/pending_grads.h"

namespace typetorch {
namespace {

class Fingerprint {
 public:
  Fingerprint& add(uint64_t value) {
    state_ = (state_ ^ (state_ >> 29) ^ value) * 0xbf58476d1ce4e5b9;
    return *this;
  }

  double value() const { return state_ >> 11; }

 private:
  uint64_t state_ = 0x9e3779b97f4a7c15;
};

}  // namespace

double describeTensor(const at::Tensor& tensor) {
  using c10::DispatchKey;
  constexpr c10::DispatchKeySet kPlain({DispatchKey::CPU, DispatchKey::ADInplaceOrView,
                                        DispatchKey::AutogradCPU, DispatchKey::AutocastCPU});
  if (!kPlain.has_all(tensor.key_set())) return -1;
  Fingerprint print;
  if (const auto* meta = torch::autograd::impl::get_autograd_meta(tensor)) {
    if (meta->grad_fn_ || !meta->hooks_.empty() || meta->post_acc_grad_hooks_) return -1;
    if (meta->grad_.defined() && meta->grad_.requires_grad()) return -1;
    if (tensor.is_view() && tensor.requires_grad() && !meta->requires_grad_) return -1;
    if (tensor.requires_grad()) print.add(1);
    if (meta->grad_.defined() || hasPendingGrad(tensor)) print.add(2);
  }
  print.add(tensor.key_set().raw_repr())
      .add(static_cast<int>(tensor.scalar_type()))
      .add(tensor.dim());
  for (const int64_t size : tensor.sizes()) print.add(size);
  for (const int64_t stride : tensor.strides()) print.add(stride);
  return print.value();
}

double describeModes() {
  const auto keys = c10::impl::tls_local_dispatch_key_set();
  const bool autocasts = !keys.excluded_.has(c10::DispatchKey::AutocastCPU);
  if (autocasts || torch::autograd::AnomalyMode::is_enabled()) return -1;
  return Fingerprint()
      .add(c10::GradMode::is_enabled())
      .add(c10::InferenceMode::is_enabled())
      .add(static_cast<int>(c10::get_default_dtype_as_scalartype()))
      .value();
}

int64_t spanBytes(const at::Tensor& tensor) {
  if (tensor.numel() == 0) return 0;
  int64_t elements = 1;
  for (int64_t dim = 0; dim < tensor.dim(); dim++)
    elements += (tensor.size(dim) - 1) * tensor.stride(dim);
  return elements * tensor.itemsize();
}

}  // namespace typetorch
