#include "memory/allocator.h"

#include <c10/core/CPUAllocator.h>
#include <c10/core/alignment.h>
#include <c10/core/impl/alloc_cpu.h>

#include <array>
#include <atomic>
#include <bit>
#include <mutex>

namespace typetorch {
namespace {

// A collection frees blocks in bursts. malloc would hand a burst back to the system, and the next
// results would fault every page in again.
constexpr size_t kCacheBytes = 64 << 20;
#ifdef __SANITIZE_ADDRESS__
constexpr size_t kLargestCachedBlock = 0;  // reuse and rounding up would hide faults
#else
constexpr size_t kLargestCachedBlock = kCacheBytes / 2;
#endif
constexpr int kClassBits = 3;  // eight sizes per doubling waste at most an eighth

using ByteCount = std::atomic<int64_t>;

struct alignas(c10::gAlignment) Header {
  size_t capacity;
  ByteCount* countedIn;
  Header* nextFree;
};

int classShift(size_t bytes) {
  return std::bit_width(bytes - 1) - 1 - kClassBits;
}

size_t capacityFor(size_t bytes) {
  if (bytes > kLargestCachedBlock) return bytes;
  bytes = std::max(bytes, sizeof(Header));
  const int shift = classShift(bytes);
  return (((bytes - 1) >> shift) + 1) << shift;
}

class BlockCache {
 public:
  Header* take(size_t capacity) {
    if (capacity > kLargestCachedBlock) return nullptr;
    std::lock_guard lock(mutex_);
    Header*& list = listFor(capacity);
    Header* block = list;
    if (block) {
      list = block->nextFree;
      cachedBytes_ -= capacity + sizeof(Header);
    }
    return block;
  }

  void put(Header* block) {
    if (block->capacity > kLargestCachedBlock) return c10::free_cpu(block);
    std::lock_guard lock(mutex_);
    // Starting afresh also drops the sizes that the program no longer asks for.
    if (cachedBytes_ + block->capacity > kCacheBytes) clear();
    block->nextFree = std::exchange(listFor(block->capacity), block);
    cachedBytes_ += block->capacity + sizeof(Header);
  }

  void releaseAll() {
    std::lock_guard lock(mutex_);
    clear();
  }

 private:
  Header*& listFor(size_t capacity) {
    const int shift = classShift(capacity);
    return lists_[(shift << kClassBits) + ((capacity - 1) >> shift)];
  }

  void clear() {
    for (Header*& list : lists_) {
      while (list) c10::free_cpu(std::exchange(list, list->nextFree));
    }
    cachedBytes_ = 0;
  }

  std::mutex mutex_;
  std::array<Header*, (std::bit_width(kCacheBytes) << kClassBits)> lists_{};
  size_t cachedBytes_ = 0;
};

// Never destroyed: libtorch's static tensors are freed after ours would be.
BlockCache& cache = *new BlockCache;

thread_local std::function<void()> reclaim;

// Each thread collects for itself, so each counts for itself. A block can outlive the thread that
// made it, so the count is never destroyed.
ByteCount& threadBytes() {
  thread_local ByteCount* count = nullptr;
  if (!count) count = new ByteCount(0);
  return *count;
}

Header* newBlock(size_t capacity) {
  const auto attempt = [&] {
    return new (c10::alloc_cpu(sizeof(Header) + capacity)) Header{capacity, nullptr, nullptr};
  };
  try {
    return attempt();
  } catch (const c10::Error&) {
    // A full collection is wasted on a request that dwarfs all it could free.
    constexpr size_t kHopelessRatio = 1024;
    if (capacity / kHopelessRatio <= static_cast<size_t>(liveCpuBytes())) reclaimMemory();
    cache.releaseAll();
  }
  try {
    return attempt();
  } catch (const c10::Error&) {
    TORCH_CHECK_WITH(OutOfMemoryError, false, "out of memory: cannot allocate ", capacity,
                     " bytes");
  }
}

void release(void* data) {
  if (!data) return;
  Header* block = static_cast<Header*>(data) - 1;
  block->countedIn->fetch_sub(block->capacity, std::memory_order_relaxed);
  cache.put(block);
}

class CountingAllocator final : public c10::Allocator {
 public:
  c10::DataPtr allocate(size_t bytes) override {
    if (bytes == 0) return {nullptr, nullptr, release, c10::kCPU};
    TORCH_CHECK(bytes < (size_t{1} << 62), "out of memory: cannot allocate ", bytes, " bytes");
    const size_t capacity = capacityFor(bytes);
    Header* block = cache.take(capacity);
    if (!block) block = newBlock(capacity);
    block->countedIn = &threadBytes();
    block->countedIn->fetch_add(capacity, std::memory_order_relaxed);
    return {block + 1, block + 1, release, c10::kCPU};
  }

  c10::DeleterFnPtr raw_deleter() const override { return release; }

  void copy_data(void* to, const void* from, size_t bytes) const override {
    default_copy_data(to, from, bytes);
  }
};

}  // namespace

void installCpuAllocator() {
  c10::SetCPUAllocator(new CountingAllocator, /*priority=*/1);
}

int64_t liveCpuBytes() {
  return threadBytes().load(std::memory_order_relaxed);
}

void onAllocationFailure(std::function<void()> handler) {
  reclaim = std::move(handler);
}

bool reclaimMemory() {
  if (reclaim) reclaim();
  return reclaim != nullptr;
}

}  // namespace typetorch
