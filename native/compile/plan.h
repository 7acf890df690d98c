// A compiled plan: instructions over numbered buffers, with no tensors, views or autograd left.
#pragma once

#include <ATen/core/Tensor.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "kernels/kernels.h"
#include "optim/update.h"

namespace typetorch {

class Frame;

// Thrown while a plan is being made, for work that must stay eager. The text reaches `stats`.
struct Unplannable {
  std::string reason;
};

// One allocation of the traced run.
struct Buffer {
  enum Kind {
    Input,  // a tensor from outside; offsets count from its first element
    Constant,
    Operand,   // a number that may differ from run to run
    Planned,   // written by our own kernels
    Returned,  // allocated by the libtorch kernel that produces it
  } kind;
  int64_t bytes = 0;
  int operand = -1;
  at::Tensor constant;

  bool isKept = false;  // JavaScript, or a gradient, may ask for it after the run
  int recipe = -1;      // it is not stored, and this recipe makes it on demand
  bool feedsRecipe = false;
  int64_t arenaOffset = -1;  // small Planned buffers share an arena, whose two parts go by `isKept`
};

struct View {
  int buffer;
  at::ScalarType dtype;
  at::DimVector sizes, strides;
  int64_t offset;

  int64_t numel() const { return c10::multiply_integers(sizes); }
};

struct Number {
  double constant = 0;
  int operand = -1;
};

// Float32 rows and columns of a buffer.
struct Access {
  int buffer = -1;
  int64_t offset = 0, rowStride = 0, columnStride = 0;

  bool operator==(const Access&) const = default;
};

// Work that can be done a strip of rows at a time, and so be fused with its neighbours.
struct Stage {
  enum Kind { Product, Pointwise, Update } kind;
  int64_t rows, columns;
  Access out;  // contiguous; for an update, the parameter
  // A product's a, b and bias; a formula's operands; an update's gradient and then its state.
  std::array<Access, 4> in;

  int64_t depth = 0;
  Formula formula = Formula::Copy;
  Number number;
  RuleFactory factory = nullptr;
  std::vector<Number> options;
  int counter = -1;

  bool isWhole(const Access& access) const {
    return access.columnStride == 1 && access.rowStride == columns;
  }
};

// Stages over the same rows. A local buffer only ever exists as one strip.
struct Loop {
  std::vector<Stage> stages;
  std::vector<int> locals;
  // It is a product and the plain descent along it, which one kernel does without a local.
  bool descendsAlongProduct = false;

  void run(Frame& frame) const;
};

struct Instruction {
  std::string origin;  // the operator that the program called
  std::vector<int> reads, writes;
  bool hasEffect = false;  // beyond its writes: it draws random numbers or clears a gradient
  std::function<void(Frame&)> run;
  std::optional<Loop> loop;  // in place of `run`

  std::vector<int> allocates, frees;
};

struct Input {
  int buffer;
  int given = -1;   // its place among the tensors that JavaScript passes
  int gradOf = -1;  // or the input whose gradient it is; or both
  double description;
  int64_t spanBytes;
  bool isUsed = false, isWritten = false, bumpsVersion = false;
};

// A tensor that JavaScript holds a placeholder for.
struct Result {
  View view;
  std::optional<std::string> gradFn;
};

struct Plan {
  std::vector<Buffer> buffers;
  std::vector<Instruction> instructions;
  std::vector<Loop> recipes;
  std::vector<Input> inputs;
  std::vector<std::optional<Result>> results;  // by JavaScript's numbering; empty for its inputs
  std::vector<std::pair<int, View>> grads;     // by input, as the run leaves them
  std::vector<int> large;                      // the buffers that get an allocation each
  int givenCount = 0, operandCount = 0;
  bool endsWithGradEnabled = true;
  int64_t keptBytes = 0, scratchBytes = 0, bytesPerRun = 0;

  int addBuffer(Buffer buffer) {
    buffers.push_back(std::move(buffer));
    return buffers.size() - 1;
  }
};

using SharedPlan = std::shared_ptr<const Plan>;

// Removes dead work, fuses stages, and decides where and for how long each buffer lives.
void optimize(Plan& plan);

}  // namespace typetorch
