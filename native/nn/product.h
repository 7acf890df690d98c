// The one place that chooses how float32 matrices are multiplied on the CPU.
#pragma once

#include <ATen/core/Tensor.h>

#include "kernels/kernels.h"

namespace typetorch {

// A matrix, perhaps transposed, without the cost of making a view.
struct Factor {
  const at::Tensor& matrix;
  bool transposed = false;
};

// Whether kernels().multiply takes these, and is the faster choice. Only shapes and strides count.
bool suitsOurKernel(const Matrix& a, const Matrix& b);

bool isPlainMatrix(const at::Tensor& tensor);
bool isPlainBias(const at::Tensor& tensor, int64_t columns);

// a * b + bias, unseen by autograd. The factors must be plain and fit; `bias` may be undefined.
at::Tensor product(Factor a, Factor b, const at::Tensor& bias = {});

// The sum of a plain matrix's rows, unseen by autograd.
at::Tensor sumOfRows(const at::Tensor& matrix);

}  // namespace typetorch
