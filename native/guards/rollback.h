// libtorch gives a tensor its new shape before it grows the storage. If that fails, the tensor is
// left larger than its memory, and its next use crashes.
#pragma once

#include "guards/layer.h"

namespace typetorch {

// True of resize_ and its like, and of every operator with an `out`.
bool mayResize(const c10::FunctionSchema& schema);

// If the operator throws, the tensors that it writes to get their shapes back.
void proceedOrRollBack(const Call& call);

}  // namespace typetorch
