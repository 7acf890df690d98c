// A native object travels as an empty tensor that owns it, so that the collector frees it like
// anything else.
#pragma once

#include <ATen/core/Tensor.h>

namespace typetorch {

template <typename T>
struct Opaque {
  static void destroy(void* owned) { delete static_cast<T*>(owned); }

  static at::Tensor wrap(T value) {
    c10::DataPtr owner(nullptr, new T(std::move(value)), destroy, at::kCPU);
    return at::detail::make_tensor<c10::TensorImpl>(c10::Storage({}, 0, std::move(owner)),
                                                    c10::DispatchKeySet(c10::DispatchKey::CPU),
                                                    c10::scalarTypeToTypeMeta(at::kByte));
  }

  static T& unwrap(const at::Tensor& tensor) {
    T* owned = tensor.storage().data_ptr().cast_context<T>(destroy);
    TORCH_INTERNAL_ASSERT(owned);
    return *owned;
  }
};

}  // namespace typetorch
