// Two pretended GPUs: their allocator, events, generators and hooks. Their memory is the host's.
#pragma once

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/detail/CUDAHooksInterface.h>
#include <c10/core/CachingDeviceAllocator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <c10/core/impl/alloc_cpu.h>

#include <atomic>
#include <chrono>
#include <deque>
#include <mutex>
#include <set>

namespace simulated {

using c10::Device;
using c10::DeviceIndex;
using c10::Stream;

constexpr DeviceIndex kGpus = 2;
constexpr int64_t kBytesPerGpu = int64_t{4} << 30;

inline thread_local DeviceIndex current = 0;
// How often the host would have waited for a real GPU.
inline std::atomic<int64_t> waits = 0;
inline std::mutex& mutex = *new std::mutex;

struct GpuAllocator final : c10::DeviceAllocator {
  c10::DataPtr allocate(size_t bytes) override {
    std::lock_guard lock(mutex);
    auto& own = stats[current];
    const bool fits = bytes <= static_cast<size_t>(kBytesPerGpu - own.allocated_bytes[0].current);
    own.num_ooms += !fits;
    TORCH_CHECK_WITH(OutOfMemoryError, fits, "CUDA out of memory. Tried to allocate ", bytes);
    own.allocated_bytes[0].increase(bytes);
    own.reserved_bytes[0].increase(bytes);
    const auto release = [&own, bytes](void* data) {
      std::lock_guard lock(mutex);
      own.allocated_bytes[0].decrease(bytes);
      own.reserved_bytes[0].decrease(bytes);
      c10::free_cpu(data);
    };
    return c10::InefficientStdFunctionContext::makeDataPtr(c10::alloc_cpu(bytes), release,
                                                           {c10::kCUDA, current});
  }

  void copy_data(void* to, const void* from, size_t bytes) const override {
    default_copy_data(to, from, bytes);
  }
  bool initialized() override { return true; }
  void emptyCache(c10::MempoolId_t) override {}
  void recordStream(const c10::DataPtr&, Stream) override {}
  c10::CachingDeviceAllocator::DeviceStats getDeviceStats(DeviceIndex index) override {
    std::lock_guard lock(mutex);
    return stats.at(index);
  }
  void resetAccumulatedStats(DeviceIndex index) override {
    stats.at(index).allocated_bytes[0].reset_accumulated();
  }
  void resetPeakStats(DeviceIndex index) override {
    stats.at(index).allocated_bytes[0].reset_peak();
    stats.at(index).reserved_bytes[0].reset_peak();
  }
  std::pair<size_t, size_t> getMemoryInfo(DeviceIndex index) override {
    return {kBytesPerGpu - getDeviceStats(index).allocated_bytes[0].current, kBytesPerGpu};
  }

  std::array<c10::CachingDeviceAllocator::DeviceStats, kGpus> stats;
};

struct PinnedAllocator final : c10::Allocator {
  c10::DataPtr allocate(size_t bytes) override {
    std::lock_guard lock(mutex);
    const auto release = [this](void* data) {
      std::lock_guard lock(mutex);
      blocks.erase(data);
      c10::free_cpu(data);
    };
    void* data = c10::alloc_cpu(bytes);
    blocks.insert(data);
    return c10::InefficientStdFunctionContext::makeDataPtr(data, release, c10::kCPU);
  }

  void copy_data(void* to, const void* from, size_t bytes) const override {
    default_copy_data(to, from, bytes);
  }

  std::set<const void*> blocks;
};

inline GpuAllocator& gpuAllocator = *new GpuAllocator;
inline PinnedAllocator& pinnedAllocator = *new PinnedAllocator;

struct Guard final : c10::impl::DeviceGuardImplInterface {
  using Time = std::chrono::steady_clock::time_point;

  c10::DeviceType type() const override { return c10::kCUDA; }
  DeviceIndex deviceCount() const noexcept override { return kGpus; }
  Device getDevice() const override { return {c10::kCUDA, current}; }
  void setDevice(Device device) const override { current = device.index(); }
  void uncheckedSetDevice(Device device) const noexcept override { current = device.index(); }
  Device exchangeDevice(Device device) const override {
    return {c10::kCUDA, std::exchange(current, device.index())};
  }
  void synchronizeDevice(DeviceIndex) const override { waits++; }

  Stream getStream(Device device) const override { return Stream(Stream::DEFAULT, device); }
  Stream getDefaultStream(Device device) const override { return getStream(device); }
  Stream exchangeStream(Stream stream) const override { return stream; }

  void record(void** event, const Stream&, DeviceIndex, c10::EventFlag) const override {
    if (!*event) *event = new Time;
    *static_cast<Time*>(*event) = Time::clock::now();
  }
  void destroyEvent(void* event, DeviceIndex) const noexcept override {
    delete static_cast<Time*>(event);
  }
  void block(void*, const Stream&) const override {}
  bool queryEvent(void*) const override { return true; }
  void synchronizeEvent(void*) const override { waits++; }
  double elapsedTime(void* start, void* end, DeviceIndex) const override {
    const auto elapsed = *static_cast<Time*>(end) - *static_cast<Time*>(start);
    return std::chrono::duration<double, std::milli>(elapsed).count();
  }
};

// They are the CPU's kind of generator, and this list tells them apart. The defaults come first.
inline std::deque<at::Generator>& generators = *new std::deque<at::Generator>{
    at::detail::createCPUGenerator(), at::detail::createCPUGenerator()};

struct Hooks : at::CUDAHooksInterface {
  explicit Hooks(at::CUDAHooksArgs) {}

  void init() const override {}
  bool isBuilt() const override { return true; }
  bool isAvailable() const override { return true; }
  bool hasCUDA() const override { return true; }
  bool hasPrimaryContext(DeviceIndex) const override { return true; }
  DeviceIndex deviceCount() const override { return kGpus; }
  int getNumGPUs() const override { return kGpus; }
  DeviceIndex getCurrentDevice() const override { return current; }

  const at::Generator& getDefaultGenerator(DeviceIndex index) const override {
    return generators.at(index < 0 ? current : index);
  }
  at::Generator getNewGenerator(DeviceIndex) const override {
    return generators.emplace_back(at::detail::createCPUGenerator());
  }

  c10::Allocator* getPinnedMemoryAllocator() const override { return &pinnedAllocator; }
  bool isPinnedPtr(const void* data) const override {
    std::lock_guard lock(mutex);
    return pinnedAllocator.blocks.contains(data);
  }
};

}  // namespace simulated
