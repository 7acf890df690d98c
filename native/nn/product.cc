#include "nn/product.h"

#include <ATen/Context.h>
#include <ATen/EmptyTensor.h>
#include <ATen/Version.h>
#include <ATen/core/LegacyTypeDispatch.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/addmm_cpu_dispatch.h>
#include <ATen/ops/mm_cpu_dispatch.h>

#include "nn/tuned.h"

namespace typetorch {
namespace {

using at::Tensor;

constexpr int64_t kShortDimension = 32;
// Our kernel keeps one running sum for each element, whose rounding error grows with its length.
constexpr int64_t kLongestSum = 4096;
// Beyond the caches, packing pays.
constexpr int64_t kMostCachedElements = 1 << 19;

// A call of oneDNN costs some 15 µs before any arithmetic.
constexpr int64_t kSmallestForOneDnn = 1 << 22;

// MKL leaves AVX-512 unused on AMD's processors, so there oneDNN is twice as fast. Elsewhere it is
// no faster.
bool suitsOneDnn(const Matrix& a, const Matrix& b) {
#if defined(__x86_64__) && defined(__linux__)
  static const bool isFaster =
      (__builtin_cpu_is("amd") && at::hasMKLDNN() && at::get_cpu_capability() == "AVX512");
  return isFaster && std::min({a.rows, a.columns, b.columns}) > kShortDimension &&
         double(a.rows) * a.columns * b.columns >= kSmallestForOneDnn &&
         at::globalContext().userEnabledMkldnn();
#else
  return false;
#endif
}

Tensor linearByOneDnn(const Tensor& input, const Tensor& weight, const Tensor& bias) {
  static const auto op =
      c10::Dispatcher::singleton().findSchemaOrThrow("mkldnn::_linear_pointwise", "");
  const bool isDense = weight.is_non_overlapping_and_dense();
  torch::jit::Stack stack{input,
                          isDense ? weight : weight.contiguous(),
                          bias.defined() ? c10::IValue(bias) : c10::IValue(),
                          "none",
                          c10::List<std::optional<at::Scalar>>(),
                          ""};
  op.callBoxed(stack);
  return stack[0].toTensor();
}

Matrix matrixOf(Factor factor) {
  const auto sizes = factor.matrix.sizes(), strides = factor.matrix.strides();
  const Matrix matrix{factor.matrix.const_data_ptr<float>(), sizes[0], sizes[1], strides[0],
                      strides[1]};
  return factor.transposed ? matrix.transposed() : matrix;
}

Tensor multiplyInto(at::IntArrayRef shape, const Matrix& a, const Matrix& b, const float* bias) {
  Tensor result = at::detail::empty_cpu(shape, at::kFloat);
  kernels().multiply(a, b, bias, result.mutable_data_ptr<float>());
  return result;
}

bool canMultiply(const Tensor& a, const Tensor& b) {
  return isPlainMatrix(a) && isPlainMatrix(b) && a.size(1) == b.size(0);
}

}  // namespace

// The choice rests on shapes and strides, never on timing, so that runs repeat exactly.
bool suitsOurKernel(const Matrix& a, const Matrix& b) {
  const int64_t shortest = std::min({a.rows, a.columns, b.columns});
  if (shortest == 0 || shortest > kShortDimension || a.columns > kLongestSum) return false;
  if (a.rows * a.columns * b.columns / shortest > kMostCachedElements) return false;
  const bool readsInPlace = b.columnStride == 1 || (a.columnStride == 1 && b.rowStride == 1);
  return readsInPlace || b.rows * b.columns <= kLongestSum;
}

bool isPlainMatrix(const Tensor& tensor) {
  return tensor.dim() == 2 && isPlainFloat(tensor);
}

bool isPlainBias(const Tensor& tensor, int64_t columns) {
  return tensor.dim() == 1 && tensor.size(0) == columns && tensor.is_contiguous() &&
         isPlainFloat(tensor);
}

Tensor product(Factor a, Factor b, const Tensor& bias) {
  const Matrix left = matrixOf(a), right = matrixOf(b);
  if (suitsOurKernel(left, right)) {
    return multiplyInto({left.rows, right.columns}, left, right,
                        bias.defined() ? bias.const_data_ptr<float>() : nullptr);
  }
  at::AutoDispatchBelowADInplaceOrView belowAutograd;
  const auto view = [](Factor f) { return f.transposed ? f.matrix.t() : f.matrix; };
  if (suitsOneDnn(left, right))
    return linearByOneDnn(view(a), view({b.matrix, !b.transposed}), bias);
  return bias.defined() ? at::cpu::addmm(bias, view(a), view(b)) : at::cpu::mm(view(a), view(b));
}

Tensor sumOfRows(const Tensor& matrix) {
  static constexpr float kOne = 1;
  const Matrix rows = matrixOf({matrix}), ones{&kOne, 1, rows.rows, 0, 0};
  if (rows.rows <= kShortDimension && suitsOurKernel(ones, rows)) {
    return multiplyInto({rows.columns}, ones, rows, nullptr);
  }
  at::AutoDispatchBelowADInplaceOrView belowAutograd;
  return matrix.sum(0);
}

Tensor tunedMm(const Tensor& a, const Tensor& b) {
  return canMultiply(a, b) ? product({a}, {b}) : at::cpu::mm(a, b);
}

Tensor tunedAddmm(const Tensor& bias, const Tensor& a, const Tensor& b, const at::Scalar& beta,
                  const at::Scalar& alpha) {
  if (canMultiply(a, b) && isPlainBias(bias, b.size(1)) && beta.equal(1) && alpha.equal(1)) {
    return product({a}, {b}, bias);
  }
  return at::cpu::addmm(bias, a, b, beta, alpha);
}

}  // namespace typetorch
