#include "compile/remains.h"

#include <c10/core/CPUAllocator.h>

#include <cstring>

#include "compile/frame.h"

namespace typetorch {

c10::Storage newStorage(int64_t bytes) {
  return {c10::Storage::use_byte_size_t(), bytes, c10::GetCPUAllocator(), /*resizable=*/true};
}

at::Tensor tensorOver(const c10::Storage& storage, const View& view, int64_t firstElement) {
  auto tensor = at::detail::make_tensor<c10::TensorImpl>(c10::Storage(storage),
                                                         c10::DispatchKeySet(c10::DispatchKey::CPU),
                                                         c10::scalarTypeToTypeMeta(view.dtype));
  tensor.unsafeGetTensorImpl()->set_sizes_and_strides(
      at::IntArrayRef(view.sizes), at::IntArrayRef(view.strides), firstElement + view.offset);
  return tensor;
}

at::Tensor Remains::materialize(const View& view) {
  auto out = std::ranges::find(handedOut_, view.buffer, &HandedOut::buffer);
  if (out == handedOut_.end()) {
    out = handedOut_.insert(out,
                            {view.buffer, storageToHandOut(view.buffer), c10::VariableVersion(0)});
  }
  at::Tensor tensor = tensorOver(out->storage, view, 0);
  if (!tensor.is_inference()) tensor.unsafeGetTensorImpl()->set_version_counter(out->version);
  return tensor;
}

// A tensor must neither pin the whole arena nor be able to change what a recipe will read.
c10::Storage Remains::storageToHandOut(int index) {
  const Buffer& buffer = plan->buffers[index];
  const auto findLarge = [&] {
    return std::ranges::find(large, index, [](const auto& entry) { return entry.first; });
  };
  if (buffer.recipe >= 0 && findLarge() == large.end())
    Frame::cook(plan->recipes[buffer.recipe], *this);
  const auto held = findLarge();
  if (held != large.end() && !buffer.feedsRecipe) return held->second;

  const void* source = held != large.end() ? held->second.data()
                       : buffer.kind == Buffer::Constant
                           ? buffer.constant.storage().data()
                           : static_cast<const char*>(arena.get()) + buffer.arenaOffset;
  c10::Storage copy = newStorage(buffer.bytes);
  if (buffer.bytes > 0) std::memcpy(copy.mutable_data(), source, buffer.bytes);
  return copy;
}

}  // namespace typetorch
