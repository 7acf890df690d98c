#include "handles.h"

#include <c10/core/CPUAllocator.h>

#include "memory/allocator.h"
#include "threads/thread_state.h"

namespace typetorch {
namespace {

// A tensor's bookkeeping and its share of a graph, so that scalars cause collections too.
constexpr int64_t kBytesPerHandle = 1024;
// V8 moves an object out of reach of minor collections once it has survived two.
constexpr int kSweepsUntilOld = 2;

// The CPU's and CUDA's allocators keep counts. Pinned memory and other devices have none.
bool ownsUncountedMemory(const at::Tensor& tensor) {
  if (tensor.is_cuda() || tensor.is_meta() || !tensor.has_storage()) return false;
  const c10::Allocator* allocator = tensor.storage().allocator();
  return allocator && allocator != c10::GetCPUAllocator() && !tensor.is_view();
}

int64_t bytesBeyondAllocators(const c10::IValue& value) {
  const bool isUncounted = value.isTensor() && ownsUncountedMemory(value.toTensor());
  return kBytesPerHandle + (isUncounted ? value.toTensor().storage().nbytes() : 0);
}

}  // namespace

Handles::Handles(napi_env env) : env_(env) {
  prepareThread();
  onAllocationFailure([this] { collectNow(); });
}

Handles::~Handles() {
  onAllocationFailure(nullptr);
  for (Slot& slot : slots_) clear(slot);
}

std::pair<Handle, bool> Handles::intern(c10::IValue value) {
  const Handle unused = free_.empty() ? static_cast<Handle>(slots_.size()) : free_.back();
  const auto [entry, isNew] = byObject_.emplace(value.internalToPointer(), unused);
  if (!isNew) return {entry->second, false};

  if (free_.empty()) {
    slots_.emplace_back();
  } else {
    free_.pop_back();
  }
  const int64_t bytes = bytesBeyondAllocators(value);
  slots_[unused] = {std::move(value), nullptr, bytes, 0};
  bytes_ += bytes;
  young_.push_back(unused);
  return {unused, true};
}

void Handles::setOwner(Handle handle, napi_value owner) {
  Slot& owned = slot(handle);
  napi_ref weak;
  NAPI_THROW_IF_FAILED_VOID(env_, napi_create_reference(env_, owner, 0, &weak));
  if (owned.owner) napi_delete_reference(env_, owned.owner);
  owned.owner = weak;
}

void Handles::sweep(bool major) {
  if (major) std::erase_if(old_, [&](Handle handle) { return freeIfOrphaned(handle); });
  std::erase_if(young_, [&](Handle handle) {
    if (freeIfOrphaned(handle)) return true;
    if (++slots_[handle].sweepsSurvived < kSweepsUntilOld) return false;
    old_.push_back(handle);
    return true;
  });
  survivors_ = young_.size();
}

Handles::Slot& Handles::slot(Handle handle) {
  TORCH_CHECK(static_cast<size_t>(handle) < slots_.size() && !slots_[handle].value.isNone(),
              "the tensor was disposed of");
  return slots_[handle];
}

napi_value Handles::ownerOf(const Slot& slot) const {
  napi_value owner = nullptr;
  if (slot.owner) napi_get_reference_value(env_, slot.owner, &owner);
  return owner;
}

// The slot stays listed, and counted, until a sweep hands its number out again.
void Handles::clear(Slot& slot) {
  if (slot.value.isNone()) return;
  if (slot.owner) napi_delete_reference(env_, slot.owner);
  byObject_.erase(slot.value.internalToPointer());
  bytes_ -= slot.bytes - kBytesPerHandle;
  slot = {};
}

bool Handles::freeIfOrphaned(Handle handle) {
  if (ownerOf(slots_[handle])) return false;
  clear(slots_[handle]);
  bytes_ -= kBytesPerHandle;
  free_.push_back(handle);
  return true;
}

// Runs inside an operator, whose arguments are on its stack by then and so are safe. V8 answers a
// report of so much outside memory with a full collection, during which no JavaScript runs.
void Handles::collectNow() {
  constexpr int64_t kAlarmingBytes = int64_t{16} << 30;
  int64_t total;
  napi_adjust_external_memory(env_, kAlarmingBytes, &total);
  napi_adjust_external_memory(env_, -kAlarmingBytes, &total);
  Napi::HandleScope scope(env_);
  sweep(/*major=*/true);
}

}  // namespace typetorch
