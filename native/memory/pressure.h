// Decides when the JavaScript collector should run. It sees only small wrapper objects, so left to
// itself it would let dead tensors fill the machine.
#pragma once

#include <algorithm>
#include <cstdint>

namespace typetorch {

class Pressure {
 public:
  // A GPU fills memory far faster than a CPU, and would stand idle during so many collections.
  static constexpr int64_t kCudaBytesPerByte = 8;

  // Growth is net: a loop that frees what it allocates never causes a collection.
  bool minorDue(int64_t bytes, size_t newHandles) {
    lowestSinceMinor_ = std::min(lowestSinceMinor_, bytes);
    return bytes - lowestSinceMinor_ >= kMinorBudget || newHandles >= kMostNewHandles;
  }

  bool majorDue(int64_t bytes) const { return bytes >= majorLimit_; }

  void afterMinor(int64_t bytes) { lowestSinceMinor_ = bytes; }

  // A major collection costs in proportion to the JavaScript heap, so a large heap spaces them out.
  void afterMajor(int64_t bytes, int64_t jsHeapBytes) {
    lowestSinceMinor_ = bytes;
    majorLimit_ = bytes + std::max({kMajorBudget, bytes / 4, jsHeapBytes});
  }

 private:
  static constexpr int64_t kMinorBudget = 16 << 20;  // reused blocks are then still in cache
  static constexpr size_t kMostNewHandles = 1024;    // and so are small tensors' descriptions
  static constexpr int64_t kMajorBudget = 64 << 20;

  int64_t lowestSinceMinor_ = 0;
  int64_t majorLimit_ = kMajorBudget;
};

}  // namespace typetorch
