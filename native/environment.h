// Everything that belongs to one JavaScript thread.
#pragma once

#include <deque>

#include "dispatch.h"
#include "errors.h"
#include "handles.h"
#include "memory/allocator.h"
#include "memory/pressure.h"
#include "wire.h"

namespace typetorch {

struct Environment {
  explicit Environment(napi_env env) : handles(env) {}

  int64_t liveBytes() const { return liveCpuBytes() + handles.bytes(); }

  Handles handles;
  Wire wire;
  Pressure pressure;
  WarningCollector warnings;
  std::deque<Operator> operators;
};

}  // namespace typetorch
