// The update rules. Each takes its options and slots in the order that lib/optim lists them.
#include <ATen/ops/_fused_adagrad.h>
#include <ATen/ops/_fused_adam.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/_fused_sgd.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/full_like.h>
#include <ATen/ops/zeros_like.h>
#include <torch/library.h>

#include <cmath>

#include "optim/step.h"

namespace typetorch {
namespace {

// Every rule's options start with these three.
struct Descent {
  explicit Descent(const double* options)
      : lr(options[0]), weightDecay(options[1]), maximize(options[2]) {}

  Tensor penalizedGrad(const Tensor& parameter, const Tensor& grad, double decay) const {
    const Tensor downhill = maximize ? grad.neg() : grad;
    return decay == 0 ? downhill : downhill.add(parameter, decay);
  }

  UpdateRule start(UpdateRule::Kind kind, double rate) const {
    return {kind, maximize ? -1.0f : 1.0f, static_cast<float>(weightDecay),
            static_cast<float>(rate)};
  }

  double lr, weightDecay;
  bool maximize;
};

struct Sgd : Descent {
  static constexpr size_t kOptions = 6, kSlots = 1;
  static constexpr bool kCountsSteps = false;

  explicit Sgd(const double* options)
      : Descent(options), momentum(options[3]), dampening(options[4]), nesterov(options[5]) {}

  bool usesSlot(size_t) const { return momentum != 0; }
  Tensor initial(const Tensor& parameter) const { return at::empty_like(parameter); }

  UpdateRule onePass(double) const {
    UpdateRule rule = start(UpdateRule::Sgd, lr);
    rule.keep = momentum;
    rule.gain = 1 - dampening;
    rule.nesterov = nesterov;
    return rule;
  }

  void fused(const Batch<kSlots>& batch) const {
    at::_fused_sgd_(batch.parameters, batch.grads, batch.state[0], weightDecay, momentum, lr,
                    dampening, nesterov, maximize, batch.isFirst);
  }

  void plain(const Update<kSlots>& update) const {
    Tensor direction = penalizedGrad(update.parameter, update.grad, weightDecay);
    if (const Tensor& velocity = update.state[0]; velocity.defined()) {
      update.isFirst ? velocity.copy_(direction)
                     : velocity.mul_(momentum).add_(direction, 1 - dampening);
      direction = nesterov ? direction.add(velocity, momentum) : velocity;
    }
    update.parameter.add_(direction, -lr);
  }

  double momentum, dampening;
  bool nesterov;
};

struct Adagrad : Descent {
  static constexpr size_t kOptions = 6, kSlots = 2;
  static constexpr bool kCountsSteps = true;

  explicit Adagrad(const double* options)
      : Descent(options), lrDecay(options[3]), initialSum(options[4]), eps(options[5]) {}

  bool usesSlot(size_t) const { return true; }
  Tensor initial(const Tensor& parameter) const { return at::full_like(parameter, initialSum); }

  double rateAt(double count) const { return lr / (1 + (count - 1) * lrDecay); }

  UpdateRule onePass(double count) const {
    UpdateRule rule = start(UpdateRule::Adagrad, rateAt(count));
    rule.eps = eps;
    return rule;
  }

  void fused(const Batch<kSlots>& batch) const {
    const auto& [steps, sums] = batch.state;
    at::_fused_adagrad_(batch.parameters, batch.grads, sums, steps, lr, lrDecay, weightDecay, eps,
                        maximize);
  }

  void plain(const Update<kSlots>& update) const {
    const auto& [step, sum] = update.state;
    const Tensor grad = penalizedGrad(update.parameter, update.grad, weightDecay);
    sum.addcmul_(grad, grad);
    update.parameter.addcdiv_(grad, sum.sqrt().add(eps), -rateAt(step.item<double>()));
  }

  double lrDecay, initialSum, eps;
};

struct Adam : Descent {
  static constexpr size_t kOptions = 8, kSlots = 4;
  static constexpr bool kCountsSteps = true;

  explicit Adam(const double* options)
      : Descent(options),
        beta1(options[3]),
        beta2(options[4]),
        eps(options[5]),
        amsgrad(options[6]),
        decoupled(options[7]) {}

  bool usesSlot(size_t slot) const { return slot < 3 || amsgrad; }
  Tensor initial(const Tensor& parameter) const { return at::zeros_like(parameter); }

  double rateAt(double count) const { return lr / (1 - std::pow(beta1, count)); }
  double correctionAt(double count) const { return std::sqrt(1 - std::pow(beta2, count)); }

  UpdateRule onePass(double count) const {
    UpdateRule rule = start(UpdateRule::Adam, rateAt(count));
    if (decoupled) {
      rule.weightDecay = 0;
      rule.shrink = 1 - lr * weightDecay;
    }
    rule.eps = eps;
    rule.keep = beta1;
    rule.gain = 1 - beta1;
    rule.keep2 = beta2;
    rule.gain2 = 1 - beta2;
    rule.correction2 = correctionAt(count);
    return rule;
  }

  void fused(const Batch<kSlots>& batch) const {
    const auto& [steps, means, squares, peaks] = batch.state;
    const auto call = decoupled ? at::_ops::_fused_adamw_::call : at::_ops::_fused_adam_::call;
    call(batch.parameters, batch.grads, means, squares, peaks, steps, lr, beta1, beta2, weightDecay,
         eps, amsgrad, maximize, std::nullopt, std::nullopt);
  }

  void plain(const Update<kSlots>& update) const {
    const auto& [step, mean, square, peak] = update.state;
    const Tensor grad = penalizedGrad(update.parameter, update.grad, decoupled ? 0 : weightDecay);
    if (decoupled && weightDecay != 0) update.parameter.mul_(1 - lr * weightDecay);
    mean.lerp_(grad, 1 - beta1);
    square.mul_(beta2).addcmul_(grad, grad, 1 - beta2);
    // The clone is what a differentiable step saves, since `peak` is about to change.
    if (amsgrad) peak.copy_(peak.clone().maximum(square));

    const double count = step.item<double>();
    const Tensor scale = (amsgrad ? peak : square).sqrt().div(correctionAt(count));
    update.parameter.addcdiv_(mean, scale.add(eps), -rateAt(count));
  }

  double beta1, beta2, eps;
  bool amsgrad, decoupled;
};

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("sgd_step", Step<Sgd>::run);
  library.def("adagrad_step", Step<Adagrad>::run);
  library.def("adam_step", Step<Adam>::run);
}

}  // namespace
}  // namespace typetorch
