// What lib/distributed and DistributedDataParallel call.
#include <ATen/MemoryOverlap.h>
#include <ATen/ops/div.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/view_as_real.h>
#include <torch/csrc/autograd/function.h>
#include <torch/library.h>

#include <map>
#include <unordered_set>

#include "compile/pending_grads.h"
#include "distributed/buckets.h"
#include "distributed/exchange.h"

namespace typetorch {
namespace {

using at::Tensor;

// Destroyed with its thread, so Gloo's threads have stopped before libtorch's statics go.
thread_local std::unique_ptr<Group> joined;

void join(std::string path, std::string host, int64_t port, bool hostsStore, std::string keyPrefix,
          std::string interfaceName, bool usesNccl, int64_t rank, int64_t size, int64_t timeoutMs) {
  constexpr int64_t kMostRanks = 1 << 20;
  TORCH_CHECK(!joined, "there is a process group already; call destroy_process_group first");
  TORCH_CHECK_VALUE(size >= 1 && size <= kMostRanks, "world_size must be from 1 to ", kMostRanks,
                    ", not ", size);
  TORCH_CHECK_VALUE(rank >= 0 && rank < size, "rank must be from 0 to ", size - 1, ", not ", rank);
  TORCH_CHECK_VALUE(!path.empty() || (port >= 1 && port <= 65535),
                    "the port must be from 1 to 65535, not ", port);
  TORCH_CHECK_VALUE(timeoutMs >= 1 && timeoutMs <= INT32_MAX, "timeout must be from 1 to ",
                    INT32_MAX, " milliseconds, not ", timeoutMs);
  TORCH_CHECK(
      !usesNccl || hasNccl(),
      "this build has no NCCL. Set-up compiles it in where it finds a CUDA libtorch, nccl.h "
      "and the CUDA toolkit's headers. 'gloo' needs none of them.");
  joined = joinGroup(
      {path, host, port, hostsStore, keyPrefix, interfaceName, usesNccl, rank, size, timeoutMs});
}

Group& groupFor(at::TensorList tensors) {
  TORCH_CHECK(joined, "there is no process group; call init_process_group first");
  for (const Tensor& tensor : tensors) {
    TORCH_CHECK((tensor.is_cpu() || tensor.is_cuda()) && tensor.layout() == at::kStrided &&
                    !tensor.is_nested() && !tensor.is_quantized(),
                "only dense tensors on the CPU or a GPU can be sent, not ", tensor.toString());
  }
  return *joined;
}

// A rank must not fail to store a result when the others have gone on.
void checkWritable(const Tensor& tensor) {
  at::assert_no_internal_overlap(tensor);
  TORCH_CHECK(!tensor.is_inference() || c10::InferenceMode::is_enabled(),
              "a tensor made in inference mode cannot be changed outside it");
}

// A copy, so that a failed exchange leaves the tensor as it was.
Tensor flatCopy(const Tensor& tensor) {
  return at::empty(tensor.sizes(), tensor.options()).copy_(tensor).view(-1);
}

Tensor realsOf(const Tensor& flat) {
  return flat.is_complex() ? at::view_as_real(flat).view(-1) : flat;
}

bool appliesTo(at::ScalarType dtype, const std::string& reduction) {
  using enum at::ScalarType;
  const auto isOneOf = [&](std::initializer_list<at::ScalarType> dtypes) {
    return std::ranges::count(dtypes, dtype) > 0;
  };
  if (isOneOf({Bool, Byte, Char, Int, Long})) return reduction != "AVG";
  if (isOneOf({Half, BFloat16, Float, Double})) return !reduction.starts_with("B");
  return isOneOf({ComplexFloat, ComplexDouble}) && (reduction == "SUM" || reduction == "AVG");
}

Reduction reductionFor(const std::string& name, const Tensor& tensor) {
  using enum Reduction;
  static const std::map<std::string, Reduction> kByName = {
      {"SUM", Sum}, {"AVG", Sum},  {"PRODUCT", Product}, {"MIN", Min},
      {"MAX", Max}, {"BAND", And}, {"BOR", Or},          {"BXOR", Xor}};
  const auto found = kByName.find(name);
  TORCH_CHECK_VALUE(found != kByName.end(), "there is no reduction '", name, "'");
  const Reduction reduction = found->second;
  TORCH_CHECK_TYPE(appliesTo(tensor.scalar_type(), name), name, " does not apply to ",
                   tensor.scalar_type(), " tensors");
  // Booleans are added as bytes, which would give values other than 0 and 1.
  return reduction == Sum && tensor.scalar_type() == at::kBool ? Max : reduction;
}

void allReduce(const Tensor& tensor, std::string name) {
  Group& group = groupFor(tensor);
  const Reduction reduction = reductionFor(name, tensor);
  checkWritable(tensor);
  at::NoGradGuard noGrad;
  const Tensor flat = flatCopy(tensor);
  Exchange(group, "all_reduce with " + name, tensor).startAllReduce(realsOf(flat), reduction)();
  if (name == "AVG") flat.div_(group.size);
  tensor.copy_(flat.view(tensor.sizes()));
}

std::string inBucketsOf(int64_t bytes) {
  return " in buckets of " + std::to_string(bytes) + " bytes";
}

void broadcast(at::TensorList tensors, int64_t source, int64_t bucketBytes) {
  Group& group = groupFor(tensors);
  TORCH_CHECK_VALUE(source >= 0 && source < group.size, "src must be from 0 to ", group.size - 1,
                    ", not ", source);
  std::ranges::for_each(tensors, checkWritable);
  at::NoGradGuard noGrad;
  const std::string manner = tensors.size() > 1 ? inBucketsOf(bucketBytes) : "";
  Exchange exchange(group, "broadcast from rank " + std::to_string(source) + manner, tensors);
  for (Bucket& bucket : fillBuckets(tensors, bucketBytes)) {
    bucket.allocate();
    const auto indices = c10::irange(bucket.tensors.size());
    for (const size_t i : indices) bucket.placeOf(i).copy_(bucket.tensors[i]);
    exchange.broadcast(bucket.flat, source);
    if (group.rank != source) {
      for (const size_t i : indices) bucket.tensors[i].copy_(bucket.placeOf(i));
    }
    bucket.flat.reset();
  }
  exchange.agree();
}

void allGather(at::TensorList outputs, const Tensor& tensor) {
  groupFor(outputs);
  Group& group = groupFor(tensor);
  TORCH_CHECK_VALUE(std::ssize(outputs) == group.size,
                    "tensor_list must have a tensor for each of ", group.size, " ranks, but has ",
                    outputs.size());
  for (const Tensor& output : outputs) {
    TORCH_CHECK_VALUE(output.sizes() == tensor.sizes() && output.dtype() == tensor.dtype(),
                      "each of tensor_list must be ", tensor.scalar_type(), " ", tensor.sizes(),
                      " like the tensor, not ", output.scalar_type(), " ", output.sizes());
    checkWritable(output);
  }
  at::NoGradGuard noGrad;
  const auto rows = Exchange(group, "all_gather", tensor).allGather(flatCopy(tensor));
  for (int64_t i = 0; i < group.size; i++) outputs[i].copy_(rows[i].view(tensor.sizes()));
}

void barrier() {
  Group& group = groupFor({});
  // Comparing calls is a barrier in itself.
  group.hasForeignRanks ? group.barrier() : Exchange(group, "barrier", {}).agree();
}

// After the gradients comes a mark for each, whose sum tells whether any rank has that gradient.
void packGradients(Bucket& bucket, int64_t ranks) {
  const int64_t count = bucket.tensors.size();
  bucket.allocate(count);
  const Tensor marks = bucket.flat.narrow(0, bucket.numel, count).fill_(1);
  // Dividing first keeps a half-precision sum from overflowing.
  const Tensor divisor = at::empty({}, at::kDouble).fill_(ranks);
  for (int64_t i = 0; i < count; i++) {
    Tensor place = bucket.placeOf(i);
    if (const Tensor& grad = gradOf(bucket.tensors[i]); grad.defined()) {
      at::div_out(place, grad, divisor);
    } else {
      place.zero_();
      marks[i].zero_();
    }
  }
}

void unpackGradients(const Bucket& bucket) {
  for (size_t i = 0; i < bucket.tensors.size(); i++) {
    Tensor& grad = gradOf(bucket.tensors[i]);
    if (!grad.defined() && bucket.flat[bucket.numel + i].is_nonzero()) {
      grad = at::empty_like(bucket.tensors[i]);
    }
    if (grad.defined()) grad.copy_(bucket.placeOf(i));
  }
}

void averageGradients(at::TensorList parameters, int64_t bucketBytes) {
  Group& group = groupFor(parameters);
  std::vector<Tensor> trained;
  for (const Tensor& parameter : parameters) {
    if (!parameter.requires_grad() || !parameter.is_leaf()) continue;
    if (const Tensor& grad = gradOf(parameter); grad.defined()) groupFor(grad);
    trained.push_back(parameter);
  }
  at::NoGradGuard noGrad;
  Exchange exchange(group, "gradients to average" + inBucketsOf(bucketBytes), trained);
  std::vector<Bucket> buckets = fillBuckets(trained, bucketBytes);
  std::vector<std::function<void()>> waits;
  for (Bucket& bucket : buckets) {
    packGradients(bucket, group.size);
    waits.push_back(exchange.startAllReduce(realsOf(bucket.flat), Reduction::Sum));
  }
  exchange.agree();
  for (size_t i = 0; i < buckets.size(); i++) {
    waits[i]();
    unpackGradients(buckets[i]);
  }
}

// Whether the backward pass that has just run from `roots` came by any of `targets`. A compiled
// plan leaves no graph, but the gradients that it made are still pending.
bool backwardReached(at::TensorList roots, at::TensorList targets) {
  using torch::autograd::Node;
  const auto nodeOf = [](const Tensor& tensor) -> Node* {
    if (tensor.grad_fn()) return tensor.grad_fn().get();
    return torch::autograd::impl::try_get_grad_accumulator(tensor).get();
  };
  std::unordered_set<Node*> sought, seen;
  for (const Tensor& target : targets) {
    if (hasPendingGrad(target)) return true;
    sought.insert(nodeOf(target));
  }
  std::vector<Node*> unvisited;
  std::ranges::transform(roots, std::back_inserter(unvisited), nodeOf);
  while (!unvisited.empty()) {
    Node* node = unvisited.back();
    unvisited.pop_back();
    if (!node || !seen.insert(node).second) continue;
    if (sought.contains(node)) return true;
    for (const auto& edge : node->next_edges()) unvisited.push_back(edge.function.get());
  }
  return false;
}

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("has_gloo", hasGloo);
  library.def("has_nccl", hasNccl);
  library.def("join_group", join);
  library.def("leave_group", [] { joined.reset(); });
  library.def("all_reduce", allReduce);
  library.def("broadcast", broadcast);
  library.def("all_gather", allGather);
  library.def("barrier", barrier);
  library.def("average_gradients", averageGradients);
  library.def("backward_reached", backwardReached);
}

}  // namespace
}  // namespace typetorch
