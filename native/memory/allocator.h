// The CPU allocator: counts live bytes for the collector and keeps freed blocks for reuse.
#pragma once

#include <cstdint>

namespace typetorch {

void installCpuAllocator();

// Bytes held by CPU tensors in the whole process, including those only a graph refers to.
int64_t liveCpuBytes();

}  // namespace typetorch
