#include "compile/pending_grads.h"

#include <c10/core/InferenceMode.h>
#include <c10/util/flat_hash_map.h>

#include "compile/remains.h"

namespace typetorch {
namespace {

struct Pending {
  at::Tensor tensor;
  std::shared_ptr<Remains> remains;
  const View* view;

  void settle() const {
    c10::InferenceMode normalTensors(false);
    tensor.mutable_grad() = remains->materialize(*view);
  }
};

thread_local ska::flat_hash_map<const c10::TensorImpl*, Pending> pending;

}  // namespace

at::Tensor& gradOf(const at::Tensor& tensor) {
  if (const auto found = pending.find(tensor.unsafeGetTensorImpl()); found != pending.end()) {
    found->second.settle();
    pending.erase(found);
  }
  return tensor.mutable_grad();
}

void clearGrad(const at::Tensor& tensor) {
  pending.erase(tensor.unsafeGetTensorImpl());
  tensor.mutable_grad().reset();
}

void settleAllGrads() {
  if (pending.empty()) return;
  for (const auto& [_, entry] : pending) entry.settle();
  pending.clear();
}

bool hasPendingGrad(const at::Tensor& tensor) {
  return pending.count(tensor.unsafeGetTensorImpl()) > 0;
}

void setPendingGrad(const at::Tensor& tensor, std::shared_ptr<Remains> remains, const View& view) {
  tensor.mutable_grad().reset();
  pending[tensor.unsafeGetTensorImpl()] = {tensor, std::move(remains), &view};
}

void dropOrphanedGrads() {
  for (auto entry = pending.begin(); entry != pending.end();) {
    entry = entry->second.tensor.use_count() == 1 ? pending.erase(entry) : std::next(entry);
  }
}

}  // namespace typetorch
