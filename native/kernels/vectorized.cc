// CMake compiles this file once for each instruction set, named by CPU_CAPABILITY.
#include "kernels/draw_mask.h"
#include "kernels/multiply.h"
#include "kernels/pointwise.h"
#include "kernels/update.h"

namespace typetorch::CPU_CAPABILITY {

extern const Kernels table;
const Kernels table = {multiply, addProduct, drawMask, pointwise, reduceRows, update};

}  // namespace typetorch::CPU_CAPABILITY
