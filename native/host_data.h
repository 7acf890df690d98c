// Moves elements between tensors and JavaScript, in the tensor's logical order.
#pragma once

#include <ATen/core/Tensor.h>
#include <napi.h>

#include "wire.h"

namespace typetorch {

// Converts between dtypes.
void copyElements(const at::Tensor& tensor, Napi::TypedArray array, bool intoTensor);

// Leaves a small float32 or float64 CPU tensor on the wire. Returns false for any other.
bool writeNestedLists(Wire& wire, const at::Tensor& tensor);

}  // namespace typetorch
