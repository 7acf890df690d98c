// Loops over raw memory, compiled once for each instruction set and chosen at run time.
#pragma once

#include <cstdint>

namespace at {
struct mt19937_data_pod;
}

namespace typetorch {

struct Matrix {
  const float* data;
  int64_t rows, columns;
  int64_t rowStride, columnStride;

  Matrix transposed() const { return {data, columns, rows, columnStride, rowStride}; }
};

struct Kernels {
  // Writes a * b + bias to `out`, row by row. `bias` is null or holds a value for each column.
  // No dimension may be zero.
  void (*multiply)(const Matrix& a, const Matrix& b, const float* bias, float* out);

  // Writes `kept` with the given probability and zero otherwise, taking from the Mersenne Twister
  // exactly the draws that bernoulli_ takes.
  void (*drawMask)(at::mt19937_data_pod& twister, double probability, float kept, float* out,
                   int64_t count);
};

// Follows libtorch's choice of instruction set, which ATEN_CPU_CAPABILITY overrides.
const Kernels& kernels();

}  // namespace typetorch
