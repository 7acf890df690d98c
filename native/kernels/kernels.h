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

// A matrix whose column stride is 1, or 0 if each row repeats one value.
struct Operand {
  const float* data;
  int64_t rowStride, columnStride;
};

// Each is a function of up to three operands and a number. pointwise.h has the formulas.
enum class Formula {
  Copy,
  Constant,
  Add,
  Subtract,
  Multiply,
  Divide,
  Negate,
  Square,
  Exp,
  Log,
  Scale,
  Relu,
  ReluBackward,
  LeakyRelu,
  LeakyReluBackward,
  Tanh,
  TanhBackward,
  Sigmoid,
  SigmoidBackward,
  ExpOfMinusSize,
  LogSigmoid,
  SquaredError,
  SquaredErrorBackward,
  FiniteOrZero,
  ExpOfDifference,
  PlusLog,
  LogSoftmax,
  LogSoftmaxBackward,
};

struct Pointwise {
  Formula formula;
  int64_t rows, columns;
  Operand operands[3];
  float number;
  float* out;  // contiguous
};

enum class Reduction { Sum, Max };

// One step of an optimizer for one parameter, with whatever depends on the step count worked out.
struct UpdateRule {
  enum Kind { Sgd, Adagrad, Adam } kind;
  float sign;         // -1 to maximise
  float weightDecay;  // added to the gradient
  float rate;
  float eps = 0;
  float shrink = 1;            // decoupled weight decay
  float keep = 0, gain = 1;    // of the velocity, or the mean: state * keep + gradient * gain
  float keep2 = 0, gain2 = 1;  // of the mean square
  float correction2 = 1;
  bool nesterov = false, isFirst = false;

  // Whether subnormal numbers may count as zero: added to such an eps, their square roots are lost.
  // Plain descent makes none, so it is spared the change of mode.
  bool ignoresSubnormals() const {
    return kind == Sgd ? weightDecay != 0 || keep != 0 : eps >= 1e-11f;
  }
};

// A product whose sums are no longer than this is bound by its stores.
constexpr int64_t kShallowDepth = 32;

// The least work that is worth a thread, eagerly and in plans.
constexpr int64_t kElementsPerThread = 1 << 14;
constexpr int64_t kMultiplyAddsPerThread = 1 << 18;

struct Kernels {
  // Writes a * b + bias to `out`, row by row. `bias` is null or holds a value for each column.
  // No dimension may be zero.
  void (*multiply)(const Matrix& a, const Matrix& b, const float* bias, float* out);

  // out += scale * (a * b + decay * out), for a shallow product in which b's rows are contiguous.
  void (*addProduct)(const Matrix& a, const Matrix& b, float scale, float decay, float* out);

  // Writes `kept` with the given probability and zero otherwise, taking from the Mersenne Twister
  // exactly the draws that bernoulli_ takes.
  void (*drawMask)(at::mt19937_data_pod& twister, double probability, float kept, float* out,
                   int64_t count);

  void (*pointwise)(const Pointwise& job);

  // Reduces each of the contiguous rows, which may not be empty, and multiplies by `scale`.
  void (*reduceRows)(Reduction reduction, const float* in, int64_t rows, int64_t columns,
                     float scale, float* out);

  // `state` has three entries, null where the rule has no use for one.
  void (*update)(const UpdateRule& rule, float* parameter, const float* grad, float* const* state,
                 int64_t count);
};

// Follows libtorch's choice of instruction set, which ATEN_CPU_CAPABILITY overrides.
const Kernels& kernels();

}  // namespace typetorch
