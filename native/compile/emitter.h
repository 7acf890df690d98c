// The building blocks of lowering: each adds instructions that use our own float32 kernels.
#pragma once

#include "compile/lowering.h"

namespace typetorch {

// Thrown when our kernels do not cover a call, which then goes to libtorch's.
struct NotCovered {};

inline void require(bool covered) {
  if (!covered) throw NotCovered{};
}

bool isContiguous(const View& view);

class Emitter {
 public:
  Emitter(Plan& plan, const KernelCall& call) : plan_(plan), call_(call) {}

  const View& tensor(size_t index) const;
  const View& result(size_t index = 0) const { return *call_.results[index]; }
  // An argument that is the same in every run.
  const c10::IValue& constant(size_t index) const;
  Number number(size_t index) const;
  bool isAbsent(size_t index) const {
    return call_.arguments[index].views.empty() && constant(index).isNone();
  }

  View temporary(at::IntArrayRef sizes);

  // Returns `out`. Operands broadcast to its shape.
  View pointwise(Formula formula, const View& out, std::initializer_list<View> operands,
                 Number number = {});
  void product(const View& out, const View& a, const View& b, const View* bias = nullptr);
  // Reduces `in` to as many values as `out` has, over its last dimensions. Returns `out`.
  View reduceRows(Reduction reduction, const View& out, const View& in, double scale = 1);
  // The same over its first dimensions.
  void sumColumns(const View& out, const View& in, double scale);
  void custom(std::vector<int> reads, std::vector<int> writes, std::function<void(Frame&)> run,
              bool hasEffect = false);

  std::vector<Instruction> instructions;

 private:
  View asFloat(const View& view);
  View contiguous(const View& view);

  Plan& plan_;
  const KernelCall& call_;
};

}  // namespace typetorch
