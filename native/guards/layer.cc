#include "guards/layer.h"

namespace typetorch {
namespace {

class Boxed final : public c10::OperatorKernel {
 public:
  Boxed(c10::DispatchKey key, Layer::Kernel kernel)
      : below_(c10::DispatchKeySet::FULL_AFTER, key), kernel_(std::move(kernel)) {}

  void operator()(const c10::OperatorHandle& op, c10::DispatchKeySet keys,
                  torch::jit::Stack* stack) {
    kernel_({op, op.schema(), keys & below_, *stack});
  }

 private:
  c10::DispatchKeySet below_;
  Layer::Kernel kernel_;
};

}  // namespace

Layer::Layer(c10::DispatchKey key, const std::function<Kernel(const c10::FunctionSchema&)>& choose)
    : key_(key),
      fallback_(torch::Library::IMPL, "_", key, __FILE__, __LINE__),
      operators_(torch::Library::IMPL, "aten", key, __FILE__, __LINE__) {
  fallback_.fallback(torch::CppFunction::makeFallthrough());
  auto& dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    const auto op = dispatcher.findSchema(name);
    if (!op || name.getNamespace() != "aten") continue;
    if (Kernel kernel = choose(op->schema())) {
      auto boxed = std::make_unique<Boxed>(key, std::move(kernel));
      operators_.impl(c10::toString(name).c_str(),
                      torch::CppFunction::makeFromBoxedFunctor(std::move(boxed)));
    }
  }
}

void Layer::enableOnThisThread() const {
  c10::impl::tls_set_dispatch_key_included(key_, true);
}

}  // namespace typetorch
