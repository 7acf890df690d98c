#include "compile/frame.h"

#include <ATen/ScalarOps.h>
#include <ATen/core/LegacyTypeDispatch.h>
#include <c10/core/CPUAllocator.h>
#include <c10/util/ScopeExit.h>

#include <cstring>

#include "compile/describe.h"
#include "compile/pending_grads.h"

namespace typetorch {
namespace {

c10::Storage newStorage(int64_t bytes) {
  return {c10::Storage::use_byte_size_t(), bytes, c10::GetCPUAllocator(), /*resizable=*/true};
}

char* startOf(const c10::Storage& storage) {
  return static_cast<char*>(storage.mutable_data());
}

}  // namespace

at::Tensor tensorOver(const c10::Storage& storage, const View& view, int64_t firstElement) {
  auto tensor = at::detail::make_tensor<c10::TensorImpl>(c10::Storage(storage),
                                                         c10::DispatchKeySet(c10::DispatchKey::CPU),
                                                         c10::scalarTypeToTypeMeta(view.dtype));
  tensor.unsafeGetTensorImpl()->set_sizes_and_strides(
      at::IntArrayRef(view.sizes), at::IntArrayRef(view.strides), firstElement + view.offset);
  return tensor;
}

Frame::Frame(std::shared_ptr<const Plan> plan, at::ArrayRef<double> operands)
    : plan_(std::move(plan)),
      operands_(operands.vec()),
      floatOperands_(operands.begin(), operands.end()),
      places_(plan_->buffers.size()) {}

std::shared_ptr<Frame> Frame::run(std::shared_ptr<const Plan> plan, at::TensorList given,
                                  at::ArrayRef<double> operands) {
  TORCH_INTERNAL_ASSERT(std::ssize(given) == plan->givenCount &&
                        std::ssize(operands) == plan->operandCount);
  auto frame = std::make_shared<Frame>(std::move(plan), operands);
  if (!frame->bindInputs(given) || frame->writesOverlap()) return nullptr;
  const auto finish = c10::make_scope_exit([running = frame.get()] { running->finish(); });
  frame->placeBuffers();
  frame->execute();
  for (const auto& [input, view] : frame->plan_->grads)
    setPendingGrad(frame->input(input), frame, view);
  return frame;
}

// Kernels trust the shapes, so JavaScript's word for them is not enough.
bool Frame::bindInputs(at::TensorList given) {
  inputs_.reserve(plan_->inputs.size());
  for (const Input& input : plan_->inputs)
    inputs_.push_back(input.given < 0 ? at::Tensor() : given[input.given]);
  for (size_t index = 0; index < inputs_.size(); index++) {
    const Input& input = plan_->inputs[index];
    if (!input.isUsed) continue;
    at::Tensor& tensor = inputs_[index];
    if (input.gradOf >= 0) {
      const at::Tensor& grad = gradOf(inputs_[input.gradOf]);
      if (!grad.defined() || (tensor.defined() && !tensor.is_same(grad))) return false;
      tensor = grad;
    }
    if (describeTensor(tensor) != input.description) return false;
    places_[input.buffer] = {static_cast<char*>(tensor.data_ptr()), tensor.storage()};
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

void Frame::placeBuffers() {
  kept_ = newStorage(plan_->keptBytes);
  scratch_ = newStorage(plan_->scratchBytes);
  char *kept = startOf(kept_), *scratch = startOf(scratch_);
  for (size_t index = 0; index < places_.size(); index++) {
    const Buffer& buffer = plan_->buffers[index];
    if (buffer.arenaOffset >= 0) {
      places_[index].data = (buffer.isKept ? kept : scratch) + buffer.arenaOffset;
    } else if (buffer.kind == Buffer::Operand) {
      places_[index].data = reinterpret_cast<char*>(&floatOperands_[buffer.operand]);
    } else if (buffer.kind == Buffer::Constant) {
      places_[index] = {startOf(buffer.constant.storage()), buffer.constant.storage()};
    }
  }
}

void Frame::allocate(int buffer) {
  c10::Storage storage = newStorage(plan_->buffers[buffer].bytes);
  places_[buffer] = {startOf(storage), std::move(storage)};
}

void Frame::execute() {
  at::AutoDispatchBelowADInplaceOrView belowAutograd;
  for (const Instruction& instruction : plan_->instructions) {
    try {
      for (const int buffer : instruction.allocates) allocate(buffer);
      instruction.loop ? instruction.loop->run(*this) : instruction.run(*this);
      for (const int buffer : instruction.frees) places_[buffer] = {};
    } catch (c10::Error& error) {
      error.add_context("in " + instruction.origin);
      throw;
    }
  }
}

// Runs after a failure too. A frame that kept its inputs would keep a dropped model alive through
// its own pending gradients.
void Frame::finish() {
  for (size_t index = 0; index < inputs_.size(); index++) {
    const Input& input = plan_->inputs[index];
    if (input.bumpsVersion) inputs_[index].unsafeGetTensorImpl()->bump_version();
    places_[input.buffer] = {};
  }
  inputs_.clear();
  scratch_ = {};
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
  const c10::Storage& storage = place.storage ? place.storage : buffer.isKept ? kept_ : scratch_;
  return tensorOver(storage, view, (place.data - startOf(storage)) / c10::elementSize(view.dtype));
}

void Frame::adopt(const View& view, const at::Tensor& result) {
  TORCH_CHECK(
      result.sizes() == at::IntArrayRef(view.sizes) &&
          result.strides() == at::IntArrayRef(view.strides) &&
          result.storage_offset() == view.offset && result.scalar_type() == view.dtype &&
          static_cast<int64_t>(result.storage().nbytes()) >= plan_->buffers[view.buffer].bytes,
      "a result is not laid out as it was when the plan was recorded");
  places_[view.buffer] = {startOf(result.storage()), result.storage()};
}

at::Tensor Frame::materialize(const View& view) {
  const Buffer& buffer = plan_->buffers[view.buffer];
  if (buffer.recipe >= 0 && !places_[view.buffer].storage) {
    const Loop& recipe = plan_->recipes[buffer.recipe];
    for (const Stage& stage : recipe.stages) allocate(stage.out.buffer);
    recipe.run(*this);
  }

  handedOut_.resize(places_.size());
  Place& out = handedOut_[view.buffer];
  if (!out.storage) {
    // A tensor must neither pin a whole arena nor be able to change what a recipe will read.
    const Place& place = places_[view.buffer];
    const bool shares = place.storage && !buffer.feedsRecipe && buffer.kind != Buffer::Constant;
    c10::Storage storage = shares ? place.storage : newStorage(buffer.bytes);
    if (!shares && buffer.bytes > 0) std::memcpy(startOf(storage), place.data, buffer.bytes);
    out = {nullptr, std::move(storage), c10::VariableVersion(0)};
  }
  at::Tensor tensor = tensorOver(out.storage, view, 0);
  if (!tensor.is_inference()) tensor.unsafeGetTensorImpl()->set_version_counter(out.version);
  return tensor;
}

}  // namespace typetorch
