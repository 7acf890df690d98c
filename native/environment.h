// Everything that belongs to one JavaScript thread.
#pragma once

#include <deque>

#include "autograd/callbacks.h"
#include "cuda/devices.h"
#include "dispatch.h"
#include "errors.h"
#include "handles.h"
#include "memory/allocator.h"
#include "memory/pressure.h"
#include "wire.h"

namespace typetorch {

struct Environment {
  explicit Environment(napi_env env) : handles(env), callbacks(env, wire, handles) {}

  int64_t liveBytes() const {
    return liveCpuBytes() + handles.bytes() + liveCudaBytes() / Pressure::kCudaBytesPerByte;
  }

  Handles handles;
  Wire wire;
  Callbacks callbacks;
  Pressure pressure;
  WarningCollector warnings;
  std::deque<Operator> operators;
};

}  // namespace typetorch
