#include "cuda/retry.h"

#include "cuda/devices.h"
#include "guards/layer.h"
#include "memory/allocator.h"

namespace typetorch {
namespace {

const Layer* retries = nullptr;

bool isSafeToRepeat(const c10::FunctionSchema& schema) {
  // The guards, which lie below, undo a failed one.
  if (schema.name() == "aten::resize_") return true;
  const auto op = c10::Dispatcher::singleton().findSchema(schema.operator_name()).value();
  // Normalisation updates its running statistics without declaring it.
  const auto mayChange = [](const c10::Argument& argument) {
    return argument.alias_info() || argument.name().starts_with("running_");
  };
  return op.hasKernelForDispatchKey(c10::DispatchKey::CUDA) &&
         !op.hasTag(at::Tag::nondeterministic_seeded) &&
         std::ranges::none_of(schema.arguments(), mayChange);
}

void proceedOrRetry(const Call& call) {
  const size_t first = call.stack.size() - call.schema.arguments().size();
  const c10::SmallVector<c10::IValue, 8> arguments(call.stack.begin() + first, call.stack.end());
  try {
    return call.proceed();
  } catch (const c10::OutOfMemoryError&) {
    if (!reclaimMemory()) throw;
  }
  call.stack.resize(first);
  call.stack.insert(call.stack.end(), arguments.begin(), arguments.end());
  call.proceed();
}

}  // namespace

void installRetries() {
  if (!isCudaBuilt()) return;
  retries = new Layer(c10::DispatchKey::TESTING_ONLY_GenericWrapper,
                      [](const c10::FunctionSchema& schema) -> Layer::Kernel {
                        return isSafeToRepeat(schema) ? proceedOrRetry : nullptr;
                      });
}

void retryOnThisThread() {
  retries->enableOnThisThread();
}

}  // namespace typetorch
