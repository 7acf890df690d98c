#include "compile/traced_memory.h"

#include "compile/describe.h"
#include "compile/pending_grads.h"

namespace typetorch {
namespace {

const c10::StorageImpl* storageOf(const at::Tensor& tensor) {
  if (!tensor.is_cpu() || !tensor.has_storage() || tensor.layout() != at::kStrided ||
      tensor.is_neg() || tensor.is_conj() || tensor._is_zerotensor()) {
    throw Unplannable{"a tensor is not plain CPU memory"};
  }
  return tensor.storage().unsafeGetStorageImpl();
}

int64_t versionOf(const at::Tensor& tensor) {
  return tensor.is_inference() ? 0 : tensor._version();
}

int64_t firstByte(const at::Tensor& tensor) {
  return tensor.storage_offset() * tensor.itemsize();
}

}  // namespace

void TracedMemory::addInput(const at::Tensor& tensor) {
  const int index = declare(tensor);
  plan_.inputs[index].given = plan_.givenCount++;
  if (const at::Tensor& grad = gradOf(tensor); grad.defined()) {
    Input& gradInput = plan_.inputs[declare(grad)];
    if (gradInput.gradOf >= 0) throw Unplannable{"two tensors share a gradient"};
    gradInput.gradOf = index;
  }
}

int TracedMemory::declare(const at::Tensor& tensor) {
  if (const int known = findInput(tensor); known >= 0) return known;
  const int64_t bytes = spanBytes(tensor);
  plan_.inputs.push_back(
      {plan_.addBuffer({Buffer::Input, bytes}), -1, -1, describeTensor(tensor), bytes});
  inputsByStorage_.emplace(storageOf(tensor), inputs_.size());
  inputs_.push_back({tensor, versionOf(tensor)});
  return inputs_.size() - 1;
}

int TracedMemory::findInput(const at::Tensor& tensor) const {
  const auto [begin, end] = inputsByStorage_.equal_range(storageOf(tensor));
  const auto found = std::find_if(
      begin, end, [&](const auto& entry) { return input(entry.second).is_same(tensor); });
  return found == end ? -1 : found->second;
}

bool TracedMemory::hasChangedVersion(int index) const {
  return versionOf(input(index)) != inputs_[index].version;
}

bool TracedMemory::knows(const at::Tensor& tensor) const {
  return allocations_.contains(storageOf(tensor)) || inputsByStorage_.contains(storageOf(tensor));
}

int TracedMemory::add(const at::Tensor& tensor, Buffer buffer) {
  buffer.bytes = tensor.storage().nbytes();
  const int index = plan_.addBuffer(std::move(buffer));
  allocations_.emplace(storageOf(tensor), Allocation{tensor.storage().getWeakStorageImpl(), index});
  return index;
}

// Inputs may be slices of one table, and another run's slices will lie elsewhere.
int TracedMemory::inputContaining(const at::Tensor& tensor) const {
  int found = findInput(tensor), candidates = 0;
  if (found >= 0) return found;
  for (auto [entry, end] = inputsByStorage_.equal_range(storageOf(tensor)); entry != end; ++entry) {
    const at::Tensor& whole = input(entry->second);
    const int64_t start = firstByte(tensor) - firstByte(whole);
    if (start < 0 || start + spanBytes(tensor) > spanBytes(whole) ||
        tensor.dtype() != whole.dtype())
      continue;
    found = entry->second;
    candidates++;
  }
  if (candidates != 1) throw Unplannable{"inputs share memory"};
  return found;
}

View TracedMemory::viewOf(const at::Tensor& tensor) {
  if (!knows(tensor)) {
    if (tensor.storage().nbytes() != static_cast<size_t>(tensor.itemsize())) {
      throw Unplannable{"a tensor was made where the trace cannot see"};
    }
    add(tensor, {Buffer::Constant, 0, -1, tensor});
  }
  View view{-1, tensor.scalar_type(), at::DimVector(tensor.sizes()),
            at::DimVector(tensor.strides()), tensor.storage_offset()};
  if (const auto found = allocations_.find(storageOf(tensor)); found != allocations_.end()) {
    view.buffer = found->second.buffer;
  } else {
    const int index = inputContaining(tensor);
    view.buffer = plan_.inputs[index].buffer;
    view.offset -= input(index).storage_offset();
  }
  return view;
}

}  // namespace typetorch
