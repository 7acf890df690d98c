// Tensor.register_hook and register_post_accumulate_grad_hook.
#include <c10/util/ScopeExit.h>
#include <torch/csrc/autograd/variable.h>
#include <torch/library.h>

#include "autograd/callbacks.h"
#include "autograd/holders.h"

namespace typetorch {
namespace {

using at::Tensor;
using namespace torch::autograd;

thread_local int accumulations = 0;

// libtorch gets one hook for all of a tensor's callbacks, since its lists must not change while
// they are run, and a callback may add or remove others.
struct HookList : CallbackHolder {
  int64_t addOffered(const Tensor& owner) {
    Callbacks& table = Callbacks::current();
    std::erase_if(callbacks, [&](const Callback& callback) { return !table.has(callback); });
    table.watch(owner);
    return *callbacks.emplace_back(table.takeOffered());
  }

  template <typename Use>
  void forEach(Use use) const {
    for (const Callback& callback : std::vector(callbacks)) {
      if (Callbacks::current().has(callback)) use(callback);
    }
  }
};

struct GradientHooks final : FunctionPreHook, HookList {
  explicit GradientHooks(size_t output) : output(output) {}

  variable_list operator()(const variable_list& grads) override {
    variable_list results = grads;
    Tensor& grad = results.at(output);
    if (!grad.defined()) return results;
    const auto sizes = grad.sizes().vec();
    const auto dtype = grad.dtype();
    const auto device = grad.device();
    forEach([&](const Callback& callback) {
      const Tensor replacement = Callbacks::current().call(callback, grad).at(0);
      if (replacement.defined()) grad = replacement;
      TORCH_CHECK(grad.sizes() == sizes && grad.dtype() == dtype && grad.device() == device,
                  "a hook must keep the gradient's shape, dtype and device (",
                  at::IntArrayRef(sizes), ", ", dtype, ", ", device, "), but gave ", grad.sizes(),
                  ", ", grad.dtype(), ", ", grad.device());
    });
    return results;
  }

  const size_t output;
};

struct AccumulationHooks final : PostAccumulateGradHook, HookList {
  void operator()(const Tensor& leaf) override {
    accumulations++;
    const auto leave = c10::make_scope_exit([] { accumulations--; });
    forEach([&](const Callback& callback) { Callbacks::current().call(callback, leaf); });
  }
};

void checkRequiresGrad(const Tensor& self) {
  TORCH_CHECK(self.requires_grad(), "the tensor does not require gradients");
}

int64_t registerHook(const Tensor& self) {
  checkRequiresGrad(self);
  impl::materialize_autograd_meta(self);
  const auto& node = self.grad_fn();
  const size_t output = node ? self.output_nr() : 0;
  auto& hooks = node ? node->tensor_pre_hooks() : impl::hooks(self);
  for (const auto& hook : hooks) {
    auto* ours = dynamic_cast<GradientHooks*>(hook.get());
    if (ours && ours->output == output) return ours->addOffered(self);
  }
  // Each output gets its list at once, so that a hook on one can safely add a hook to another.
  for (size_t i = 0; i < (node ? node->num_inputs() : 1); i++) {
    hooks.push_back(std::make_unique<GradientHooks>(i));
  }
  return registerHook(self);
}

int64_t registerPostAccumulateHook(const Tensor& self) {
  checkRequiresGrad(self);
  TORCH_CHECK(self.is_leaf(), "only a leaf tensor accumulates gradients");
  auto& hook = impl::materialize_autograd_meta(self)->post_acc_grad_hooks_;
  if (!hook) hook = std::make_unique<AccumulationHooks>();
  return dynamic_cast<AccumulationHooks&>(*hook).addOffered(self);
}

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("register_hook", registerHook);
  library.def("register_post_accumulate_grad_hook", registerPostAccumulateHook);
  library.def("remove_hook", [](int64_t number) { Callbacks::current().remove(number); });
}

}  // namespace

bool isAccumulating() {
  return accumulations > 0;
}

}  // namespace typetorch
