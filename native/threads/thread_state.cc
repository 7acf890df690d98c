#include "threads/thread_state.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>

#include <atomic>

#include "guards/guards.h"
#include "guards/layer.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace typetorch {
namespace {

// Node unloads an addon with the last worker that used it, but libtorch keeps pointers into ours.
void pinAddon() {
#ifdef _WIN32
  HMODULE module;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                     reinterpret_cast<LPCWSTR>(&pinAddon), &module);
#else
  Dl_info self;
  if (dladdr(reinterpret_cast<void*>(&pinAddon), &self)) {
    dlopen(self.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
  }
#endif
}

Layer::Kernel supplyGenerator(const c10::FunctionSchema& schema) {
  const auto index = schema.argumentIndexWithName("generator");
  if (!index) return nullptr;
  // A factory has no device in its keys yet, but the operator that fills its result will.
  return [index](const Call& call) {
    c10::IValue& generator = call[*index];
    const bool onCpu = call.keysBelow.highestBackendKey() == c10::BackendComponent::CPUBit;
    if (onCpu && generator.isNone()) generator = threadGenerator();
    call.proceed();
  };
}

at::Generator chooseGenerator() {
  static std::atomic_flag taken;
  if (!taken.test_and_set()) return at::detail::getDefaultCPUGenerator();
  return at::detail::createCPUGenerator(c10::detail::getNonDeterministicRandom());
}

}  // namespace

const at::Generator& threadGenerator() {
  thread_local const at::Generator generator = chooseGenerator();
  return generator;
}

void prepareThread() {
  pinAddon();
  // Both layers exist before any operator runs, since the dispatcher is read without a lock.
  static const Layer& guards = *new Layer(c10::DispatchKey::DeferredInit, guardFor);
  static const Layer& generators =
      *new Layer(c10::DispatchKey::TESTING_ONLY_GenericMode, supplyGenerator);
  guards.enableOnThisThread();
  if (threadGenerator() != at::detail::getDefaultCPUGenerator()) generators.enableOnThisThread();
  // Until it first asks, a thread follows whichever count any other has set last.
  at::get_num_threads();
}

}  // namespace typetorch
