// Turns the kernels that a trace saw into instructions.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include "compile/plan.h"

namespace typetorch {

// One call that reached a CPU kernel.
struct KernelCall {
  struct Argument {
    enum Form { Value, Tensor, Tensors, OptionalTensors } form = Value;
    c10::IValue value;
    std::vector<std::optional<View>> views;
    bool isWritten = false;
    int operand = -1;  // takes the place of `value`
  };

  c10::OperatorHandle op;
  std::vector<Argument> arguments;
  std::vector<std::optional<View>> results;  // lists flattened
  std::vector<int> newBuffers;
};

void lower(Plan& plan, const KernelCall& call, const std::string& origin);

// An instruction that calls libtorch's kernel.
Instruction boxed(Plan& plan, const KernelCall& call);

// An instruction of one stage.
Instruction staged(Stage stage);

}  // namespace typetorch
