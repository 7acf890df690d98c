// Calls any operator in libtorch's dispatcher by its schema: ATen's, and ours under `typetorch::`.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include "values.h"

namespace typetorch {

class Operator {
 public:
  // `name` is as in a schema: "aten::add.Tensor".
  explicit Operator(const std::string& name);

  // Reads a list of arguments from the wire, and leaves the result there.
  void call(Wire& wire, Handles& handles);

 private:
  c10::OperatorHandle handle_;
  std::vector<Parameter> parameters_;
  torch::jit::Stack spareStack_;  // empty, but with room
};

}  // namespace typetorch
