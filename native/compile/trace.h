// Watches an eager run and builds the plan that repeats it.
//
// JavaScript's calls go through call(). Below autograd, a dispatcher fallback reports each kernel
// that they lead to, those of the backward pass included.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include <memory>

#include "optim/update.h"

namespace typetorch {

struct Plan;

class Trace {
 public:
  // The calling thread's, or null.
  static Trace* active();
  static void begin();
  // Makes the plan. `values` are the tensors that JavaScript saw, in its order. Throws Unplannable.
  static std::shared_ptr<const Plan> finish(at::TensorList values);
  static void end();

  virtual ~Trace() = default;

  // Declares a tensor from outside, before the call that first uses it.
  virtual void addInput(const at::Tensor& tensor) = 0;
  // Whether it is the gradient that one of the inputs came with.
  virtual bool isInput(const at::Tensor& tensor) = 0;

  virtual void call(const c10::OperatorHandle& op, torch::jit::Stack& stack) = 0;

  // What JavaScript must know of the last call: whether it read a tensor's values, then for each
  // number that may vary, its argument, its item or -1, its value, and whether it must stay zero or
  // non-zero.
  virtual std::vector<double> takeReport() = 0;

  // An optimizer's own kernel has run, with `count` of the call's options from `firstOption` on.
  virtual void addUpdate(const UpdateTensors& tensors, RuleFactory factory, size_t firstOption,
                         size_t count) = 0;
};

}  // namespace typetorch
