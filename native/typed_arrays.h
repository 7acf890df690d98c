#pragma once

#include <ATen/core/Tensor.h>
#include <napi.h>

namespace typetorch {

// A tensor over the array's own memory. It must not outlive the native call.
at::Tensor borrowTypedArray(Napi::TypedArray array, at::IntArrayRef shape);

}  // namespace typetorch
