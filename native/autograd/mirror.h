// Shows JavaScript's collector which tensors need which callbacks.
#pragma once

#include <functional>

#include "autograd/callbacks.h"

namespace typetorch {

// Copies the shape of the graphs behind `held` into JavaScript arrays, with `functionOf` each
// callback in its place. While the result lives, a function is reachable from the owner of every
// handle whose graph contains it. A part of a graph with more references than the walk finds is
// in use elsewhere, and its functions are reachable from the result itself.
Napi::Object mirrorGraphs(Napi::Env env, Handles& handles, const std::vector<Handle>& held,
                          const std::function<Napi::Value(const Callback&)>& functionOf);

}  // namespace typetorch
