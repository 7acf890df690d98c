// What all optimizers' steps share. A rule (see rules.cc) states only its state and its arithmetic:
//
//   kOptions, kSlots   how many numbers describe a group, and how many tensors a parameter's state
//   kCountsSteps       whether slot 0 is a step counter
//   usesSlot, initial  which slots a group needs, and their first values
//   onePass            the numbers for our own kernel, which takes float32 on the CPU
//   fused              the update of many parameters by libtorch's fused kernel, as on CUDA
//   plain              the update of one parameter in ordinary operators, which autograd can follow
#pragma once

#include <ATen/MemoryOverlap.h>
#include <ATen/core/LegacyTypeDispatch.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/_foreach_add.h>
#include <ATen/ops/zeros.h>

#include <array>
#include <vector>

#include "compile/pending_grads.h"
#include "compile/trace.h"
#include "optim/update.h"

namespace typetorch {

using at::Tensor;
using OptionalTensors = c10::List<std::optional<Tensor>>;

template <size_t kSlots>
struct Update {
  Tensor parameter, grad;
  std::array<Tensor, kSlots> state;
  bool isFirst = false;  // some of the state was made for this step
};

// Updates that one call of a fused kernel can take, as the lists that it wants.
template <size_t kSlots>
struct Batch {
  std::vector<Tensor> parameters, grads;
  std::array<std::vector<Tensor>, kSlots> state;
  bool isFirst;

  bool accepts(const Update<kSlots>& update) const {
    return isFirst == update.isFirst && parameters[0].dtype() == update.parameter.dtype() &&
           parameters[0].device() == update.parameter.device();
  }

  void add(const Update<kSlots>& update) {
    parameters.push_back(update.parameter);
    grads.push_back(update.grad);
    for (size_t slot = 0; slot < kSlots; slot++) {
      if (update.state[slot].defined()) state[slot].push_back(update.state[slot]);
    }
  }
};

template <typename Rule>
class Step {
 public:
  // `options` holds, for each group: its size, `differentiable`, `fused`, then the rule's own.
  // `state` holds kSlots entries for each parameter. Returns it with the gaps filled, or nothing if
  // it is unchanged. Everything is checked before anything is updated.
  static OptionalTensors run(at::TensorList parameters, at::ArrayRef<double> options,
                             const OptionalTensors& state) {
    TORCH_INTERNAL_ASSERT(state.size() == parameters.size() * kSlots);
    Step step(state);
    size_t index = 0;
    for (size_t at = 0; at < options.size(); at += kShared + Rule::kOptions) {
      const auto own = options.slice(at, kShared + Rule::kOptions);
      Group& group = step.groups_.emplace_back(
          Group{Rule(own.data() + kShared), at + kShared, own[1] != 0, own[2] != 0, {}, {}, {}});
      for (int i = 0; i < own[0]; i++, index++) step.prepare(group, parameters.at(index), index);
    }
    for (Group& group : step.groups_) apply(group);
    return step.stateChanged_ ? step.state_ : OptionalTensors();
  }

 private:
  static constexpr size_t kSlots = Rule::kSlots, kShared = 3;

  struct Group {
    Rule rule;
    size_t firstOption;
    bool differentiable, mayFuse;
    std::vector<Batch<kSlots>> fused;
    std::vector<Update<kSlots>> onePass, plain;
  };

  explicit Step(OptionalTensors state) : state_(std::move(state)) {}

  static bool isCounter(size_t slot) { return Rule::kCountsSteps && slot == 0; }

  void prepare(Group& group, const Tensor& parameter, size_t index) {
    Update<kSlots> update{parameter, gradOf(parameter), {}};
    if (!update.grad.defined()) return;
    TORCH_CHECK(update.grad.sizes() == parameter.sizes(), "parameter ", index, " has shape ",
                parameter.sizes(), ", but its gradient has shape ", update.grad.sizes());
    at::assert_no_internal_overlap(parameter);
    for (size_t slot = 0; slot < kSlots; slot++) {
      if (group.rule.usesSlot(slot)) prepareState(group.rule, update, index, slot);
    }

    if (group.differentiable || !group.mayFuse || !isFusable(update)) {
      return group.plain.push_back(std::move(update));
    }
    if (parameter.is_cpu() && parameter.dtype() == at::kFloat) {
      return group.onePass.push_back(std::move(update));
    }
    auto batch = std::ranges::find_if(group.fused, [&](auto& b) { return b.accepts(update); });
    if (batch == group.fused.end()) batch = group.fused.insert(batch, {{}, {}, {}, update.isFirst});
    batch->add(update);
  }

