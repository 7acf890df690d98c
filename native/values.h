// Conversion between values on the wire and libtorch's boxed values.
#pragma once

#include <ATen/core/function_schema.h>

#include "handles.h"
#include "wire.h"

namespace typetorch {

// One parameter of a schema, digested so that a call need not walk its type.
struct Parameter {
  enum class Kind { Tensor, Int, Float, Bool, Scalar, String, Device, Generator, Unsupported };

  explicit Parameter(const c10::Argument& argument);

  const c10::Argument* argument;
  Kind kind;  // of the items, for a list
  bool isOptional;
  bool isList;
  bool hasOptionalItems;
};

// Checks the value against the parameter, so that no kernel is handed the wrong type.
c10::IValue readArgument(Wire& wire, Handles& handles, const Parameter& parameter);

c10::IValue defaultArgument(const Parameter& parameter);

void writeResult(Wire& wire, Handles& handles, c10::IValue value);

}  // namespace typetorch
