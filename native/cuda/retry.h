// When a GPU runs out of memory, collects the dead tensors and runs the failed kernel again.
//
// libtorch's CUDA allocator has no hook for this, and a whole call cannot be repeated: a backward
// pass or an optimizer's step may be half done. So a layer of the dispatcher repeats single kernels
// that change nothing. The others mostly allocate through `empty`, which is one of them.
#pragma once

namespace typetorch {

// Call once, before any operator runs. With a CPU libtorch it does nothing.
void installRetries();

void retryOnThisThread();

}  // namespace typetorch