  // State follows its parameter to another dtype or device.
  void prepareState(const Rule& rule, Update<kSlots>& update, size_t index, size_t slot) {
    const Tensor& parameter = update.parameter;
    const Tensor given = state_.get(index * kSlots + slot).value_or(Tensor());
    const at::IntArrayRef shape = isCounter(slot) ? at::IntArrayRef() : parameter.sizes();
    const at::ScalarType dtype = isCounter(slot) ? at::kFloat : parameter.scalar_type();
    const at::Device device =
        isCounter(slot) && !parameter.is_cuda() ? at::kCPU : parameter.device();

    Tensor& state = update.state[slot];
    if (given.defined()) {
      TORCH_CHECK(given.sizes() == shape, "the state of parameter ", index, " has shape ",
                  given.sizes(), ", but must have shape ", shape);
      const bool fits = given.scalar_type() == dtype && given.device() == device;
      state = fits ? given : given.to(device, dtype);
    } else {
      update.isFirst = true;
      state = isCounter(slot) ? at::zeros(shape, at::device(device).dtype(dtype))
                              : rule.initial(parameter);
    }
    if (state.is_same(given)) return;
    state_.set(index * kSlots + slot, state);
    stateChanged_ = true;
  }

  // The fused kernels walk raw memory, and are silently wrong unless all layouts agree. In half
  // precision they round differently from Python's default.
  static bool isFusable(const Update<kSlots>& update) {
    const Tensor& parameter = update.parameter;
    const auto matches = [&](const Tensor& other) {
      return other.dtype() == parameter.dtype() && other.device() == parameter.device() &&
             other.layout() == at::kStrided && !other.is_neg() && !other._is_zerotensor() &&
             !other.is_inference() &&
             (other.strides() == parameter.strides() ||
              (other.is_contiguous() && parameter.is_contiguous()));
    };
    for (size_t slot = 0; slot < kSlots; slot++) {
      const Tensor& state = update.state[slot];
      if (state.defined() && !isCounter(slot) && !matches(state)) return false;
    }
    return (parameter.dtype() == at::kFloat || parameter.dtype() == at::kDouble) &&
           (parameter.is_cpu() || parameter.is_cuda()) &&
           parameter.is_non_overlapping_and_dense() && matches(parameter) && matches(update.grad);
  }

  static void countStep(const std::vector<Tensor>& counters) {
    if (!counters[0].is_cpu()) return at::_foreach_add_(counters, 1);
    for (const Tensor& counter : counters) ++*counter.mutable_data_ptr<float>();
  }

  static void applyInOnePass(const Group& group, const Update<kSlots>& update) {
    UpdateTensors tensors{update.parameter, update.grad, {}, {}};
    for (size_t slot = 0; slot < kSlots; slot++) {
      (isCounter(slot) ? tensors.counter : tensors.state[slot - Rule::kCountsSteps]) =
          update.state[slot];
    }
    const float count = Rule::kCountsSteps ? ++*tensors.counter.mutable_data_ptr<float>() : 0;
    UpdateRule rule = group.rule.onePass(count);
    rule.isFirst = update.isFirst;
    updateInOnePass(rule, tensors);
    if (Trace* trace = Trace::active()) {
      const RuleFactory factory = [](const double* options, float count) {
        return Rule(options).onePass(count);
      };
      trace->addUpdate(tensors, factory, group.firstOption, Rule::kOptions);
    }
  }

  static void apply(Group& group) {
    for (const Update<kSlots>& update : group.onePass) applyInOnePass(group, update);
    c10::AutoGradMode gradMode(group.differentiable);
    for (Update<kSlots>& update : group.plain) {
      if (Rule::kCountsSteps) countStep({update.state[0]});
      group.rule.plain(update);
    }
    at::AutoDispatchBelowADInplaceOrView belowAutograd;
    for (Batch<kSlots>& batch : group.fused) {
      if (Rule::kCountsSteps) countStep(batch.state[0]);
      group.rule.fused(batch);
      // Lets autograd notice that a graph has saved the old values.
      for (const Tensor& updated : batch.parameters) updated.unsafeGetTensorImpl()->bump_version();
    }
  }

  OptionalTensors state_;
  bool stateChanged_ = false;
  std::vector<Group> groups_;
};

}  // namespace typetorch
