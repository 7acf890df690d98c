// autograd.Function. JavaScript runs the forward step itself; this puts its results in the graph.
#include <torch/csrc/autograd/custom_function.h>
#include <torch/library.h>

#include "autograd/callbacks.h"
#include "autograd/holders.h"

namespace typetorch {
namespace {

using at::Tensor;
using namespace torch::autograd;

// It takes no lock: only one thread runs it, and the callback may start a pass that comes back
// here.
struct CustomBackward final : ReleasingNode, CallbackHolder {
  CustomBackward(std::string name, edge_list&& edges)
      : ReleasingNode(std::move(edges)), name_(std::move(name)) {}

  std::string name() const override { return name_; }

  void release_variables() override {
    for (SavedVariable& variable : saved) variable.reset_data();
  }

  void release_resources() override {
    ReleasingNode::release_resources();
    saved.clear();
    callbacks.clear();
  }

  // The callback gets the gradients, then the saved tensors.
  variable_list apply(variable_list&& grads) override {
    at::OptionalDeviceGuard device;
    for (size_t i = 0; i < outputsToMaterialize.size(); i++) {
      if (!grads.at(i).defined()) grads[i] = outputsToMaterialize[i].zeros(device);
    }
    for (const SavedVariable& variable : saved) grads.push_back(variable.unpack(getptr()));
    return Callbacks::current().call(callbacks.at(0), grads);
  }

  std::vector<SavedVariable> saved;
  std::vector<VariableInfo> outputsToMaterialize;

 private:
  std::string name_;
};

std::unordered_set<at::TensorImpl*> identities(at::TensorList tensors) {
  std::unordered_set<at::TensorImpl*> found;
  for (const Tensor& tensor : tensors) found.insert(tensor.unsafeGetTensorImpl());
  return found;
}

variable_list applyFunction(std::string name, variable_list inputs, at::TensorList outputs,
                            const c10::List<std::optional<Tensor>>& toSave, at::TensorList dirty,
                            at::TensorList nonDifferentiable, bool materializeGrads) {
  Callbacks& table = Callbacks::current();
  const Callback backward = table.takeOffered();
  decltype(makeNode<CustomBackward>(name, edge_list())) node;
  if (c10::GradMode::is_enabled() && any_variable_requires_grad(inputs)) {
    node = makeNode<CustomBackward>(std::move(name), collect_next_edges(inputs));
    node->callbacks = {backward};
  }

  for (const Tensor& tensor : dirty) {
    if (!tensor.is_inference()) impl::bump_version(tensor);
  }
  const optional_variable_list given(outputs.begin(), outputs.end());
  const auto noForwardMode = [](variable_list, variable_list) -> variable_list {
    C10_THROW_ERROR(NotImplementedError, "autograd.Function has no forward mode");
  };
  const auto viewOf = [](Tensor tensor) { return tensor.view_as(tensor); };
  variable_list results;
  for (auto& output :
       wrapOutputs(inputs, identities(nonDifferentiable), identities(dirty), given,
                   NodePointer(node), noForwardMode, identities({}), viewOf, /*pure_view=*/false)) {
    table.watch(results.emplace_back(*output));
  }
  if (!node) return results;

  if (materializeGrads) {
    for (const Tensor& result : results) node->outputsToMaterialize.emplace_back(result);
  }
  // An output is saved without its node, which would otherwise keep itself alive.
  for (size_t i = 0; i < toSave.size(); i++) {
    const Tensor tensor = toSave.get(i).value_or(Tensor());
    const bool isOutput = tensor.defined() && tensor.grad_fn().get() == node.get();
    node->saved.emplace_back(tensor, isOutput);
  }
  return results;
}

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("apply_function", applyFunction);
}

}  // namespace

bool isCustomFunction(const Node& node) {
  return typeid(node) == typeid(CustomBackward);
}

}  // namespace typetorch
