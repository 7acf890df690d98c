// The parts of a graph that call JavaScript.
#pragma once

#include <memory>
#include <vector>

#include "compat.h"

namespace typetorch {

// A base of each such part, by which its callbacks are found. See callbacks.h.
struct CallbackHolder {
  std::vector<std::shared_ptr<const int64_t>> callbacks;
};

// Whether the node is the backward step of an autograd.Function.
bool isCustomFunction(const torch::autograd::Node& node);

// Whether a post-accumulate hook is running. libtorch holds its leaf's lock meanwhile.
bool isAccumulating();

}  // namespace typetorch
