#include "dispatch.h"

#include <torch/headeronly/version.h>

#include "compile/trace.h"

namespace typetorch {
namespace {

c10::OperatorHandle findOperator(const std::string& name) {
  const size_t dot = name.find('.');
  const auto found = c10::Dispatcher::singleton().findSchema(
      {name.substr(0, dot), dot == std::string::npos ? "" : name.substr(dot + 1)});
  TORCH_CHECK_NOT_IMPLEMENTED(found, "libtorch " TORCH_VERSION " has no operator ", name,
                              ". Without LIBTORCH, set-up fetches the release that has them all.");
  return *found;
}

}  // namespace

Operator::Operator(const std::string& name) : handle_(findOperator(name)) {
  for (const c10::Argument& argument : handle_.schema().arguments()) {
    parameters_.emplace_back(argument);
  }
}

void Operator::call(Wire& wire, Handles& handles) {
  wire.rewind();
  const auto given = static_cast<size_t>(wire.read().number);
  TORCH_CHECK_TYPE(given <= parameters_.size(), "too many arguments");
  // Taken, not borrowed, since a callback's operators need stacks of their own.
  torch::jit::Stack stack = std::move(spareStack_);
  stack.reserve(parameters_.size());
  for (const Parameter& parameter : parameters_) {
    stack.push_back(stack.size() < given ? readArgument(wire, handles, parameter)
                                         : defaultArgument(parameter));
  }

  // A callback may run other operators from here, so nothing on the wire outlasts this line.
  Trace* trace = Trace::active();
  trace ? trace->call(handle_, stack) : handle_.callBoxed(stack);

  wire.rewind();
  if (stack.empty()) wire.write(Tag::Absent);
  if (stack.size() > 1) wire.write(Tag::List, stack.size());
  for (c10::IValue& result : stack) writeResult(wire, handles, std::move(result));
  stack.clear();
  spareStack_ = std::move(stack);
}

}  // namespace typetorch
