#include "typed_arrays.h"

#include <ATen/ops/from_blob.h>
#include <c10/util/accumulate.h>

namespace typetorch {
namespace {

at::ScalarType dtypeOf(napi_typedarray_type type) {
  switch (type) {
    case napi_int8_array:
      return at::kChar;
    case napi_uint8_array:
    case napi_uint8_clamped_array:
      return at::kByte;
    case napi_int16_array:
      return at::kShort;
    case napi_uint16_array:
      return at::kUInt16;
    case napi_int32_array:
      return at::kInt;
    case napi_uint32_array:
      return at::kUInt32;
    case napi_bigint64_array:
      return at::kLong;
    case napi_biguint64_array:
      return at::kUInt64;
    case napi_float32_array:
      return at::kFloat;
    case napi_float64_array:
      return at::kDouble;
    default:
      C10_THROW_ERROR(TypeError, "unsupported kind of typed array");
  }
}

}  // namespace

at::Tensor borrowTypedArray(Napi::TypedArray array, at::IntArrayRef shape) {
  napi_typedarray_type type;
  size_t length;
  void* data;
  const napi_status status =
      napi_get_typedarray_info(array.Env(), array, &type, &length, &data, nullptr, nullptr);
  NAPI_THROW_IF_FAILED(array.Env(), status, {});
  TORCH_CHECK_VALUE(static_cast<int64_t>(length) == c10::multiply_integers(shape), "an array of ",
                    length, " values does not fit shape ", shape);
  return at::from_blob(data, shape, dtypeOf(type));
}

}  // namespace typetorch
