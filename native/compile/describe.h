// Fingerprints of all that a recording takes for granted. Each is a whole number below 2^53.
#pragma once

#include <ATen/core/Tensor.h>

namespace typetorch {

// Negative if work on this tensor must not be put off: it has hooks or a history, or is not plain
// CPU memory.
double describeTensor(const at::Tensor& tensor);

// The same for the thread's modes.
double describeModes();

// From a tensor's first element to the end of its last.
int64_t spanBytes(const at::Tensor& tensor);

}  // namespace typetorch
