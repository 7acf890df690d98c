// The memory under a tensor, which checkpoints hold whole so that views stay views.
#include <ATen/EmptyTensor.h>
#include <ATen/native/Resize.h>
#include <torch/library.h>

namespace typetorch {
namespace {

using at::Tensor;

// A tensor of its own, not autograd's view of `owner`. Throws if it would reach past the storage.
Tensor overStorage(const Tensor& owner, at::ScalarType dtype, int64_t offset, at::IntArrayRef shape,
                   at::IntArrayRef strides) {
  at::detail::check_size_nonnegative(shape);
  Tensor tensor = at::detail::make_tensor<c10::TensorImpl>(
      c10::Storage(owner.storage()),
      c10::DispatchKeySet(c10::computeDispatchKey(dtype, at::kStrided, owner.device())),
      c10::scalarTypeToTypeMeta(dtype));
  at::native::setStrided(tensor, shape, strides, offset);
  return tensor;
}

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("over_storage", overStorage);
  library.def("storage_bytes", [](const Tensor& self) {
    return overStorage(self, at::kByte, 0, static_cast<int64_t>(self.storage().nbytes()), 1);
  });
  library.def("storage_id", [](const Tensor& self) {
    return static_cast<int64_t>(reinterpret_cast<intptr_t>(self.storage().unsafeGetStorageImpl()));
  });
}

}  // namespace
}  // namespace typetorch
