// Follows tensors through a trace by their storage, so that views need no instructions.
#pragma once

#include <unordered_map>

#include "compile/plan.h"

namespace typetorch {

class TracedMemory {
 public:
  explicit TracedMemory(Plan& plan) : plan_(plan) {}

  // Declares a tensor from outside, and its gradient if it has one.
  void addInput(const at::Tensor& tensor);
  // The index of the input that is this very tensor, or -1.
  int findInput(const at::Tensor& tensor) const;
  const at::Tensor& input(int index) const { return inputs_[index].tensor; }
  bool hasChangedVersion(int index) const;

  bool knows(const at::Tensor& tensor) const;
  // Gives the tensor's storage a buffer.
  int add(const at::Tensor& tensor, Buffer buffer);
  // A single value that no kernel made is taken for a constant.
  View viewOf(const at::Tensor& tensor);

 private:
  struct Outside {
    at::Tensor tensor;
    int64_t version;
  };
  // The weak reference stops the address from being reused, yet lets the data be freed.
  struct Allocation {
    c10::weak_intrusive_ptr<c10::StorageImpl> storage;
    int buffer;
  };

  int declare(const at::Tensor& tensor);
  int inputContaining(const at::Tensor& tensor) const;

  Plan& plan_;
  std::vector<Outside> inputs_;
  std::unordered_multimap<const c10::StorageImpl*, int> inputsByStorage_;
  std::unordered_map<const c10::StorageImpl*, Allocation> allocations_;
};

}  // namespace typetorch
