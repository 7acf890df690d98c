// What one run of a plan keeps. It stays here, untouched by later runs, until somebody asks for it
// as a tensor or it is collected.
#pragma once

#include "compile/plan.h"

namespace typetorch {

class Remains {
 public:
  explicit Remains(SharedPlan plan) : plan(std::move(plan)) {}

  // For a view of any kept buffer. Views of one buffer share memory.
  at::Tensor materialize(const View& view);

  SharedPlan plan;
  c10::DataPtr arena;  // a copy of the part of the frame's that is kept
  std::vector<std::pair<int, c10::Storage>> large;
  std::vector<double> operands;  // if a recipe may need them

 private:
  struct HandedOut {
    int buffer;
    c10::Storage storage;
    c10::VariableVersion version;
  };

  c10::Storage storageToHandOut(int buffer);

  std::vector<HandedOut> handedOut_;
};

c10::Storage newStorage(int64_t bytes);

// A tensor over a storage, outside autograd.
at::Tensor tensorOver(const c10::Storage& storage, const View& view, int64_t firstElement);

}  // namespace typetorch
