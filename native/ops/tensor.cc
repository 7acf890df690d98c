// What Python reads from a tensor without an ATen operator, and indexing.
#include <ATen/EmptyTensor.h>
#include <ATen/TensorIndexing.h>
#include <torch/library.h>

namespace typetorch {
namespace {

using at::Tensor;
using at::indexing::TensorIndex;

// lib/ops/indexing.ts writes each index as its kind, followed by whatever numbers that has.
enum IndexKind { kInteger, kSlice, kOpenSlice, kEllipsis, kNewAxis, kBoolean, kTensor };

// As the dispatcher holds them, which saves a copy.
using Plan = const c10::List<int64_t>&;
using IndexTensors = const c10::List<Tensor>&;

c10::SmallVector<TensorIndex, 4> decodeIndices(Plan plan, IndexTensors tensors) {
  c10::SmallVector<TensorIndex, 4> indices;
  size_t position = 0, tensorCount = 0;
  const auto next = [&] { return plan.get(position++); };
  while (position < plan.size()) {
    const int64_t kind = next();
    if (kind == kInteger) indices.emplace_back(next());
    if (kind == kSlice) indices.emplace_back(at::indexing::Slice{next(), next(), next()});
    if (kind == kOpenSlice) indices.emplace_back(at::indexing::Slice{next(), {}, next()});
    if (kind == kEllipsis) indices.emplace_back(at::indexing::Ellipsis);
    if (kind == kNewAxis) indices.emplace_back(at::indexing::None);
    if (kind == kBoolean) indices.emplace_back(next() != 0);
    if (kind == kTensor) indices.emplace_back(tensors.get(tensorCount++));
  }
  if (indices.empty()) indices.emplace_back(at::indexing::Ellipsis);
  return indices;
}

Tensor getItem(const Tensor& self, Plan plan, IndexTensors tensors) {
  return self.index(decodeIndices(plan, tensors));
}

void setItem(Tensor self, Plan plan, IndexTensors tensors, const Tensor& value) {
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
  TORCH_INTERNAL_ASSERT(order.dim() == 1 && isPlainTable(order) && start >= 0 && count >= 0);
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
