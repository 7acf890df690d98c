// What lib/compile calls. Plans and runs travel as opaque tensors.
#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/functions/basic_ops.h>
#include <torch/csrc/autograd/functions/utils.h>
#include <torch/library.h>

#include "compat.h"
#include "compile/frame.h"
#include "compile/pending_grads.h"
#include "compile/trace.h"
#include "opaque.h"

namespace typetorch {
namespace {

using at::Tensor;

using SharedPlan = std::shared_ptr<const Plan>;

struct Run {
  // An input that a result is a view of, as it was during the run.
  struct Viewed {
    int buffer;
    Tensor tensor;
    c10::Storage storage;
    int64_t offset;
  };

  std::shared_ptr<Frame> frame;
  std::vector<Viewed> viewed;
  bool wasInference;
};

Trace& activeTrace() {
  TORCH_INTERNAL_ASSERT(Trace::active());
  return *Trace::active();
}

// Returns the plan, or the reason why there is none.
std::tuple<std::optional<Tensor>, std::string> finishTrace(at::TensorList values) {
  try {
    return {Opaque<SharedPlan>::wrap(Trace::finish(values)), ""};
  } catch (const Unplannable& unplannable) {
    return {std::nullopt, unplannable.reason};
  } catch (const c10::Error& error) {
    return {std::nullopt, error.what_without_backtrace()};
  }
}

// Each placeholder that the program holds on to pins its whole frame. Past this much, JavaScript is
// told to copy results out at once.
bool isCrowded(const SharedPlan& plan) {
  constexpr int64_t kMostPinnedBytes = 96 << 20, kFramesInUse = 8;
  return (plan.use_count() - kFramesInUse) * plan->bytesPerFrame > kMostPinnedBytes;
}

// Returns the run, or nothing if the inputs do not suit the plan, and whether it is crowded.
std::tuple<std::optional<Tensor>, bool> runPlan(const Tensor& wrapped, at::TensorList inputs,
                                                at::ArrayRef<double> operands) {
  const SharedPlan& plan = Opaque<SharedPlan>::unwrap(wrapped);
  Run run{Frame::run(plan, inputs, operands), {}, c10::InferenceMode::is_enabled()};
  if (!run.frame) return {};
  dropOrphanedGrads();
  for (const Input& input : plan->inputs) {
    if (!plan->buffers[input.buffer].isKept || input.given < 0) continue;
    const Tensor& tensor = inputs[input.given];
    run.viewed.push_back({input.buffer, tensor, tensor.storage(), tensor.storage_offset()});
  }
  return {Opaque<Run>::wrap(std::move(run)), isCrowded(plan)};
}

// Stands for a graph that backward has used up.
struct SpentGraph final : torch::autograd::Error {
  explicit SpentGraph(std::string name)
      : Error(
            "Trying to backward through the graph a second time: the compiled function that made "
            "this tensor has used its graph"),
        name_(std::move(name)) {}

  std::string name() const override { return name_; }

  std::string name_;
};

Tensor viewOfInput(const Run::Viewed& input, const Result& result) {
  const View& view = result.view;
  if (!input.tensor.storage().is_alias_of(input.storage))
    return tensorOver(input.storage, view, input.offset);
  c10::AutoGradMode gradMode(true);
  const Tensor base = result.gradFn ? input.tensor : input.tensor.detach();
  return base.as_strided(view.sizes, view.strides, input.offset + view.offset);
}

Tensor materialize(const Tensor& wrapped, int64_t index) {
  const Run& run = Opaque<Run>::unwrap(wrapped);
  const Result& result = run.frame->plan().results.at(index).value();
  c10::impl::ExcludeDispatchKeyGuard notTraced(c10::DispatchKey::Fake);
  c10::InferenceMode asInTheRun(run.wasInference);
  const auto input = std::ranges::find(run.viewed, result.view.buffer, &Run::Viewed::buffer);
  if (input != run.viewed.end()) return viewOfInput(*input, result);

  Tensor tensor = run.frame->materialize(result.view);
  if (result.gradFn) torch::autograd::set_history(tensor, makeNode<SpentGraph>(*result.gradFn));
  return tensor;
}

TORCH_LIBRARY_FRAGMENT(typetorch, library) {
  library.def("trace_begin", [] { Trace::begin(); });
  library.def("trace_input", [](const Tensor& tensor) { activeTrace().addInput(tensor); });
  library.def("trace_is_input", [](const Tensor& tensor) { return activeTrace().isInput(tensor); });
  library.def("trace_report", [] { return activeTrace().takeReport(); });
  library.def("trace_finish", finishTrace);
  library.def("trace_end", [] { Trace::end(); });
  library.def("trace_materialize", materialize);
  library.def("run_plan", runPlan);
}

}  // namespace
}  // namespace typetorch
