// The memory of one run of a plan. What the plan keeps stays here, untouched by later runs, until
// somebody asks for it as a tensor or the frame is collected.
#pragma once

#include <memory>

#include "compile/plan.h"

namespace typetorch {

class Frame : public std::enable_shared_from_this<Frame> {
 public:
  // Runs the plan. Returns null, having changed nothing, if these inputs do not suit it.
  static std::shared_ptr<Frame> run(std::shared_ptr<const Plan> plan, at::TensorList given,
                                    at::ArrayRef<double> operands);

  Frame(std::shared_ptr<const Plan> plan, at::ArrayRef<double> operands);

  const Plan& plan() const { return *plan_; }

  // For instructions, during the run.
  template <typename T>
  T* data(int buffer, int64_t offset) const {
    return reinterpret_cast<T*>(places_[buffer].data) + offset;
  }
  double value(const Number& number) const {
    return number.operand < 0 ? number.constant : operands_[number.operand];
  }
  const at::Tensor& input(int index) const { return inputs_[index]; }
  at::Tensor borrow(const View& view) const;
  void adopt(const View& view, const at::Tensor& result);

  // After the run, for a view of any kept buffer. Views of one buffer share memory.
  at::Tensor materialize(const View& view);

 private:
  struct Place {
    char* data = nullptr;
    c10::Storage storage;  // unless it lies in an arena
    c10::VariableVersion version{c10::VariableVersion::DISABLED};
  };

  bool bindInputs(at::TensorList given);
  bool writesOverlap() const;
  void placeBuffers();
  void allocate(int buffer);
  void execute();
  void finish();

  std::shared_ptr<const Plan> plan_;
  std::vector<double> operands_;
  std::vector<float> floatOperands_;
  std::vector<at::Tensor> inputs_;
  std::vector<Place> places_;
  std::vector<Place> handedOut_;
  c10::Storage kept_, scratch_;
};

// A tensor over a storage, outside autograd.
at::Tensor tensorOver(const c10::Storage& storage, const View& view, int64_t firstElement);

}  // namespace typetorch
