// A layer of libtorch's dispatcher above all the others, in which chosen operators have their
// arguments inspected or changed. The dispatcher masks the layer out for every other operator.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/library.h>

#include <functional>
#include <string_view>

namespace typetorch {

struct Call {
  c10::IValue& operator[](size_t index) const {
    return torch::jit::peek(stack, index, schema.arguments().size());
  }
  c10::IValue& operator[](std::string_view name) const {
    return (*this)[schema.argumentIndexWithName(name).value()];
  }

  // Runs the layers below, which use up the arguments.
  void proceed() const { op.redispatchBoxed(keysBelow, &stack); }

  const c10::OperatorHandle& op;
  const c10::FunctionSchema& schema;
  c10::DispatchKeySet keysBelow;
  torch::jit::Stack& stack;
};

// Never destroy one: another thread may be inside a kernel when the process exits.
class Layer {
 public:
  using Kernel = std::function<void(const Call&)>;

  // `choose` gives each ATen operator's kernel, or none. libtorch must not use `key`.
  Layer(c10::DispatchKey key, const std::function<Kernel(const c10::FunctionSchema&)>& choose);

  void enableOnThisThread() const;

 private:
  c10::DispatchKey key_;
  torch::Library fallback_, operators_;
};

}  // namespace typetorch
