#include "autograd/serial_pass.h"

#include <ATen/ScalarOps.h>
#include <c10/util/flat_hash_map.h>
#include <torch/csrc/autograd/engine.h>

#include <queue>

#include "autograd/holders.h"

namespace typetorch {
namespace {

using at::Tensor;
using namespace torch::autograd;

bool needsEngine(Node& node) {
  return !node.device().is_cpu() || !node.pre_hooks().empty() || !node.post_hooks().empty() ||
         !node.tensor_pre_hooks().empty() || !node.retains_grad_hooks().empty() ||
         node.tensor_post_acc_grad_hooks() || isCustomFunction(node);
}

bool canOverwrite(const Tensor& grad) {
  return grad.use_count() == 1 && grad.has_storage() && grad.storage().use_count() == 1 &&
         grad.is_non_overlapping_and_dense() && !grad._is_zerotensor();
}

void accumulate(Tensor& sum, Tensor grad) {
  if (!sum.defined()) {
    sum = std::move(grad);
  } else if (canOverwrite(sum)) {
    sum.add_(grad);
  } else {
    sum = sum.add(grad);
  }
}

class SerialPass {
 public:
  // Counts the edges into each node.
  bool plan(Node* root) {
    pending_.reserve(32);
    pending_[root];
    for (std::vector<Node*> unvisited{root}; !unvisited.empty();) {
      Node* node = unvisited.back();
      unvisited.pop_back();
      if (needsEngine(*node)) return false;
      for (const Edge& edge : node->next_edges()) {
        if (edge.is_valid() && pending_[edge.function.get()].edges++ == 0) {
          unvisited.push_back(edge.function.get());
        }
      }
    }
    return true;
  }

  void run(const Edge& root, Tensor seed, bool keepGraph) {
    pending_[root.function.get()].edges = 1;
    deliver(root, std::move(seed));
    while (!ready_.empty()) {
      Node& node = *ready_.top();
      ready_.pop();
      if (!keepGraph) node.will_release_variables();
      variable_list grads = node(std::move(pending_[&node].grads));
      pending_.erase(&node);
      validate_outputs(node.next_edges(), grads, [&](const std::string& problem) {
        return "Function " + node.name() + " returned an " + problem;
      });
      if (!keepGraph) node.release_variables();
      for (size_t i = 0; i < grads.size(); i++) deliver(node.next_edge(i), std::move(grads[i]));
    }
  }

 private:
  struct Pending {
    int edges = 0;
    variable_list grads;
  };

  struct RunsLater {
    bool operator()(Node* a, Node* b) const { return a->sequence_nr() < b->sequence_nr(); }
  };

  void deliver(const Edge& edge, Tensor grad) {
    if (!edge.is_valid()) return;
    Pending& pending = pending_[edge.function.get()];
    pending.grads.resize(edge.function->num_inputs());
    if (grad.defined()) accumulate(pending.grads.at(edge.input_nr), std::move(grad));
    if (--pending.edges == 0) ready_.push(edge.function.get());
  }

  ska::flat_hash_map<Node*, Pending> pending_;
  std::priority_queue<Node*, std::vector<Node*>, RunsLater> ready_;
};

}  // namespace

bool trySerialBackward(const Tensor& output, bool keepGraph) {
  const bool isOrdinary = output.grad_fn() && output.numel() == 1 && output.is_cpu() &&
                          output.is_floating_point() && !AnomalyMode::is_enabled() &&
                          !c10::InferenceMode::is_enabled() && get_current_graph_task_id() < 0;
  if (!isOrdinary) return false;
  const Edge root = impl::gradient_edge(output);
  const InputMetadata& expected = root.function->input_metadata(root.input_nr);
  SerialPass pass;
  if (expected.dtype() != output.dtype() || !expected.is_same_shape(output) ||
      !pass.plan(root.function.get())) {
    return false;
  }

  Tensor seed = at::detail::scalar_tensor_static(1, output.scalar_type(), at::kCPU);
  seed.unsafeGetTensorImpl()->set_sizes_contiguous(output.sizes());
  at::NoGradGuard noGrad;
  pass.run(root, std::move(seed), keepGraph);
  return true;
}

}  // namespace typetorch
