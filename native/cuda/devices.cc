#include "cuda/devices.h"

#include <ATen/Context.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>

#include <bit>

#include "cuda/retry.h"

namespace typetorch {
namespace {

// A bit for each index. libtorch's CUDA builds take at most 64 GPUs.
thread_local uint64_t gpusInUse = 0;

void useGpu(c10::Device device) {
  const int count = at::detail::getCUDAHooks().deviceCount();
  TORCH_CHECK(count > 0, "device '", device, "' is not available: ", whyNoCuda());
  TORCH_CHECK(device.index() < count, "device '", device, "' is not available: there ",
              count == 1 ? "is " : "are ", count, count == 1 ? " GPU" : " GPUs",
              ", numbered from 0");
  at::globalContext().lazyInitDevice(c10::kCUDA);
  gpusInUse |= uint64_t{1} << indexOfGpu(device);
  retryOnThisThread();
}

}  // namespace

bool isCudaBuilt() {
  return c10::impl::hasDeviceGuardImpl(c10::kCUDA);
}

std::string whyNoCuda() {
  if (!isCudaBuilt()) {
    return "this libtorch was built without CUDA. Run `npx typetorch setup --cuda`, or in a "
           "checkout `npm run setup -- --cuda`.";
  }
  if (at::detail::getCUDAHooks().deviceCount() > 0) return "";
  return "libtorch finds no GPU. Check the driver with `nvidia-smi`, and the variable "
         "CUDA_VISIBLE_DEVICES.";
}

void useDevice(c10::Device device) {
  if (device.is_cuda()) return useGpu(device);
  TORCH_CHECK(c10::impl::hasDeviceGuardImpl(device.type()), "device '", device,
              "' is not available: this libtorch was built without ",
              c10::DeviceTypeName(device.type()),
              ". Point LIBTORCH at a build that has it and run set-up again.");
}

c10::DeviceIndex indexOfGpu(c10::Device device) {
  TORCH_CHECK_VALUE(device.is_cuda(), "expected a CUDA device, not '", device, "'");
  if (device.has_index()) return device.index();
  return c10::impl::getDeviceGuardImpl(c10::kCUDA)->getDevice().index();
}

int64_t liveCudaBytes() {
  constexpr auto kAllPools = static_cast<size_t>(c10::CachingAllocator::StatType::AGGREGATE);
  int64_t bytes = 0;
  for (uint64_t left = gpusInUse; left != 0; left &= left - 1) {
    static c10::DeviceAllocator* const allocator = c10::getDeviceAllocator(c10::kCUDA);
    bytes += allocator->getDeviceStats(std::countr_zero(left)).allocated_bytes[kAllPools].current;
  }
  return bytes;
}

}  // namespace typetorch
