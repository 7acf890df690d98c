// The tensors and generators that JavaScript can see, each under a small integer.
//
// A slot refers weakly to the JavaScript object that owns it, and sweep() frees the slots whose
// owners were collected. Finalizers cannot do this job: they wait for the event loop, which a
// training loop never reaches.
#pragma once

#include <ATen/core/ivalue.h>
#include <c10/util/flat_hash_map.h>
#include <napi.h>

#include <vector>

namespace typetorch {

using Handle = int32_t;

class Handles {
 public:
  // There is one table for each JavaScript thread, made on that thread.
  explicit Handles(napi_env env);
  Handles(const Handles&) = delete;
  ~Handles();

  // One native object has one handle, which gives JavaScript Python's identities: x.add_(1) is x.
  // The flag is true for a new handle, which needs an owner before the next sweep.
  std::pair<Handle, bool> intern(c10::IValue value);

  const c10::IValue& get(Handle handle) { return slot(handle).value; }
  void setOwner(Handle handle, napi_value owner);
  napi_value owner(Handle handle) { return ownerOf(slot(handle)); }
  void release(Handle handle) { clear(slot(handle)); }

  // A minor sweep visits only the slots whose owners a minor collection can have taken.
  void sweep(bool major);

  // How many handles are new since the last sweep.
  size_t newCount() const { return young_.size() - survivors_; }

  // What the slots hold beyond the CPU allocator's count.
  int64_t bytes() const { return bytes_; }

 private:
  struct Slot {
    c10::IValue value;
    napi_ref owner = nullptr;
    int64_t bytes = 0;
    int sweepsSurvived = 0;
  };

  Slot& slot(Handle handle);
  napi_value ownerOf(const Slot& slot) const;
  void clear(Slot& slot);
  bool freeIfOrphaned(Handle handle);
  void collectNow();

  napi_env env_;
  std::vector<Slot> slots_;
  std::vector<Handle> young_, old_, free_;
  ska::flat_hash_map<const void*, Handle> byObject_;
  int64_t bytes_ = 0;
  size_t survivors_ = 0;
};

}  // namespace typetorch
