// The product of matrices with one short dimension. A BLAS first copies its operands into packed
// panels, which costs as much as the arithmetic when each value is used only a few times.
//
// The order in which an element is summed depends on shapes and strides alone, so results do not
// change with the number of threads.
#pragma once

#include <ATen/Parallel.h>
#include <c10/util/Unroll.h>

#include <algorithm>
#include <memory>

#include "kernels/kernels.h"
#include "kernels/lanes.h"

namespace typetorch::CPU_CAPABILITY {

constexpr bool kHasManyRegisters = kLanes == 16;  // AVX-512 has 32, and AVX2 16

// Calls body(count), with `count` from 1 to kMost turned into a compile-time constant.
template <int kMost, typename Body>
C10_ALWAYS_INLINE void withConstant(int64_t count, const Body& body) {
  if (count >= kMost) return body(std::integral_constant<int, kMost>{});
  if constexpr (kMost > 1) withConstant<kMost - 1>(count, body);
}

// Covers [begin, end) with runs of at most kMost. Ten rows go as 4, 3 and 3, since a run of 2 has
// too few sums to hide the latency of each.
template <int kMost, typename Body>
C10_ALWAYS_INLINE void inEvenRuns(int64_t begin, int64_t end, const Body& body) {
  for (int64_t runs = at::divup(end - begin, kMost); runs > 0; runs--) {
    const int64_t count = runs > kMost ? kMost : at::divup(end - begin, runs);
    withConstant<kMost>(count, [&](auto constant) { body(begin, constant); });
    begin += count;
  }
}

template <int kRows, int kColumns, typename Body>
C10_ALWAYS_INLINE void forEachCell(const Body& body) {
  c10::ForcedUnroll<kRows * kColumns>{}(
      [&](auto cell) C10_ALWAYS_INLINE_ATTRIBUTE { body(cell / kColumns, cell % kColumns); });
}

// Splits [0, count) among the threads in whole units, if there is enough work to share.
template <typename Body>
void shareOut(int64_t count, int64_t unit, int64_t workPerItem, const Body& body) {
  if (count * workPerItem <= kMultiplyAddsPerThread) return body(0, count);
  const int64_t grain = at::divup(kMultiplyAddsPerThread, unit * workPerItem);
  at::parallel_for(0, at::divup(count, unit), grain, [&](int64_t begin, int64_t end) {
    body(begin * unit, std::min(end * unit, count));
  });
}

// Sums scaled rows of b, which must be contiguous. A tile's sums fill the AVX2 registers.
struct RowSums {
  static constexpr int kTileRows = 6, kShallowTileRows = 4, kTileVectors = 2;
  static constexpr int64_t kTileColumns = kTileVectors * kLanes;

  Matrix a, b;
  const float* bias;
  float* out;
  bool adds = false;  // as addProduct does
  float scale = 0, decay = 0;

  template <int kRows, int kVectors, bool kRagged>
  void tile(int64_t row, int64_t column, int64_t begin, int64_t end) const {
    const int64_t width = b.columns, aRowStride = a.rowStride;
    const int64_t lastLanes = width - column - (kVectors - 1) * kLanes;
    const auto lanes = [&](int v) { return kRagged && v == kVectors - 1 ? lastLanes : kLanes; };
    float* target = out + row * width + column;

    Vec sums[kRows][kVectors];
    forEachCell<kRows, kVectors>([&](int r, int v) {
      sums[r][v] = begin > 0 ? Vec::loadu(target + r * width + v * kLanes, lanes(v))
                   : bias    ? Vec::loadu(bias + column + v * kLanes, lanes(v))
                             : Vec(0.0f);
    });
    const float* scales = a.data + row * aRowStride + begin * a.columnStride;
    const float* source = b.data + begin * b.rowStride + column;
    for (int64_t k = begin; k < end; k++, scales += a.columnStride, source += b.rowStride) {
      Vec values[kVectors];
      forEachCell<kRows, kVectors>([&](int r, int v) {
        if (r == 0) values[v] = Vec::loadu(source + v * kLanes, lanes(v));
        sums[r][v] = at::vec::fmadd(Vec(scales[r * aRowStride]), values[v], sums[r][v]);
      });
    }
    if (adds) {
      forEachCell<kRows, kVectors>([&](int r, int v) {
        const Vec old = Vec::loadu(target + r * width + v * kLanes, lanes(v));
        if (decay != 0) sums[r][v] = at::vec::fmadd(old, Vec(decay), sums[r][v]);
        sums[r][v] = at::vec::fmadd(sums[r][v], Vec(scale), old);
      });
    }
    forEachCell<kRows, kVectors>(
        [&](int r, int v) { sums[r][v].store(target + r * width + v * kLanes, lanes(v)); });
  }

  // Flattening is what lets the compiler keep a tile's sums in registers.
  template <int kRows>
  [[gnu::flatten, gnu::noinline]] void strip(int64_t row, int64_t column, int64_t endColumn,
                                             int64_t begin, int64_t end) const {
    const RowSums local = *this;  // stores to `out` cannot alias a copy
    for (; column + kTileColumns <= endColumn; column += kTileColumns) {
      local.tile<kRows, kTileVectors, false>(row, column, begin, end);
    }
    if (column == endColumn) return;
    withConstant<kTileVectors>(at::divup(endColumn - column, kLanes), [&](auto vectors) {
      local.tile<kRows, vectors, true>(row, column, begin, end);
    });
  }

