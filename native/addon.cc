// The functions that JavaScript calls. lib/binding/addon.ts declares and documents them.
#include <ATen/Parallel.h>

#include <mutex>

#include "compile/describe.h"
#include "cuda/retry.h"
#include "environment.h"
#include "host_data.h"
#include "nn/tuned.h"

namespace typetorch {
namespace {

using Napi::CallbackInfo;

enum Status { kWarned = 1, kWireGrew = 2, kCollectionDue = 4 };

int32_t integerAt(const CallbackInfo& info, size_t index) {
  return info[index].As<Napi::Number>().Int32Value();
}

Napi::Value resolve(Environment& state, const CallbackInfo& info) {
  state.operators.emplace_back(info[0].As<Napi::String>().Utf8Value());
  return Napi::Number::New(info.Env(), state.operators.size() - 1);
}

Napi::Value call(Environment& state, const CallbackInfo& info) {
  const size_t wireCapacity = state.wire.capacity();
  c10::WarningUtils::WarningHandlerGuard collectWarnings(&state.warnings);
  state.operators.at(integerAt(info, 0)).call(state.wire, state.handles);

  int status = 0;
  if (!state.warnings.messages.empty()) status |= kWarned;
  if (state.wire.capacity() != wireCapacity) status |= kWireGrew;
  if (state.pressure.minorDue(state.liveBytes(), state.handles.newCount()))
    status |= kCollectionDue;
  return Napi::Number::New(info.Env(), status);
}

Napi::Value reserveWire(Environment& state, const CallbackInfo& info) {
  return state.wire.reserve(info.Env(), integerAt(info, 0));
}

Napi::Value takeWarnings(Environment& state, const CallbackInfo& info) {
  auto list = Napi::Array::New(info.Env());
  for (const auto& message : std::exchange(state.warnings.messages, {})) {
    list.Set(list.Length(), message);
  }
  return list;
}

Napi::Value setOwner(Environment& state, const CallbackInfo& info) {
  const Handle handle = integerAt(info, 0);
  state.handles.setOwner(handle, info[1]);
  state.callbacks.watch(state.handles.get(handle));
  return {};
}

Napi::Value offerCallback(Environment& state, const CallbackInfo& info) {
  state.callbacks.offer(info[0].As<Napi::Function>());
  return {};
}

Napi::Value owner(Environment& state, const CallbackInfo& info) {
  const Handle handle = integerAt(info, 0);
  if (napi_value alive = state.handles.owner(handle)) return {info.Env(), alive};
  return Napi::Boolean::New(info.Env(), state.handles.get(handle).isTensor());
}

Napi::Value release(Environment& state, const CallbackInfo& info) {
  state.handles.release(integerAt(info, 0));
  return {};
}

Napi::Value tensorDescription(Environment& state, const CallbackInfo& info) {
  return Napi::Number::New(info.Env(),
                           describeTensor(state.handles.get(integerAt(info, 0)).toTensor()));
}

Napi::Value modesDescription(Environment&, const CallbackInfo& info) {
  return Napi::Number::New(info.Env(), describeModes());
}

Napi::Value sweepMinor(Environment& state, const CallbackInfo& info) {
  state.handles.sweep(/*major=*/false);
  state.callbacks.prune();
  state.pressure.afterMinor(state.liveBytes());
  const bool majorDue = state.pressure.majorDue(state.liveBytes());
  if (majorDue) state.callbacks.loosen();
  return Napi::Boolean::New(info.Env(), majorDue);
}

Napi::Value sweepMajor(Environment& state, const CallbackInfo& info) {
  state.callbacks.tighten();
  state.handles.sweep(/*major=*/true);
  state.callbacks.prune();
  state.pressure.afterMajor(state.liveBytes(), info[0].As<Napi::Number>().Int64Value());
  return {};
}

template <bool kIntoTensor>
Napi::Value copyTypedArray(Environment& state, const CallbackInfo& info) {
  const at::Tensor tensor = state.handles.get(integerAt(info, 0)).toTensor();
  copyElements(tensor, info[1].As<Napi::TypedArray>(), kIntoTensor);
  return {};
}

Napi::Value listElements(Environment& state, const CallbackInfo& info) {
  const at::Tensor& tensor = state.handles.get(integerAt(info, 0)).toTensor();
  return Napi::Boolean::New(info.Env(), writeNestedLists(state.wire, tensor));
}

template <Napi::Value (*function)(Environment&, const CallbackInfo&)>
void exportFunction(Napi::Object exports, const char* name, Environment* state) {
  constexpr napi_callback guarded = [](napi_env env, napi_callback_info rawInfo) -> napi_value {
    try {
      const CallbackInfo info(env, rawInfo);
      return function(*static_cast<Environment*>(info.Data()), info);
    } catch (...) {
      throwCurrentExceptionInJs(env);
      return nullptr;
    }
  };
  napi_value created;
  NAPI_THROW_IF_FAILED_VOID(
      exports.Env(),
      napi_create_function(exports.Env(), name, NAPI_AUTO_LENGTH, guarded, state, &created));
  exports.Set(name, created);
}

Napi::Object initialize(Napi::Env env, Napi::Object exports) {
  static std::once_flag processWide;
  std::call_once(processWide, [] {
    installCpuAllocator();
    installTunedKernels();
    installRetries();
  });
  at::init_num_threads();

  auto* state = new Environment(env);
  env.SetInstanceData(state);
  exportFunction<resolve>(exports, "resolve", state);
  exportFunction<call>(exports, "call", state);
  exportFunction<reserveWire>(exports, "reserveWire", state);
  exportFunction<takeWarnings>(exports, "takeWarnings", state);
  exportFunction<setOwner>(exports, "setOwner", state);
  exportFunction<offerCallback>(exports, "offerCallback", state);
  exportFunction<owner>(exports, "owner", state);
  exportFunction<release>(exports, "release", state);
  exportFunction<tensorDescription>(exports, "describeTensor", state);
  exportFunction<modesDescription>(exports, "describeModes", state);
  exportFunction<sweepMinor>(exports, "sweepMinor", state);
  exportFunction<sweepMajor>(exports, "sweepMajor", state);
  exportFunction<listElements>(exports, "listElements", state);
  exportFunction<copyTypedArray<true>>(exports, "copyIntoTensor", state);
  exportFunction<copyTypedArray<false>>(exports, "copyFromTensor", state);
  return exports;
}

}  // namespace

NODE_API_MODULE(typetorch, initialize)

}  // namespace typetorch
