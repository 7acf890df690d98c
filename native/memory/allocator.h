// The CPU allocator: counts live bytes for the collector and keeps freed blocks for reuse.
#pragma once

#include <cstdint>
#include <functional>

namespace typetorch {

void installCpuAllocator();

// Bytes held by the CPU tensors that this thread made, including those only a graph refers to.
int64_t liveCpuBytes();

// Sets what this thread does to free memory before it tries a failed allocation once more.
void onAllocationFailure(std::function<void()> handler);

// Does that. Returns false on a thread that has set nothing.
bool reclaimMemory();

}  // namespace typetorch
