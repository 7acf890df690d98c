#include "errors.h"

namespace typetorch {
namespace {

const char* className(const c10::Error& error) {
  if (dynamic_cast<const c10::IndexError*>(&error)) return "IndexError";
  if (dynamic_cast<const c10::ValueError*>(&error)) return "ValueError";
  if (dynamic_cast<const c10::TypeError*>(&error)) return "TypeError";
  if (dynamic_cast<const c10::NotImplementedError*>(&error)) return "NotImplementedError";
  if (dynamic_cast<const c10::OutOfMemoryError*>(&error)) return "OutOfMemoryError";
  return "RuntimeError";
}

}  // namespace

void throwCurrentExceptionInJs(Napi::Env env) {
  try {
    throw;
  } catch (const Napi::Error& error) {
    napi_throw(env, error.Value());
  } catch (const c10::Error& error) {
    napi_throw_error(env, className(error), error.what_without_backtrace());
  } catch (const std::exception& error) {
    napi_throw_error(env, "RuntimeError", error.what());
  } catch (...) {
    napi_throw_error(env, "RuntimeError", "unknown native error");
  }
}

}  // namespace typetorch
