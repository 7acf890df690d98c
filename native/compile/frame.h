// The memory that a plan's instructions work in. A thread reuses one frame from run to run, so it
// stays in cache and costs no allocation; what must outlast a run is moved to its Remains.
#pragma once

#include <memory>

#include "compile/plan.h"

namespace typetorch {

class Remains;

class Frame {
 public:
  // A list as the dispatcher holds it.
  using Values = at::ArrayRef<c10::IValue>;

  // Runs the plan. Returns null, having changed nothing, if these inputs do not suit it.
  static std::shared_ptr<Remains> run(const SharedPlan& plan, Values given, Values operands);

  // Makes the buffers of one of the plan's recipes, and adds them to what a run has left.
  static void cook(const Loop& recipe, Remains& remains);

  // For instructions.
  template <typename T>
  T* data(int buffer, int64_t offset) const {
    return reinterpret_cast<T*>(places_[buffer].data) + offset;
  }
  double value(const Number& number) const {
    return number.operand < 0 ? number.constant : operands_[number.operand];
  }
  const at::Tensor& input(int index) const { return *inputs_[index]; }
  at::Tensor borrow(const View& view) const;
  void adopt(const View& view, const at::Tensor& result);

 private:
  struct Place {
    char* data = nullptr;
    const c10::Storage* borrowed = nullptr;  // the arena's, an input's or a constant's
    c10::Storage owned;
  };

  void layOut(const SharedPlan& plan);
  void setOperand(size_t index, double value) { floatOperands_[index] = operands_[index] = value; }
  bool bindInputs(Values given);
  bool writesOverlap() const;
  void own(int buffer, c10::Storage storage);
  void execute();
  std::shared_ptr<Remains> takeRemains();
  void finish();

  SharedPlan plan_;
  std::vector<double> operands_;
  std::vector<float> floatOperands_;
  std::vector<const at::Tensor*> inputs_;
  std::vector<at::Tensor> grads_;  // the inputs that only a gradient, which may be cleared, holds
  std::vector<Place> places_;
  c10::Storage arena_;
};

}  // namespace typetorch
