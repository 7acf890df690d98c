// What Python reads from a tensor without an ATen operator, and indexing.
#include <ATen/TensorIndexing.h>
#include <torch/library.h>

namespace typetorch {
namespace {

using at::Tensor;
using at::indexing::TensorIndex;

// lib/ops/indexing.ts writes four integers for each index: its kind, then up to three values.
enum IndexKind { kInteger, kSlice, kEllipsis, kNewAxis, kBoolean, kTensor };

std::vector<TensorIndex> decodeIndices(at::IntArrayRef plan, c10::ArrayRef<Tensor> tensors) {
  std::vector<TensorIndex> indices;
  for (size_t i = 0; i < plan.size(); i += 4) {
    const at::IntArrayRef entry = plan.slice(i, 4);
    if (entry[0] == kInteger) indices.emplace_back(entry[1]);
    if (entry[0] == kSlice) indices.emplace_back(at::indexing::Slice(entry[1], entry[2], entry[3]));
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
}

}  // namespace
}  // namespace typetorch
