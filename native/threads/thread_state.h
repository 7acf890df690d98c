// Gives each JavaScript thread its own copy of what libtorch keeps once for the process.
#pragma once

#include <ATen/core/Generator.h>

namespace typetorch {

// Call before a JavaScript thread's first operator. Further calls change nothing.
void prepareThread();

// The CPU generator that this thread uses where none is given. For the first thread to ask it is
// libtorch's own; kernels that draw numbers themselves must take it from here.
const at::Generator& threadGenerator();

}  // namespace typetorch
