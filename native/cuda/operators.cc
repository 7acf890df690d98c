// What lib/cuda calls. A Device argument has passed useDevice on its way here.
#include <ATen/detail/CUDAHooksInterface.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/Event.h>
#include <torch/library.h>

#include "cuda/devices.h"
#include "opaque.h"

namespace typetorch {
namespace {

using at::Tensor;
using c10::Device;
using Events = Opaque<c10::Event>;

const c10::impl::DeviceGuardImplInterface& runtime() {
  return *c10::impl::getDeviceGuardImpl(c10::kCUDA);
}

Device gpu(Device device) {
  return {c10::kCUDA, indexOfGpu(device)};
}

// Takes the index first, which checks that the device is a GPU.
template <typename Use>
auto withAllocator(Device device, Use use) {
  const c10::DeviceIndex index = indexOfGpu(device);
  return std::invoke(use, c10::getDeviceAllocator(c10::kCUDA), index);
}

// Python's names, such as "allocated_bytes.all.peak", and their values.
std::tuple<std::vector<std::string>, std::vector<int64_t>> memoryStats(Device device) {
  const auto stats = withAllocator(device, &c10::DeviceAllocator::getDeviceStats);
  std::vector<std::string> names{"num_alloc_retries", "num_ooms", "num_device_alloc",
                                 "num_device_free"};
  std::vector<int64_t> values{stats.num_alloc_retries, stats.num_ooms, stats.num_device_alloc,
                              stats.num_device_free};
  const auto add = [&](const char* name, const c10::CachingAllocator::StatArray& pools) {
    constexpr const char* kPools[] = {"all", "small_pool", "large_pool"};
    for (size_t i = 0; i < std::size(kPools); i++) {
      for (const char* field : {"current", "peak", "allocated", "freed"}) {
        names.push_back(c10::str(name, '.', kPools[i], '.', field));
      }
      const auto& pool = pools[i];
      values.insert(values.end(), {pool.current, pool.peak, pool.allocated, pool.freed});
    }
  };
  add("allocation", stats.allocation);
  add("segment", stats.segment);
  add("active", stats.active);
  add("inactive_split", stats.inactive_split);
  add("allocated_bytes", stats.allocated_bytes);
  add("reserved_bytes", stats.reserved_bytes);
  add("active_bytes", stats.active_bytes);
  add("inactive_split_bytes", stats.inactive_split_bytes);
  add("requested_bytes", stats.requested_bytes);
  return {names, values};
}

void emptyCache() {
  if (!whyNoCuda().empty()) return;
  c10::DeviceAllocator* allocator = c10::getDeviceAllocator(c10::kCUDA);
  if (allocator->initialized()) allocator->emptyCache();
}

Tensor newEvent(Device device, bool isTimed) {
  using enum c10::EventFlag;
  return Events::wrap(c10::Event(gpu(device).type(), isTimed ? BACKEND_DEFAULT : PYTORCH_DEFAULT));
}

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("cuda_is_built", isCudaBuilt);
  library.def("why_no_cuda", whyNoCuda);
  library.def("cuda_device_count",
              []() -> int64_t { return at::detail::getCUDAHooks().deviceCount(); });
  library.def("cuda_index", [](Device device) -> int64_t { return indexOfGpu(device); });
  library.def("cuda_set_device", [](Device device) { runtime().setDevice(gpu(device)); });
  library.def("cuda_synchronize", [](Device device) {
    const c10::DeviceIndex index = indexOfGpu(device);
    runtime().synchronizeDevice(index);
  });

  library.def("cuda_memory_stats", memoryStats);
  library.def("cuda_memory_info", [](Device device) -> std::tuple<int64_t, int64_t> {
    return withAllocator(device, &c10::DeviceAllocator::getMemoryInfo);
  });
  library.def("cuda_reset_peak_stats",
              [](Device device) { withAllocator(device, &c10::DeviceAllocator::resetPeakStats); });
  library.def("cuda_reset_accumulated_stats", [](Device device) {
    withAllocator(device, &c10::DeviceAllocator::resetAccumulatedStats);
  });
  library.def("cuda_empty_cache", emptyCache);

  library.def("new_event", newEvent);
  library.def("event_record", [](const Tensor& event) {
    Events::unwrap(event).record(runtime().getStream(runtime().getDevice()));
  });
  library.def("event_query", [](const Tensor& event) { return Events::unwrap(event).query(); });
  library.def("event_synchronize",
              [](const Tensor& event) { Events::unwrap(event).synchronize(); });
  library.def("event_elapsed_time", [](const Tensor& start, const Tensor& end) {
    return Events::unwrap(start).elapsedTime(Events::unwrap(end));
  });
}

}  // namespace
}  // namespace typetorch
