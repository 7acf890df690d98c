#include "compile/frame.h"

#include <ATen/ScalarOps.h>
#include <ATen/core/LegacyTypeDispatch.h>
#include <c10/core/CPUAllocator.h>
#include <c10/util/ScopeExit.h>

#include <cstring>

#include "compile/describe.h"
#include "compile/pending_grads.h"
#include "compile/remains.h"

namespace typetorch {
namespace {

char* startOf(const c10::Storage& storage) {
  return static_cast<char*>(storage.mutable_data());
}

}  // namespace

std::shared_ptr<Remains> Frame::run(const SharedPlan& plan, Values given, Values operands) {
  TORCH_INTERNAL_ASSERT(std::ssize(given) == plan->givenCount &&
                        std::ssize(operands) == plan->operandCount);
  thread_local Frame reused;
  Frame& frame = reused;
  if (frame.plan_ != plan) frame.layOut(plan);
  const auto release = c10::make_scope_exit([&] { frame.grads_.clear(); });
  if (!frame.bindInputs(given) || frame.writesOverlap()) return nullptr;

  const auto finish = c10::make_scope_exit([&] { frame.finish(); });
  for (size_t i = 0; i < operands.size(); i++) frame.setOperand(i, operands[i].toDouble());
  frame.execute();
  auto remains = frame.takeRemains();
  for (const auto& [input, view] : plan->grads) setPendingGrad(frame.input(input), remains, view);
  return remains;
}

void Frame::cook(const Loop& recipe, Remains& remains) {
  Frame frame;
  frame.layOut(remains.plan);
  for (size_t i = 0; i < remains.operands.size(); i++) frame.setOperand(i, remains.operands[i]);
  std::copy_n(static_cast<const char*>(remains.arena.get()), remains.plan->keptBytes,
              startOf(frame.arena_));
  for (const auto& [buffer, storage] : remains.large) frame.own(buffer, storage);
  for (const Stage& stage : recipe.stages)
    frame.own(stage.out.buffer, newStorage(remains.plan->buffers[stage.out.buffer].bytes));
  recipe.run(frame);
  for (const Stage& stage : recipe.stages)
    remains.large.emplace_back(stage.out.buffer, frame.places_[stage.out.buffer].owned);
}

void Frame::layOut(const SharedPlan& plan) {
  plan_ = nullptr;  // in case memory runs out
  arena_ = newStorage(plan->keptBytes + plan->scratchBytes);
  operands_.resize(plan->operandCount);
  floatOperands_.resize(plan->operandCount);
  inputs_.resize(plan->inputs.size());
  grads_.reserve(plan->inputs.size());
  places_.assign(plan->buffers.size(), {});
  for (size_t index = 0; index < places_.size(); index++) {
    const Buffer& buffer = plan->buffers[index];
    if (buffer.arenaOffset >= 0) {
      places_[index] = {
          startOf(arena_) + buffer.arenaOffset + (buffer.isKept ? 0 : plan->keptBytes), &arena_};
    } else if (buffer.kind == Buffer::Operand) {
      places_[index].data = reinterpret_cast<char*>(&floatOperands_[buffer.operand]);
    } else if (buffer.kind == Buffer::Constant) {
      places_[index] = {startOf(buffer.constant.storage()), &buffer.constant.storage()};
    }
  }
  plan_ = plan;
}

// Kernels trust the shapes, so JavaScript's word for them is not enough.
bool Frame::bindInputs(Values given) {
  for (size_t index = 0; index < inputs_.size(); index++) {
    const int place = plan_->inputs[index].given;
    inputs_[index] = place < 0 ? nullptr : &given[place].toTensor();
  }
  for (size_t index = 0; index < inputs_.size(); index++) {
    const Input& input = plan_->inputs[index];
    if (!input.isUsed) continue;
    const at::Tensor*& tensor = inputs_[index];
    if (input.gradOf >= 0) {
      const at::Tensor& grad = gradOf(*inputs_[input.gradOf]);
      if (!grad.defined() || (tensor && !tensor->is_same(grad))) return false;
      tensor = &grads_.emplace_back(grad);
    }
    if (describeTensor(*tensor) != input.description) return false;
    places_[input.buffer].data = static_cast<char*>(tensor->data_ptr());
    places_[input.buffer].borrowed = &tensor->storage();
  }
  return true;
}

// Instructions were reordered and fused on the understanding that buffers are distinct.
bool Frame::writesOverlap() const {
  struct Span {
    const char *begin, *end;
    bool isWritten;
  };
  c10::SmallVector<Span, 64> spans;
  for (const Input& input : plan_->inputs) {
    const char* begin = places_[input.buffer].data;
    if (input.isUsed) spans.push_back({begin, begin + input.spanBytes, input.isWritten});
  }
  std::ranges::sort(spans, {}, &Span::begin);
  const char *reach = nullptr, *writtenReach = nullptr;
  for (const Span& span : spans) {
    if (span.begin < (span.isWritten ? reach : writtenReach)) return true;
    reach = std::max(reach, span.end);
    if (span.isWritten) writtenReach = std::max(writtenReach, span.end);
  }
  return false;
}

void Frame::own(int buffer, c10::Storage storage) {
  places_[buffer] = {startOf(storage), nullptr, std::move(storage)};
}

void Frame::execute() {
  at::AutoDispatchBelowADInplaceOrView belowAutograd;
  for (const Instruction& instruction : plan_->instructions) {
    try {
      for (const int buffer : instruction.allocates)
        own(buffer, newStorage(plan_->buffers[buffer].bytes));
      instruction.loop ? instruction.loop->run(*this) : instruction.run(*this);
      for (const int buffer : instruction.frees) places_[buffer] = {};
    } catch (c10::Error& error) {
      error.add_context("in " + instruction.origin);
      throw;
    }
  }
}

std::shared_ptr<Remains> Frame::takeRemains() {
  auto remains = std::make_shared<Remains>(plan_);
  remains->arena = c10::GetCPUAllocator()->allocate(plan_->keptBytes);
  std::copy_n(startOf(arena_), plan_->keptBytes, static_cast<char*>(remains->arena.get()));
  if (!plan_->recipes.empty()) remains->operands = operands_;
  for (const int buffer : plan_->large) {
    if (places_[buffer].owned)
      remains->large.emplace_back(buffer, std::move(places_[buffer].owned));
  }
  return remains;
}

// Runs after a failure too.
void Frame::finish() {
  for (size_t index = 0; index < inputs_.size(); index++) {
    if (plan_->inputs[index].bumpsVersion) inputs_[index]->unsafeGetTensorImpl()->bump_version();
  }
  for (const int buffer : plan_->large) places_[buffer] = {};
  c10::GradMode::set_enabled(plan_->endsWithGradEnabled);
}

at::Tensor Frame::borrow(const View& view) const {
  const Buffer& buffer = plan_->buffers[view.buffer];
  if (buffer.kind == Buffer::Operand) {
    at::Tensor number =
        at::detail::scalar_tensor_static(operands_[buffer.operand], at::kDouble, at::kCPU);
    number.unsafeGetTensorImpl()->set_wrapped_number(true);
    return number;
  }
  if (buffer.kind == Buffer::Constant && view.sizes == buffer.constant.sizes())
    return buffer.constant;
  const Place& place = places_[view.buffer];
  const c10::Storage& storage = place.borrowed ? *place.borrowed : place.owned;
  return tensorOver(storage, view, (place.data - startOf(storage)) / c10::elementSize(view.dtype));
}

void Frame::adopt(const View& view, const at::Tensor& result) {
  TORCH_CHECK(
      result.sizes() == at::IntArrayRef(view.sizes) &&
          result.strides() == at::IntArrayRef(view.strides) &&
          result.storage_offset() == view.offset && result.scalar_type() == view.dtype &&
          static_cast<int64_t>(result.storage().nbytes()) >= plan_->buffers[view.buffer].bytes,
      "a result is not laid out as it was when the plan was recorded");
  own(view.buffer, result.storage());
}

}  // namespace typetorch