  void block(int64_t firstRow, int64_t endRow, int64_t firstColumn, int64_t endColumn) const {
    // With short sums, a smaller tile lets the processor overlap its stores with the next one's
    // work.
    if (b.rows <= kShallowDepth) {
      return inEvenRuns<kShallowTileRows>(firstRow, endRow, [&](int64_t row, auto rows) {
        strip<rows>(row, firstColumn, endColumn, 0, b.rows);
      });
    }
    // Taking b in slabs that fit the first-level cache reads it in memory order, whatever its
    // width.
    const int64_t depth = std::max<int64_t>(16, 4096 / b.columns);
    for (int64_t begin = 0; begin < b.rows; begin += depth) {
      const int64_t end = std::min(begin + depth, b.rows);
      inEvenRuns<kTileRows>(firstRow, endRow, [&](int64_t row, auto rows) {
        strip<rows>(row, firstColumn, endColumn, begin, end);
      });
    }
  }

  void run() const {
    if (a.rows >= b.rows) {
      shareOut(a.rows, 2 * kTileRows, b.rows * b.columns,
               [&](int64_t begin, int64_t end) { block(begin, end, 0, b.columns); });
    } else {
      shareOut(b.columns, kTileColumns, a.rows * a.columns,
               [&](int64_t begin, int64_t end) { block(0, a.rows, begin, end); });
    }
  }
};

// Takes dot products of a's rows and b's columns, which must both be contiguous.
struct DotProducts {
  Matrix a, b;
  const float* bias;
  float* out;

  template <int kRows, int kColumns>
  [[gnu::flatten, gnu::noinline]] void tile(int64_t row, int64_t column) const {
    const int64_t depth = a.columns, aStride = a.rowStride, bStride = b.columnStride;
    const float* left = a.data + row * aStride;
    const float* right = b.data + column * bStride;

    Vec sums[kRows][kColumns];
    forEachCell<kRows, kColumns>([&](int r, int c) { sums[r][c] = Vec(0.0f); });
    const auto accumulate = [&](int64_t k, int64_t lanes) C10_ALWAYS_INLINE_ATTRIBUTE {
      Vec rowValues, columnValues[kColumns];
      forEachCell<kRows, kColumns>([&](int r, int c) {
        if (r == 0) columnValues[c] = Vec::loadu(right + c * bStride + k, lanes);
        if (c == 0) rowValues = Vec::loadu(left + r * aStride + k, lanes);
        sums[r][c] = at::vec::fmadd(rowValues, columnValues[c], sums[r][c]);
      });
    };
    forEachVector(depth, accumulate);

    forEachCell<kRows, kColumns>([&](int r, int c) {
      const float sum = at::vec::vec_reduce_all<float>(std::plus<Vec>(), sums[r][c]);
      out[(row + r) * b.columns + column + c] = bias ? sum + bias[column + c] : sum;
    });
  }

  // A tile needs eight sums or more to hide the latency of each.
  void run() const {
    if (a.rows == 1) return run<1, 8>();
    if (b.columns == 1) return run<8, 1>();
    run<kHasManyRegisters ? 5 : 4, kHasManyRegisters ? 4 : 3>();
  }

  template <int kTileRows, int kTileColumns>
  void run() const {
    // The larger operand is walked once, in the outer loop, while the smaller stays in cache.
    if (a.rows > b.columns) {
      shareOut(a.rows, kTileRows, b.rows * b.columns, [&](int64_t begin, int64_t end) {
        inEvenRuns<kTileRows>(begin, end, [&](int64_t row, auto rows) {
          inEvenRuns<kTileColumns>(0, b.columns, [&](int64_t column, auto columns) {
            tile<decltype(rows)::value, decltype(columns)::value>(row, column);
          });
        });
      });
    } else {
      shareOut(b.columns, kTileColumns, a.rows * a.columns, [&](int64_t begin, int64_t end) {
        inEvenRuns<kTileColumns>(begin, end, [&](int64_t column, auto columns) {
          inEvenRuns<kTileRows>(0, a.rows, [&](int64_t row, auto rows) {
            tile<decltype(rows)::value, decltype(columns)::value>(row, column);
          });
        });
      });
    }
  }
};

inline void addProduct(const Matrix& a, const Matrix& b, float scale, float decay, float* out) {
  RowSums{a, b, nullptr, out, true, scale, decay}.run();
}

inline void multiply(const Matrix& a, const Matrix& b, const float* bias, float* out) {
  const bool dotsFit = a.columnStride == 1 && b.rowStride == 1;
  const bool rowsFit = b.columnStride == 1 || b.columns == 1;
  // A dot product ends in a sum across lanes, which only a long one repays.
  if (dotsFit && a.columns >= 4 * kLanes) return DotProducts{a, b, bias, out}.run();
  // A column's transpose lies in memory as it does, and fills the lanes.
  if (b.columns == 1 && a.rowStride == 1 && !bias) {
    return RowSums{b.transposed(), a.transposed(), nullptr, out}.run();
  }
  if (rowsFit) return RowSums{a, b, bias, out}.run();

  const auto packed = std::make_unique_for_overwrite<float[]>(b.rows * b.columns);
  for (int64_t column = 0; column < b.columns; column++) {
    for (int64_t row = 0; row < b.rows; row++) {
      packed[row * b.columns + column] = b.data[row * b.rowStride + column * b.columnStride];
    }
  }
  RowSums{a, {packed.get(), b.rows, b.columns, b.columns, 1}, bias, out}.run();
}

}  // namespace typetorch::CPU_CAPABILITY
