// JavaScript functions that autograd calls, with a list of tensors in and a list out.
// lib/core/dispatch.ts is the other end.
#pragma once

#include <ATen/core/Tensor.h>
#include <napi.h>

#include <memory>
#include <unordered_map>

#include "handles.h"
#include "wire.h"

namespace typetorch {

// A function's number, which keeps the function alive. Destroying one does not touch JavaScript,
// so a graph may die at any time, on any thread.
using Callback = std::shared_ptr<const int64_t>;

class Callbacks {
 public:
  Callbacks(napi_env env, Wire& wire, Handles& handles)
      : env_(env), wire_(wire), handles_(handles) {}
  ~Callbacks();

  // The ones of the JavaScript thread that is running an operator.
  static Callbacks& current();

  // Functions cannot cross the wire: JavaScript offers one, and its next operator takes it.
  void offer(Napi::Function function);
  Callback takeOffered();

  bool has(const Callback& callback) const { return entries_.contains(*callback); }
  void remove(int64_t number) { entries_.erase(number); }
  std::vector<at::Tensor> call(const Callback& callback, at::TensorList arguments);

  // Notes a tensor that JavaScript holds, since a callback may lead back to it.
  void watch(const c10::IValue& value);
  // Lets go of the functions and tensors that are gone from the graphs.
  void prune();
  // A function that refers to a tensor of its own graph would live for ever. Between these two
  // calls, it is held through the tensors that need it, so a collection can take the whole cycle.
  void loosen();
  void tighten();

 private:
  struct Entry {
    std::weak_ptr<const int64_t> callback;
    Napi::FunctionReference function;
  };

  Napi::Env env_;
  Wire& wire_;
  Handles& handles_;
  std::unordered_map<int64_t, Entry> entries_;
  std::unordered_map<const void*,
                     c10::weak_intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>>
      watched_;
  std::vector<int64_t> loosened_;
  Napi::ObjectReference mirror_;
  Callback offered_;
  int64_t count_ = 0;
  int depth_ = 0;
};

}  // namespace typetorch
