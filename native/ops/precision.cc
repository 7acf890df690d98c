// Autocast, and the switches for TF32, cuDNN and oneDNN.
#include <ATen/Context.h>
#include <torch/library.h>

// ATen/autocast_mode.h declares these, but includes all of ATen.
namespace at::autocast {
TORCH_API void set_autocast_enabled(DeviceType, bool);
TORCH_API void set_autocast_dtype(DeviceType, ScalarType);
TORCH_API void set_autocast_cache_enabled(bool);
TORCH_API void clear_cache();
}  // namespace at::autocast

namespace typetorch {
namespace {

void setAutocast(bool forCuda, bool enabled, at::ScalarType dtype, bool cacheEnabled) {
  TORCH_CHECK_VALUE(!enabled || dtype == at::kHalf || dtype == at::kBFloat16, "cannot cast to ",
                    dtype);
  const at::DeviceType type = forCuda ? at::kCUDA : at::kCPU;
  at::autocast::set_autocast_enabled(type, enabled);
  if (enabled) at::autocast::set_autocast_dtype(type, dtype);
  at::autocast::set_autocast_cache_enabled(cacheEnabled);
}

struct Switch {
  std::string_view name;
  bool (*get)(const at::Context&);
  void (at::Context::*set)(bool);
};

using at::Context;
constexpr Switch kSwitches[] = {
    {"cuda.matmul.allow_tf32", [](const Context& c) { return c.allowTF32CuBLAS(); },
     &Context::setAllowTF32CuBLAS},
    {"cudnn.allow_tf32", [](const Context& c) { return c.allowTF32CuDNN(); },
     &Context::setAllowTF32CuDNN},
    {"cudnn.enabled", [](const Context& c) { return c.userEnabledCuDNN(); },
     &Context::setUserEnabledCuDNN},
    {"cudnn.benchmark", [](const Context& c) { return c.benchmarkCuDNN(); },
     &Context::setBenchmarkCuDNN},
    {"cudnn.deterministic", [](const Context& c) { return c.deterministicCuDNN(); },
     &Context::setDeterministicCuDNN},
    {"mkldnn.enabled", [](const Context& c) { return c.userEnabledMkldnn(); },
     &Context::setUserEnabledMkldnn},
};

const Switch& switchNamed(std::string_view name) {
  const Switch* found = std::ranges::find(kSwitches, name, &Switch::name);
  TORCH_CHECK_VALUE(found != std::end(kSwitches), "there is no switch ", name);
  return *found;
}

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("set_autocast", setAutocast);
  library.def("clear_autocast_cache", [] { at::autocast::clear_cache(); });

  library.def("get_switch",
              [](std::string name) { return switchNamed(name).get(at::globalContext()); });
  library.def("set_switch", [](std::string name, bool value) {
    (at::globalContext().*switchNamed(name).set)(value);
  });
  library.def("has_cudnn", [] { return at::detail::getCUDAHooks().hasCuDNN(); });
  library.def("get_float32_matmul_precision",
              [] { return static_cast<int64_t>(at::globalContext().float32MatmulPrecision()); });
  library.def("set_float32_matmul_precision", [](int64_t index) {
    at::globalContext().setFloat32MatmulPrecision(
        std::array{"highest", "high", "medium"}.at(index));
  });
}

}  // namespace
}  // namespace typetorch
