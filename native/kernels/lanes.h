#pragma once

#include <ATen/cpu/vec/functional.h>
#include <ATen/cpu/vec/vec.h>

namespace typetorch::CPU_CAPABILITY {

using Vec = at::vec::Vectorized<float>;
constexpr int64_t kLanes = Vec::size();

// Calls body(index, lanes) over `count` elements. `lanes` is a constant in all calls but the last.
template <typename Body>
C10_ALWAYS_INLINE void forEachVector(int64_t count, const Body& body) {
  int64_t index = 0;
  for (; index + kLanes <= count; index += kLanes) body(index, kLanes);
  if (index < count) body(index, count - index);
}

}  // namespace typetorch::CPU_CAPABILITY
