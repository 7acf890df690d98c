// Which devices a thread uses. All of native/cuda goes through libtorch's device-generic
// interfaces, so it needs no CUDA header and builds against a CPU libtorch too.
#pragma once

#include <c10/core/Device.h>

#include <cstdint>

namespace typetorch {

bool isCudaBuilt();

// Why no GPU can be used and what to do about it, or an empty string if one can.
std::string whyNoCuda();

// Throws unless tensors can be put on the device. Every device that JavaScript names passes here,
// so the GPUs that have not are never touched.
void useDevice(c10::Device device);

// The index of a GPU that is in use, where `cuda` alone means the current one.
c10::DeviceIndex indexOfGpu(c10::Device device);

// Bytes held on the GPUs that this thread uses, including those only a graph refers to.
int64_t liveCudaBytes();

}  // namespace typetorch
