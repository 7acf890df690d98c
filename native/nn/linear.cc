// linear as one autograd node, where libtorch builds two and transposes its way through backward.
#include <ATen/ops/linear_compositeimplicitautograd_dispatch.h>
#include <torch/csrc/autograd/functions/utils.h>
#include <torch/csrc/autograd/saved_variable.h>

#include "compat.h"
#include "compile/trace.h"
#include "nn/product.h"
#include "nn/tuned.h"

namespace typetorch {
namespace {

using at::Tensor;
using namespace torch::autograd;

class LinearBackward final : public Node {
 public:
  // Like libtorch, it saves only what a wanted gradient needs, so the same in-place changes are
  // allowed and the same ones are caught.
  LinearBackward(const Tensor& input, const Tensor& weight, const Tensor& bias)
      : Node(collect_next_edges(input, weight, bias)), hasBias_(bias.defined()) {
    if (should_compute_output(kWeight)) input_ = SavedVariable(input, /*is_output=*/false);
    if (should_compute_output(kInput)) weight_ = SavedVariable(weight, /*is_output=*/false);
  }

  // Printed tensors show this name, so it is the one that Python shows.
  std::string name() const override { return hasBias_ ? "AddmmBackward0" : "MmBackward0"; }

  void release_variables() override {
    std::lock_guard lock(mutex_);
    input_.reset_data();
    weight_.reset_data();
  }

 private:
  enum Edge { kInput, kWeight, kBias };

  variable_list apply(variable_list&& grads) override {
    std::lock_guard lock(mutex_);
    const Tensor input = input_.unpack(), weight = weight_.unpack(), &grad = grads[0];
    variable_list results(3);
    if (!grad.defined()) return results;

    if (task_should_compute_output(kInput)) results[kInput] = multiply({grad}, weight);
    if (task_should_compute_output(kWeight)) results[kWeight] = multiply({grad, true}, input);
    if (task_should_compute_output(kBias)) {
      results[kBias] = canBypassAutograd(grad) ? sumOfRows(grad) : grad.sum(0);
    }
    return results;
  }

  // Grad mode is on during a backward pass that must itself be differentiable. One that is
  // started under autocast has its products cast.
  static bool canBypassAutograd(const Tensor& matrix) {
    return !c10::GradMode::is_enabled() && isPlainMatrix(matrix) &&
           c10::impl::tls_is_dispatch_key_excluded(c10::DispatchKey::AutocastCPU);
  }

  // Assigning to `.data` can have given a saved tensor any shape or dtype since the forward pass.
  static Tensor multiply(Factor grad, const Tensor& saved) {
    if (canBypassAutograd(grad.matrix) && isPlainMatrix(saved) &&
        grad.matrix.size(grad.transposed ? 0 : 1) == saved.size(0)) {
      return product(grad, {saved});
    }
    return (grad.transposed ? grad.matrix.t() : grad.matrix).mm(saved);
  }

  SavedVariable input_, weight_;
  bool hasBias_;
};

}  // namespace

Tensor tunedLinear(const Tensor& input, const Tensor& weight,
                   const std::optional<Tensor>& maybeBias) {
  const Tensor bias = maybeBias.value_or(Tensor());
  const bool covered = !Trace::active() && isPlainMatrix(input) && isPlainMatrix(weight) &&
                       input.size(1) == weight.size(1) &&
                       (!bias.defined() || isPlainBias(bias, weight.size(0)));
  if (!covered) return at::compositeimplicitautograd::linear(input, weight, maybeBias);

  Tensor result = product({input}, {weight, true}, bias);
  if (compute_requires_grad(input, weight, bias)) {
    set_history(result, makeNode<LinearBackward>(input, weight, bias));
  }
  return result;
}

}  // namespace typetorch
