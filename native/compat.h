// All that differs between libtorch 2.10 and 2.14. Each difference is detected, not looked up by
// version, so that nightly builds compile too.
#pragma once

#if __has_include(<torch/csrc/autograd/node.h>)
#include <torch/csrc/autograd/node.h>
#else
#include <torch/csrc/autograd/function.h>
#endif

#include <memory>
#include <type_traits>

namespace typetorch {

// Older releases hold autograd's nodes by shared_ptr, and newer ones by intrusive_ptr.
using NodePointer = decltype(torch::autograd::Edge::function);
constexpr bool kNodesAreShared =
    std::is_same_v<NodePointer, std::shared_ptr<torch::autograd::Node>>;

template <typename T, typename... Args>
auto makeNode(Args&&... args) {
  if constexpr (kNodesAreShared) {
    // Unlike `delete`, this does not overflow the stack on a long graph.
    return std::shared_ptr<T>(new T(std::forward<Args>(args)...),
                              [](T* node) { deleteNode(node); });
  } else {
    return c10::make_intrusive<T>(std::forward<Args>(args)...);
  }
}

// A shared node is destroyed with its last owner, so it is never asked to release anything sooner.
struct SharedNode : torch::autograd::Node {
  using Node::Node;
  virtual void release_resources() {}
};

// The base of a node that overrides release_resources.
using ReleasingNode = std::conditional_t<kNodesAreShared, SharedNode, torch::autograd::Node>;

// torch::autograd::_wrap_outputs, to which newer releases add a last parameter.
template <typename... Args>
auto wrapOutputs(const Args&... args) {
  NodePointer attached;
  if constexpr (requires { _wrap_outputs(args..., attached); }) {
    return _wrap_outputs(args..., attached);
  } else {
    return _wrap_outputs(args...);
  }
}

}  // namespace typetorch
