// Generators, devices, threads and the default dtype.
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <ATen/Version.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <c10/core/DefaultDtype.h>
#include <torch/headeronly/version.h>
#include <torch/library.h>

#include "threads/thread_state.h"

namespace typetorch {
namespace {

using at::Generator;

Generator newGenerator(c10::Device device) {
  if (device.is_cpu()) return at::detail::createCPUGenerator();
  return at::globalContext()
      .getAcceleratorHooksInterface(device.type())
      .getNewGenerator(device.index());
}

// libtorch leaves it to the caller to lock a generator.
template <typename Use>
auto locked(Generator generator, Use use) {
  std::lock_guard lock(generator.mutex());
  return use(generator);
}

void seedAllDevices(int64_t seed) {
  if (threadGenerator() == at::detail::getDefaultCPUGenerator()) return at::manual_seed(seed);
  const auto setSeed = [&](Generator& generator) { generator.set_current_seed(seed); };
  locked(threadGenerator(), setSeed);
  for (c10::DeviceIndex index = 0; index < at::detail::getCUDAHooks().deviceCount(); index++) {
    locked(at::globalContext().defaultGenerator({c10::kCUDA, index}), setSeed);
  }
}

// Lets the fuzzer find every operator that the addon defines.
std::vector<std::string> ownSchemas() {
  auto& dispatcher = c10::Dispatcher::singleton();
  std::vector<std::string> schemas;
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    if (name.getNamespace() != "typetorch") continue;
    schemas.push_back(c10::toString(dispatcher.findSchema(name).value().schema()));
  }
  std::ranges::sort(schemas);
  return schemas;
}

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("own_schemas", ownSchemas);
  library.def("manual_seed", seedAllDevices);
  library.def("new_generator", newGenerator);
  library.def("default_generator", [](std::optional<c10::Device> device) -> Generator {
    return device ? at::globalContext().defaultGenerator(*device) : threadGenerator();
  });
  library.def("generator_device", [](const Generator& self) { return self.device().str(); });
  library.def("generator_seed", [](const Generator& self) -> int64_t {
    return locked(self, [](Generator& generator) { return generator.current_seed(); });
  });
  library.def("set_generator_seed", [](const Generator& self, int64_t seed) {
    locked(self, [&](Generator& generator) { generator.set_current_seed(seed); });
  });
  library.def("generator_state", [](const Generator& self) {
    return locked(self, [](Generator& generator) { return generator.get_state(); });
  });
  library.def("set_generator_state", [](const Generator& self, const at::Tensor& state) {
    locked(self, [&](Generator& generator) { generator.set_state(state); });
  });

  library.def("canonical_device", [](std::string name) { return c10::Device(name).str(); });

  library.def("get_num_threads", []() -> int64_t { return at::get_num_threads(); });
  library.def("set_num_threads", [](int64_t count) {
    // OpenMP aborts the process when it cannot start the threads that it was told to use.
    constexpr int64_t kMostThreads = 1024;
    TORCH_CHECK_VALUE(count >= 1 && count <= kMostThreads, "the number of threads must be 1 to ",
                      kMostThreads, ", not ", count);
    at::set_num_threads(count);
  });
  library.def("cpu_capability", [] { return at::get_cpu_capability(); });
  library.def("libtorch_version", []() -> std::string { return TORCH_VERSION; });

  library.def("get_default_dtype",
              [] { return static_cast<int64_t>(c10::get_default_dtype_as_scalartype()); });
  library.def("set_default_dtype", [](at::ScalarType dtype) {
    TORCH_CHECK_TYPE(c10::isFloatingType(dtype), "the default dtype must be a floating point one");
    c10::set_default_dtype(c10::scalarTypeToTypeMeta(dtype));
  });
}

}  // namespace
}  // namespace typetorch
