// What lib/compile calls. Plans and runs travel as opaque tensors.
#include <c10/core/InferenceMode.h>
#include <torch/csrc/autograd/functions/basic_ops.h>
#include <torch/csrc/autograd/functions/utils.h>
#include <torch/library.h>

#include "compat.h"
#include "compile/frame.h"
#include "compile/pending_grads.h"
#include "compile/remains.h"
#include "compile/trace.h"
#include "opaque.h"

namespace typetorch {
namespace {

using at::Tensor;

struct Run {
  // An input that a result is a view of, as it was during the run.
  struct Viewed {
    int buffer;
    Tensor tensor;
    c10::Storage storage;
    int64_t offset;
  };

  std::shared_ptr<Remains> remains;
  std::vector<Viewed> viewed;
  bool wasInference;
};

// Small runs share a handle, which would otherwise cost more than they do.
struct Page {
  std::vector<Run> runs;
  int64_t bytes = 0;
};

// What JavaScript is told to copy out of a run at once, since a placeholder pins its whole page.
enum CopyOut : int64_t { kNothing, kReturned, kEverything };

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

CopyOut whatToCopyOut(const SharedPlan& plan, bool isPageFull) {
  constexpr int64_t kRunsInUse = 8, kSomePinnedBytes = 32 << 20, kMostPinnedBytes = 96 << 20;
  const int64_t pinned = (plan.use_count() - kRunsInUse) * plan->bytesPerRun;
  if (pinned > kMostPinnedBytes) return kEverything;
  return isPageFull || pinned > kSomePinnedBytes ? kReturned : kNothing;
}

// Returns -1 if the inputs do not suit the plan. Otherwise it is one number, which is cheaper than
// a list: the run's place in the page, a bit for whether the page is full, and two for a CopyOut.
int64_t runPlan(const Tensor& wrappedPlan, const Tensor& wrappedPage, Frame::Values inputs,
                Frame::Values operands) {
  constexpr int64_t kPageBytes = 128 << 10;
  const SharedPlan& plan = Opaque<SharedPlan>::unwrap(wrappedPlan);
  Page& page = Opaque<Page>::unwrap(wrappedPage);
  Run run{Frame::run(plan, inputs, operands), {}, c10::InferenceMode::is_enabled()};
  if (!run.remains) return -1;
  dropOrphanedGrads();
  page.bytes += plan->bytesPerRun;
  for (const Input& input : plan->inputs) {
    if (!plan->buffers[input.buffer].isKept || input.given < 0) continue;
    const Tensor& tensor = inputs[input.given].toTensor();
    run.viewed.push_back({input.buffer, tensor, tensor.storage(), tensor.storage_offset()});
    page.bytes += tensor.storage().nbytes();
  }
  page.runs.push_back(std::move(run));
  const bool isFull = page.bytes >= kPageBytes;
  return (std::ssize(page.runs) - 1) << 3 | isFull << 2 | whatToCopyOut(plan, isFull);
}

void runPlanBoxed(const c10::OperatorHandle&, torch::jit::Stack* stack) {
  const auto given = torch::jit::last(*stack, 4);
  const int64_t outcome =
      runPlan(given[0].toTensor(), given[1].toTensor(), given[2].toListRef(), given[3].toListRef());
  torch::jit::drop(*stack, 4);
  stack->emplace_back(outcome);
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

Tensor materialize(const Tensor& page, int64_t place, int64_t index) {
  const Run& run = Opaque<Page>::unwrap(page).runs.at(place);
  const Result& result = run.remains->plan->results.at(index).value();
  c10::impl::ExcludeDispatchKeyGuard notTraced(c10::DispatchKey::Fake);
  c10::InferenceMode asInTheRun(run.wasInference);
  const auto input = std::ranges::find(run.viewed, result.view.buffer, &Run::Viewed::buffer);
  if (input != run.viewed.end()) return viewOfInput(*input, result);

  Tensor tensor = run.remains->materialize(result.view);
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
  library.def("trace_page", [] { return Opaque<Page>::wrap({}); });
  library.def("run_plan(Tensor plan, Tensor page, Tensor[] inputs, float[] operands) -> int",
              torch::CppFunction::makeFromBoxedFunction<runPlanBoxed>());
}

}  // namespace
}  // namespace typetorch
