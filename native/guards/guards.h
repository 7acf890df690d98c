// Checks for arguments on which libtorch's own kernels crash or never return.
#pragma once

#include "guards/layer.h"

namespace typetorch {

// The checks that this operator needs, or none.
Layer::Kernel guardFor(const c10::FunctionSchema& schema);

}  // namespace typetorch
