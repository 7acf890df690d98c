// Gradients, the backward pass and the grad modes.
#include <c10/core/AutogradState.h>
#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/function.h>
#include <torch/library.h>

#include <deque>

#include "autograd/holders.h"
#include "autograd/serial_pass.h"
#include "compile/pending_grads.h"

namespace typetorch {
namespace {

using at::Tensor;
using OptionalTensors = c10::List<std::optional<Tensor>>;

// The engine would run a device's nodes on its own threads, where JavaScript cannot be called.
class OnCallingThread {
 public:
  OnCallingThread() { state_.set_multithreading_enabled(false); }
  ~OnCallingThread() { state_.set_multithreading_enabled(wasEnabled_); }

 private:
  c10::AutogradState& state_ = c10::AutogradState::get_tls_state();
  bool wasEnabled_ = state_.get_multithreading_enabled();
};

std::vector<Tensor> seedsFor(at::TensorList outputs, const OptionalTensors& gradients) {
  std::vector<Tensor> seeds;
  for (size_t i = 0; i < gradients.size(); i++) {
    const Tensor seed = gradients.get(i).value_or(Tensor());
    // The engine would quietly sum a gradient of a broadcastable shape.
    TORCH_CHECK(!seed.defined() || seed.sizes() == outputs.at(i).sizes(), "the gradient has shape ",
                seed.sizes(), ", but its output has shape ", outputs[i].sizes());
    seeds.push_back(seed);
  }
  return seeds;
}

void backward(at::TensorList outputs, const OptionalTensors& gradients,
              std::optional<bool> retainGraph, bool createGraph, at::TensorList inputs) {
  TORCH_CHECK(!isAccumulating(), "a post-accumulate hook cannot call backward; use autograd.grad");
  settleAllGrads();
  const bool isPlainLoss =
      outputs.size() == 1 && gradients.empty() && !createGraph && inputs.empty();
  if (isPlainLoss && trySerialBackward(outputs[0], retainGraph.value_or(false))) return;
  OnCallingThread onCallingThread;
  torch::autograd::backward(outputs.vec(), seedsFor(outputs, gradients), retainGraph, createGraph,
                            inputs.vec());
}

std::vector<Tensor> gradients(at::TensorList outputs, at::TensorList inputs,
                              const OptionalTensors& gradients, std::optional<bool> retainGraph,
                              bool createGraph, bool allowUnused) {
  OnCallingThread onCallingThread;
  return torch::autograd::grad(outputs.vec(), inputs.vec(), seedsFor(outputs, gradients),
                               retainGraph, createGraph, allowUnused);
}

void setGrad(const Tensor& self, const std::optional<Tensor>& grad) {
  if (grad) {
    TORCH_CHECK(!grad->is_same(self), "a tensor cannot be its own gradient");
    TORCH_CHECK(grad->sizes() == self.sizes() && grad->options().type_equal(self.options()) &&
                    grad->device() == self.device(),
                "a gradient must have its tensor's shape, dtype and device (", self.sizes(), ", ",
                self.dtype(), ", ", self.device(), "), but has ", grad->sizes(), ", ",
                grad->dtype(), ", ", grad->device());
  }
  clearGrad(self);
  self.mutable_grad() = grad.value_or(Tensor());
}

void zeroGrads(at::TensorList parameters, bool setToNone) {
  at::NoGradGuard noGrad;
  for (const Tensor& parameter : parameters) {
    if (setToNone) {
      clearGrad(parameter);
    } else if (Tensor& grad = gradOf(parameter); grad.defined()) {
      grad.grad_fn() ? grad.detach_() : grad.requires_grad_(false);
      grad.zero_();
    }
  }
}

void setRequiresGrad(const Tensor& self, bool requiresGrad) {
  if (!self.is_leaf()) {
    TORCH_CHECK(requiresGrad, "only a leaf tensor can stop requiring gradients; use detach()");
    return;
  }
  TORCH_CHECK(!requiresGrad || self.is_floating_point() || self.is_complex(),
              "only tensors of a floating point or complex dtype can require gradients, not ",
              self.dtype());
  self.set_requires_grad(requiresGrad);
}

std::optional<std::string> gradFnName(const Tensor& self) {
  if (!self.grad_fn()) return std::nullopt;
  const std::string qualified = self.grad_fn()->name();
  return qualified.substr(qualified.rfind(':') + 1);
}

thread_local std::deque<c10::InferenceMode> inferenceModes;

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("backward", backward);
  library.def("gradients", gradients);
  library.def("grad",
              [](const Tensor& self) { return hasPendingGrad(self) ? gradOf(self) : self.grad(); });
  library.def("set_grad", setGrad);
  library.def("zero_grads", zeroGrads);
  library.def("requires_grad", [](const Tensor& self) { return self.requires_grad(); });
  library.def("set_requires_grad", setRequiresGrad);
  library.def("grad_fn_name", gradFnName);
  library.def("can_set_data", [](const Tensor& self, const Tensor& data) {
    return self.unsafeGetTensorImpl()->has_compatible_shallow_copy_type(data.key_set());
  });

  library.def("is_grad_enabled", [] { return c10::GradMode::is_enabled(); });
  library.def("exchange_grad_enabled", [](bool enabled) {
    const bool previous = c10::GradMode::is_enabled();
    c10::GradMode::set_enabled(enabled);
    return previous;
  });
  library.def("is_inference_mode_enabled", [] { return c10::InferenceMode::is_enabled(); });
  library.def("enter_inference_mode", [](bool enabled) { inferenceModes.emplace_back(enabled); });
  library.def("exit_inference_mode", [] {
    if (!inferenceModes.empty()) inferenceModes.pop_back();
  });
}

}  // namespace
}  // namespace typetorch
