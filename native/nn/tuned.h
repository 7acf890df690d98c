// Faster CPU kernels for a few ATen operators. They are registered under ATen's own names, so every
// caller gains, libtorch's backward formulas included. Each hands what it does not cover to the
// kernel that it replaces, as they do during a trace, which sees only what is dispatched.
#pragma once

#include <ATen/core/Tensor.h>

namespace typetorch {

void installTunedKernels();

// A dense float32 tensor in CPU memory, with no lazy negation, wrapper or tangent to honour.
bool isPlainFloat(const at::Tensor& tensor);

// Writes `kept` or zero, with the draws that bernoulli_ would take from the default generator.
void drawMask(double probability, float kept, float* out, int64_t count);

at::Tensor tunedMm(const at::Tensor& a, const at::Tensor& b);
at::Tensor tunedAddmm(const at::Tensor& bias, const at::Tensor& a, const at::Tensor& b,
                      const at::Scalar& beta, const at::Scalar& alpha);
at::Tensor tunedLinear(const at::Tensor& input, const at::Tensor& weight,
                       const std::optional<at::Tensor>& bias);
at::Tensor tunedDropout(const at::Tensor& input, double p, bool train);

}  // namespace typetorch
