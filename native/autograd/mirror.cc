#include "autograd/mirror.h"

#include <torch/csrc/autograd/functions/accumulate_grad.h>

#include <variant>

#include "autograd/holders.h"

namespace typetorch {
namespace {

using namespace torch::autograd;

void push(Napi::Array array, Napi::Value value) {
  array.Set(array.Length(), value);
}

// Tensors and nodes are only ever borrowed here, since a copy would change their counts.
class Walk {
 public:
  Walk(Napi::Env env, const std::function<Napi::Value(const Callback&)>& functionOf)
      : env_(env), functionOf_(functionOf) {}

  Napi::Array reach(const at::TensorBase& tensor) {
    return reach(tensor.unsafeGetTensorImpl(), tensor.use_count(), &tensor);
  }

  // Returns the mirrors of what is referred to from outside the walk.
  Napi::Array finish() {
    while (!unvisited_.empty()) {
      const auto [object, mirror] = unvisited_.back();
      unvisited_.pop_back();
      std::visit([&, mirror = mirror](auto* source) { visit(*source, mirror); }, object);
    }
    auto roots = Napi::Array::New(env_);
    for (const auto& [address, vertex] : vertices_) {
      if (vertex.unexplainedReferences > 0) push(roots, vertex.mirror);
    }
    return roots;
  }

 private:
  using Object = std::variant<const at::TensorBase*, Node*>;

  struct Vertex {
    Napi::Array mirror;
    int64_t unexplainedReferences;
  };

  Napi::Array reach(const NodePointer& node) {
    return reach(node.get(), node.use_count(), node.get());
  }

  Napi::Array reach(const void* address, int64_t references, Object object) {
    const auto [entry, isNew] = vertices_.try_emplace(address);
    Vertex& vertex = entry->second;
    if (isNew) {
      vertex = {Napi::Array::New(env_), references};
      unvisited_.emplace_back(object, vertex.mirror);
    }
    vertex.unexplainedReferences--;
    return vertex.mirror;
  }

  void visit(const at::TensorBase& tensor, Napi::Array mirror) {
    const AutogradMeta* meta = impl::get_autograd_meta(tensor);
    if (!meta) return;
    for (const auto& hook : meta->hooks_) addCallbacks(hook.get(), mirror);
    addCallbacks(meta->post_acc_grad_hooks_.get(), mirror);
    if (meta->grad_fn_) push(mirror, reach(meta->grad_fn_));
    if (meta->grad_.defined()) push(mirror, reach(meta->grad_));
    if (tensor.is_view()) push(mirror, reach(tensor._base()));
  }

  void visit(Node& node, Napi::Array mirror) {
    if (const auto* leaf = dynamic_cast<AccumulateGrad*>(&node)) {
      return push(mirror, reach(leaf->variable));
    }
    addCallbacks(&node, mirror);
    for (const auto& hook : node.tensor_pre_hooks()) addCallbacks(hook.get(), mirror);
    for (const Edge& edge : node.next_edges()) {
      if (edge.is_valid()) push(mirror, reach(edge.function));
    }
  }

  template <typename T>
  void addCallbacks(const T* object, Napi::Array mirror) {
    if (const auto* holder = dynamic_cast<const CallbackHolder*>(object)) {
      for (const Callback& callback : holder->callbacks) push(mirror, functionOf_(callback));
    }
  }

  Napi::Env env_;
  const std::function<Napi::Value(const Callback&)>& functionOf_;
  std::unordered_map<const void*, Vertex> vertices_;
  std::vector<std::pair<Object, Napi::Array>> unvisited_;
};

}  // namespace

Napi::Object mirrorGraphs(Napi::Env env, Handles& handles, const std::vector<Handle>& held,
                          const std::function<Napi::Value(const Callback&)>& functionOf) {
  const Napi::Object byOwner = env.Global().Get("WeakMap").As<Napi::Function>().New({});
  const auto set = byOwner.Get("set").As<Napi::Function>();
  Walk walk(env, functionOf);
  for (const Handle handle : held) {
    const Napi::Array mirror = walk.reach(handles.get(handle).toTensor());
    if (napi_value owner = handles.owner(handle)) set.Call(byOwner, {owner, mirror});
  }
  const Napi::Array roots = walk.finish();
  push(roots, byOwner);
  return roots;
}

}  // namespace typetorch
