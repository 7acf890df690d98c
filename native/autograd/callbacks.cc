#include "autograd/callbacks.h"

#include <c10/util/ScopeExit.h>

#include "autograd/mirror.h"
#include "values.h"

namespace typetorch {
namespace {

// At 60 nested passes the engine moves to a new thread, where JavaScript cannot be called.
constexpr int kDeepestNesting = 50;

thread_local Callbacks* currentCallbacks = nullptr;

}  // namespace

Callbacks::~Callbacks() {
  if (currentCallbacks == this) currentCallbacks = nullptr;
}

Callbacks& Callbacks::current() {
  TORCH_CHECK(currentCallbacks, "a hook or an autograd.Function ran outside JavaScript's thread");
  return *currentCallbacks;
}

void Callbacks::offer(Napi::Function function) {
  currentCallbacks = this;
  offered_ = std::make_shared<const int64_t>(++count_);
  entries_.emplace(count_, Entry{offered_, Napi::Persistent(function)});
}

Callback Callbacks::takeOffered() {
  TORCH_INTERNAL_ASSERT(offered_);
  return std::move(offered_);
}

std::vector<at::Tensor> Callbacks::call(const Callback& callback, at::TensorList arguments) {
  TORCH_CHECK(depth_ < kDeepestNesting, "backward passes may be nested at most ", kDeepestNesting,
              " deep");
  depth_++;
  const auto leave = c10::make_scope_exit([&] { depth_--; });
  const Napi::HandleScope scope(env_);

  // The operator that is running has read all of its arguments, so the wire is free.
  wire_.rewind();
  wire_.write(Tag::List, arguments.size());
  for (const at::Tensor& argument : arguments) writeResult(wire_, handles_, argument);
  napi_value succeeded;
  const napi_status status = napi_call_function(
      env_, env_.Undefined(), entries_.at(*callback).function.Value(), 0, nullptr, &succeeded);
  TORCH_CHECK(status == napi_ok && Napi::Boolean(env_, succeeded).Value(), "a callback failed");

  wire_.rewind();
  std::vector<at::Tensor> results(static_cast<size_t>(wire_.read().number));
  for (at::Tensor& result : results) {
    const auto [tag, number] = wire_.read();
    if (tag == Tag::Handle) result = handles_.get(static_cast<Handle>(number)).toTensor();
  }
  return results;
}

void Callbacks::watch(const c10::IValue& value) {
  if (entries_.empty() || !value.isTensor() || !value.toTensor().requires_grad()) return;
  watched_.try_emplace(value.internalToPointer(), value.toTensor().getIntrusivePtr());
}

void Callbacks::prune() {
  std::erase_if(entries_, [](const auto& item) { return item.second.callback.expired(); });
  std::erase_if(watched_,
                [&](const auto& item) { return entries_.empty() || item.second.expired(); });
}

void Callbacks::loosen() {
  if (entries_.empty()) return;
  std::vector<Handle> held;
  for (const auto& [address, tensor] : watched_) {
    if (auto alive = tensor.lock()) held.push_back(handles_.intern(at::Tensor(alive)).first);
  }
  mirror_ = Napi::Persistent(mirrorGraphs(env_, handles_, held, [&](const Callback& callback) {
    if (!has(callback)) return env_.Undefined();
    loosened_.push_back(*callback);
    Napi::FunctionReference& function = entries_.at(*callback).function;
    const Napi::Value value = function.Value();
    function.Unref();
    return value;
  }));
}

void Callbacks::tighten() {
  for (const int64_t number : std::exchange(loosened_, {})) {
    Napi::FunctionReference& function = entries_.at(number).function;
    if (function.Value().IsEmpty()) {
      remove(number);
    } else {
      function.Ref();
    }
  }
  mirror_.Reset();
}

}  // namespace typetorch
