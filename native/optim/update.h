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

// Weight decay and momentum drive idle values into the subnormal range, where arithmetic is many
// times slower, so in a step they count as zero. Left on, that would change JavaScript's
// arithmetic.
class IgnoreSubnormals {
 public:
  explicit IgnoreSubnormals(bool isOn);
  ~IgnoreSubnormals();

 private:
  bool isOn_;
};

}  // namespace typetorch
