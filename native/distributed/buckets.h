// Many tensors in few messages.
#pragma once

#include <ATen/ops/empty.h>

namespace typetorch {

// Tensors of one dtype and device, and room for their elements side by side.
struct Bucket {
  void allocate(int64_t extra = 0) { flat = at::empty({numel + extra}, tensors[0].options()); }

  at::Tensor placeOf(size_t index) const {
    return flat.narrow(0, offsets[index], tensors[index].numel()).view(tensors[index].sizes());
  }

  std::vector<at::Tensor> tensors;
  std::vector<int64_t> offsets;
  int64_t numel = 0;
  at::Tensor flat;
};

// A bucket takes tensors until it has `capacity` bytes. Which device of a type a tensor is on must
// not matter, since the ranks compare only the type and must all make the same buckets.
inline std::vector<Bucket> fillBuckets(at::TensorList tensors, int64_t capacity) {
  std::vector<Bucket> buckets;
  for (const at::Tensor& tensor : tensors) {
    auto bucket = std::ranges::find_if(buckets, [&](const Bucket& open) {
      return open.tensors[0].dtype() == tensor.dtype() &&
             open.tensors[0].is_cpu() == tensor.is_cpu() &&
             open.numel * tensor.element_size() < capacity;
    });
    if (bucket == buckets.end()) bucket = buckets.emplace(bucket);
    bucket->tensors.push_back(tensor);
    bucket->offsets.push_back(bucket->numel);
    bucket->numel += tensor.numel();
  }
  return buckets;
}

}  // namespace typetorch
