// A backward pass for the ordinary case, without the engine's machinery for threads and streams,
// which on small graphs costs as much as the arithmetic. It runs libtorch's own nodes in the
// engine's order, so gradients are the same to the bit.
#pragma once

#include <ATen/core/Tensor.h>

namespace typetorch {

// Accumulates the gradient of a one-element tensor into the leaves. Returns false, having done
// nothing, if the graph needs the engine: it has hooks or custom functions, or leaves the CPU, or
// a pass is under way.
bool trySerialBackward(const at::Tensor& output, bool keepGraph);

}  // namespace typetorch
