// The one-pass update of a float32 parameter on the CPU.
#pragma once

#include <ATen/core/Tensor.h>

#include <array>

#include "kernels/kernels.h"

namespace typetorch {

// All but the counter are dense and laid out alike. What a rule does not use is undefined.
struct UpdateTensors {
  at::Tensor parameter, grad, counter;
  std::array<at::Tensor, 3> state;
};

// Makes a step's rule from a group's options and the number of that step.
using RuleFactory = UpdateRule (*)(const double* options, float count);

void updateInOnePass(const UpdateRule& rule, const UpdateTensors& tensors);

// kernels().update, on the calling thread.
void updateRange(const UpdateRule& rule, float* parameter, const float* grad, float* const* state,
                 int64_t count);

}  // namespace typetorch
