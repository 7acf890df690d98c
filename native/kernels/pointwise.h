// Elementwise formulas and row reductions, for compiled plans.
#pragma once

#include <algorithm>
#include <limits>

#include "kernels/kernels.h"
#include "kernels/lanes.h"

namespace typetorch::CPU_CAPABILITY {

// Unused operands cost nothing once `formula` is inlined.
template <typename Function>
[[gnu::flatten, gnu::noinline]] void applyFormula(const Pointwise& shared,
                                                  const Function& formula) {
  const Pointwise job = shared;  // stores to `out` cannot alias a copy
  const Vec number(job.number);
  for (int64_t row = 0; row < job.rows; row++) {
    forEachVector(job.columns, [&](int64_t column, int64_t lanes) {
      const auto load = [&](const Operand& operand) {
        const float* start = operand.data + row * operand.rowStride;
        return operand.columnStride ? Vec::loadu(start + column, lanes) : Vec(*start);
      };
      formula(load(job.operands[0]), load(job.operands[1]), load(job.operands[2]), number)
          .store(job.out + row * job.columns + column, lanes);
    });
  }
}

inline void pointwise(const Pointwise& job) {
  using at::vec::fmadd;
  const Vec zero(0.0f), one(1.0f), infinity(std::numeric_limits<float>::infinity());
#define FORMULA(name, value) \
  case Formula::name:        \
    return applyFormula(job, [=](Vec a, Vec b, Vec c, Vec number) -> Vec { return value; })
  switch (job.formula) {
    FORMULA(Copy, a);
    FORMULA(Constant, number);
    FORMULA(Add, fmadd(b, number, a));
    FORMULA(Subtract, fmadd(b, number.neg(), a));
    FORMULA(Multiply, a * b);
    FORMULA(Divide, a / b);
    FORMULA(Negate, a.neg());
    FORMULA(Square, a * a);
    FORMULA(Exp, a.exp());
    FORMULA(Log, a.log());
    FORMULA(Scale, a * number);
    FORMULA(Relu, at::vec::clamp_min(a, zero));
    FORMULA(ReluBackward, Vec::blendv(a, zero, b <= number));
    FORMULA(LeakyRelu, Vec::blendv(a * number, a, a > zero));
    FORMULA(LeakyReluBackward, Vec::blendv(a * number, a, b > zero));
    FORMULA(Tanh, a.tanh());
    FORMULA(TanhBackward, a * (one - b * b));
    FORMULA(Sigmoid, one / (one + a.neg().exp()));
    FORMULA(SigmoidBackward, a * (one - b) * b);
    FORMULA(ExpOfMinusSize, a.abs().neg().exp());
    FORMULA(LogSigmoid, at::vec::minimum(a, zero) - b.log1p());
    FORMULA(SquaredError, (a - b) * (a - b));
    FORMULA(SquaredErrorBackward, number * (b - c) * a);
    FORMULA(FiniteOrZero, Vec::blendv(a, zero, a.abs() == infinity));
    FORMULA(ExpOfDifference, (a - b).exp());
    FORMULA(PlusLog, a + b.log());
    FORMULA(LogSoftmax, a - b - c);
    FORMULA(LogSoftmaxBackward, a - b.exp() * c);
  }
#undef FORMULA
}

[[gnu::flatten]] inline void reduceRows(Reduction reduction, const float* in, int64_t rows,
                                        int64_t columns, float scale, float* out) {
  const auto reduce = [&](float neutral, const auto& combine) {
    for (int64_t row = 0; row < rows; row++) {
      Vec partial(neutral);
      forEachVector(columns, [&](int64_t column, int64_t lanes) {
        const Vec values = Vec::loadu(in + row * columns + column, lanes);
        partial = Vec::set(partial, combine(partial, values), lanes);
      });
      out[row] = scale * at::vec::vec_reduce_all<float>(combine, partial);
    }
  };
  if (reduction == Reduction::Sum) return reduce(0, std::plus<Vec>());
  reduce(-std::numeric_limits<float>::infinity(),
         [](Vec a, Vec b) { return at::vec::maximum(a, b); });
}

}  // namespace typetorch::CPU_CAPABILITY
