// Gradients that a plan has left to be made on demand. Most are cleared by the next step unread,
// and one that was folded into an update has never been stored.
#pragma once

#include <ATen/core/Tensor.h>

#include <memory>

namespace typetorch {

class Remains;
struct View;

// A tensor's gradient. All code that reads or writes one goes through here.
at::Tensor& gradOf(const at::Tensor& tensor);

// Like gradOf(tensor).reset(), without first making a pending gradient.
void clearGrad(const at::Tensor& tensor);

// Call before libtorch itself may touch any tensor's gradient.
void settleAllGrads();

bool hasPendingGrad(const at::Tensor& tensor);

// `view` must belong to the run's plan.
void setPendingGrad(const at::Tensor& tensor, std::shared_ptr<Remains> remains, const View& view);

// Lets go of the tensors that nothing else refers to.
void dropOrphanedGrads();

}  // namespace typetorch
