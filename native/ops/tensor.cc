// What Python reads from a tensor without an ATen operator, and indexing.
#include <ATen/EmptyTensor.h>
#include <ATen/TensorIndexing.h>
#include <torch/library.h>

namespace typetorch {
namespace {

using at::Tensor;
using at::indexing::TensorIndex;

// lib/ops/indexing.ts writes four integers for each index: its kind, then up to three values.
enum IndexKind { kInteger, kSlice, kOpenSlice, kEllipsis, kNewAxis, kBoolean, kTensor };

c10::SmallVector<TensorIndex, 4> decodeIndices(at::IntArrayRef plan,
                                               c10::ArrayRef<Tensor> tensors) {
  c10::SmallVector<TensorIndex, 4> indices;
  for (size_t i = 0; i < plan.size(); i += 4) {
    const at::IntArrayRef entry = plan.slice(i, 4);
    if (entry[0] == kInteger) indices.emplace_back(entry[1]);
    if (entry[0] == kSlice) indices.emplace_back(at::indexing::Slice(entry[1], entry[2], entry[3]));
    if (entry[0] == kOpenSlice) indices.emplace_back(at::indexing::Slice(entry[1], {}, entry[3]));
    if (entry[0] == kEllipsis) indices.emplace_back(at::indexing::Ellipsis);
    if (entry[0] == kNewAxis) indices.emplace_back(at::indexing::None);
    if (entry[0] == kBoolean) indices.emplace_back(entry[1] != 0);
    if (entry[0] == kTensor) indices.emplace_back(tensors.at(entry[1]));
  }
  if (indices.empty()) indices.emplace_back(at::indexing::Ellipsis);
  return indices;
}

Tensor getItem(const Tensor& self, at::IntArrayRef plan, at::TensorList tensors) {
  return self.index(decodeIndices(plan, tensors));
}

void setItem(Tensor self, at::IntArrayRef plan, at::TensorList tensors, const Tensor& value) {
  const auto indices = decodeIndices(plan, tensors);
  if (value.unsafeGetTensorImpl()->is_wrapped_number()) {
    self.index_put_(indices, value.item());
  } else {
    self.index_put_(indices, value);
  }
}

bool isPlainTable(const Tensor& tensor) {
  return tensor.is_cpu() && tensor.dim() > 0 && tensor.numel() > 0 && tensor.is_contiguous() &&
         !tensor.requires_grad() && !tensor.is_neg() && !tensor.is_conj();
}

// A data loader's batch: from each tensor, the rows that a stretch of `order` lists.
// `placedOrder` is the same on the tensors' device.
std::vector<Tensor> gatherRows(at::TensorList tensors, const Tensor& order,
                               const Tensor& placedOrder, int64_t start, int64_t count) {
  constexpr int64_t kMostBytesForOneThread = 1 << 18;
  TORCH_INTERNAL_ASSERT(order.dim() == 1 && isPlainTable(order));
  const auto rows =
      at::IntArrayRef(order.const_data_ptr<int64_t>(), order.numel()).slice(start, count);
  std::vector<Tensor> batch;
  for (const Tensor& tensor : tensors) {
    // On a GPU, a bad index would put the device out of action.
    for (const int64_t row : rows) {
      TORCH_CHECK_INDEX(row >= 0 && row < tensor.size(0), "row ", row, " is out of range");
    }
    const int64_t rowBytes = isPlainTable(tensor) ? tensor.nbytes() / tensor.size(0) : 0;
    if (rowBytes == 0 || rowBytes * count > kMostBytesForOneThread) {
      const Tensor picked = (tensor.is_cpu() ? order : placedOrder).narrow(0, start, count);
      batch.push_back(tensor.index_select(0, picked.to(tensor.device())));
      continue;
    }
    at::DimVector shape(tensor.sizes());
    shape[0] = count;
    batch.push_back(at::detail::empty_cpu(shape, tensor.scalar_type()));
    const auto* from = static_cast<const char*>(tensor.const_data_ptr());
    auto* to = static_cast<char*>(batch.back().mutable_data_ptr());
    for (const int64_t row : rows) to = std::copy_n(from + row * rowBytes, rowBytes, to);
  }
  return batch;
}

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("shape", [](const Tensor& self) { return self.sizes().vec(); });
  library.def("strides", [](const Tensor& self) { return self.strides().vec(); });
  library.def("dim", [](const Tensor& self) { return self.dim(); });
  library.def("numel", [](const Tensor& self) { return self.numel(); });
  library.def("size", [](const Tensor& self, int64_t dim) { return self.size(dim); });
  library.def("stride", [](const Tensor& self, int64_t dim) { return self.stride(dim); });
  library.def("storage_offset", [](const Tensor& self) { return self.storage_offset(); });
  library.def("dtype", [](const Tensor& self) { return static_cast<int64_t>(self.scalar_type()); });
  library.def("device", [](const Tensor& self) { return self.device().str(); });
  library.def("is_contiguous", [](const Tensor& self, std::optional<at::MemoryFormat> format) {
    return self.is_contiguous(format.value_or(at::MemoryFormat::Contiguous));
  });
  library.def("get_item", getItem);
  library.def("set_item", setItem);
  library.def("gather_rows", gatherRows);
}

}  // namespace
}  // namespace typetorch
