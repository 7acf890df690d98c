#include "host_data.h"

#include <ATen/ops/from_blob.h>

#include <cstring>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "compile/describe.h"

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

bool isPlainMemory(const at::Tensor& tensor) {
  return tensor.is_cpu() && tensor.layout() == at::kStrided && tensor.numel() > 0 &&
         !tensor.is_neg() && !tensor._is_zerotensor() &&
         tensor.storage().nbytes() >=
             static_cast<size_t>(tensor.storage_offset() * tensor.itemsize() + spanBytes(tensor));
}

// A new array's pages are untouched, and faulting small ones in takes several times as long as the
// copy.
void askForHugePages([[maybe_unused]] void* data, [[maybe_unused]] size_t bytes) {
#ifdef __linux__
  constexpr size_t kHugePage = 2 << 20;
  if (std::align(kHugePage, kHugePage, data, bytes))
    madvise(data, bytes - bytes % kHugePage, MADV_HUGEPAGE);
#endif
}

template <typename T>
void writeElements(Wire& wire, const T* data, at::IntArrayRef sizes, const int64_t* strides) {
  if (sizes.empty()) return wire.write(Tag::Number, *data);
  wire.write(Tag::List, sizes[0]);
  for (int64_t i = 0; i < sizes[0]; i++)
    writeElements(wire, data + i * *strides, sizes.slice(1), strides + 1);
}

}  // namespace

bool writeNestedLists(Wire& wire, const at::Tensor& tensor) {
  // With its lists, this much fits the wire at its smallest.
  constexpr int64_t kMostEntries = 128;
  if (!isPlainMemory(tensor) || tensor.numel() > kMostEntries ||
      tensor.numel() * tensor.dim() > 2 * kMostEntries)
    return false;
  const auto write = [&](const auto* data) {
    wire.rewind();
    writeElements(wire, data, tensor.sizes(), tensor.strides().data());
    return true;
  };
  if (tensor.scalar_type() == at::kFloat) return write(tensor.const_data_ptr<float>());
  return tensor.scalar_type() == at::kDouble && write(tensor.const_data_ptr<double>());
}

void copyElements(const at::Tensor& tensor, Napi::TypedArray array, bool intoTensor) {
  constexpr size_t kMostBytesForOneThread = 1 << 17;
  napi_typedarray_type type;
  size_t length;
  void* data;
  const napi_status status =
      napi_get_typedarray_info(array.Env(), array, &type, &length, &data, nullptr, nullptr);
  NAPI_THROW_IF_FAILED_VOID(array.Env(), status);
  TORCH_CHECK_VALUE(static_cast<int64_t>(length) == tensor.numel(), "an array of ", length,
                    " values does not fit shape ", tensor.sizes());

  // Setting up copy_ takes longer than a small copy does.
  if (dtypeOf(type) == tensor.scalar_type() && isPlainMemory(tensor) && tensor.is_contiguous() &&
      tensor.nbytes() <= kMostBytesForOneThread) {
    void* elements = tensor.data_ptr();
    std::memcpy(intoTensor ? elements : data, intoTensor ? data : elements, tensor.nbytes());
    return;
  }
  const at::Tensor borrowed = at::from_blob(data, tensor.sizes(), dtypeOf(type));
  if (!intoTensor) askForHugePages(data, borrowed.nbytes());
  at::NoGradGuard noGrad;
  intoTensor ? tensor.copy_(borrowed) : borrowed.copy_(tensor);
}

}  // namespace typetorch
