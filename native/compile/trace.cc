#include "compile/trace.h"

#include <torch/csrc/autograd/function.h>
#include <torch/library.h>

#include <map>
#include <unordered_set>

#include "compile/frame.h"
#include "compile/lowering.h"
#include "compile/pending_grads.h"
#include "compile/traced_memory.h"

namespace typetorch {
namespace {

using at::Tensor;
using torch::autograd::Node;
using torch::jit::Stack;
using Argument = KernelCall::Argument;

// An unused key that lies below autograd and above the back ends.
constexpr c10::DispatchKey kTraceKey = c10::DispatchKey::Fake;

// These only call other operators, for which we have kernels of our own.
const std::unordered_set<std::string> kSeenThrough = {
    "aten::sum",         "aten::mean",
    "aten::clone",       "aten::_to_copy",
    "aten::zeros",       "aten::ones",
    "aten::full",        "aten::zeros_like",
    "aten::ones_like",   "aten::new_zeros",
    "aten::mul.Scalar",  "aten::div.Scalar",
    "aten::rsub.Scalar", "aten::rsub.Tensor",
    "aten::div_.Scalar", "aten::binary_cross_entropy_with_logits",
};

bool isSeenThrough(const c10::OperatorHandle& op) {
  using c10::DispatchKey;
  return kSeenThrough.contains(c10::toString(op.operator_name())) ||
         (op.hasKernelForDispatchKey(DispatchKey::CompositeImplicitAutograd) &&
          !op.hasKernelForDispatchKey(DispatchKey::CPU));
}

bool isWritten(const c10::OperatorHandle& op, const c10::Argument& parameter) {
  // Batch normalisation updates its running statistics without declaring it.
  if (op.operator_name().name == "aten::native_batch_norm")
    return parameter.name().starts_with("running_");
  return parameter.alias_info() && parameter.alias_info()->isWrite();
}

bool isWrappedNumber(const c10::IValue& value) {
  return value.isTensor() && value.toTensor().defined() &&
         value.toTensor().unsafeGetTensorImpl()->is_wrapped_number();
}

template <typename Visit>
void forEachNode(Node* root, std::unordered_set<Node*>& seen, const Visit& visit) {
  for (std::vector<Node*> unvisited{root}; !unvisited.empty();) {
    Node* node = unvisited.back();
    unvisited.pop_back();
    if (!node || node->num_outputs() == 0 || !seen.insert(node).second) continue;
    visit(node);
    for (const auto& edge : node->next_edges()) unvisited.push_back(edge.function.get());
  }
}

class Recorder final : public Trace {
 public:
  Recorder() { c10::impl::tls_set_dispatch_key_included(kTraceKey, true); }
  ~Recorder() override { c10::impl::tls_set_dispatch_key_included(kTraceKey, false); }

  void addInput(const Tensor& tensor) override {
    note([&] {
      memory_.addInput(tensor);
      grads_.emplace(memory_.findInput(tensor), gradOf(tensor));
    });
  }

  bool isInput(const Tensor& tensor) override {
    return std::ranges::any_of(
        grads_, [&](const auto& entry) { return entry.second.original.is_same(tensor); });
  }

  void call(const c10::OperatorHandle& op, Stack& stack) override {
    const std::string& name = op.operator_name().name;
    if (name.starts_with("typetorch::trace_")) return op.callBoxed(stack);
    origin_ = name.substr(name.find("::") + 2);
    arguments_ = stack;
    note([&] { declareWrappedNumbers(op); });
    op.callBoxed(stack);
    note([&] {
      if (origin_.ends_with("_step") && (!kernels_.empty() || !stack[0].toListRef().empty())) {
        throw Unplannable{
            "an optimizer made its state, or has parameters that are not dense float32"};
      }
      declareScalars(op, stack);
      for (const KernelCall& kernel : kernels_) lower(*plan_, kernel, origin_);
      if (origin_ == "backward") noteSpentGraph(2);
      if (origin_ == "gradients") noteSpentGraph(3);
      if (origin_ == "backward" || origin_ == "zero_grads" || origin_ == "set_grad") noteGrads();
    });
    kernels_.clear();
    arguments_.clear();
    optionsByGroup_.clear();
  }

  std::vector<double> takeReport() override { return std::exchange(report_, {0}); }

  void addUpdate(const UpdateTensors& tensors, RuleFactory factory, size_t firstOption,
                 size_t count) override {
    note([&] {
      const int64_t numel = tensors.parameter.numel();
      if (numel == 0) throw Unplannable{"a parameter is empty"};
      const int64_t columns = tensors.parameter.dim() > 0 ? tensors.parameter.size(-1) : 1;
      const auto access = [&](const Tensor& tensor) {
        if (!tensor.defined()) return Access();
        const View view = memory_.viewOf(tensor);
        return Access{view.buffer, view.offset, columns, 1};
      };
      const auto& [first, second, third] = tensors.state;
      Stage stage{Stage::Update,
                  numel / columns,
                  columns,
                  access(tensors.parameter),
                  {access(tensors.grad), access(first), access(second), access(third)}};
      stage.factory = factory;
      stage.counter = access(tensors.counter).buffer;
      stage.options = declareOptions(firstOption, count);
      plan_->instructions.push_back(staged(std::move(stage)));
      plan_->instructions.back().origin = origin_;
    });
  }

  void runKernel(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack& stack) {
    keys = keys & c10::DispatchKeySet(c10::DispatchKeySet::FULL_AFTER, kTraceKey);
    if (op.operator_name().name.starts_with("typetorch::") || isSeenThrough(op)) {
      return op.redispatchBoxed(keys, &stack);
    }
    c10::impl::ExcludeDispatchKeyGuard notNested(kTraceKey);
    if (op.hasTag(at::Tag::data_dependent_output) || op.hasTag(at::Tag::dynamic_output_shape)) {
      report_[0] = true;
      failure_ = origin_ + " reads a tensor's values";
    }
    const auto& parameters = op.schema().arguments();
    const size_t base = stack.size() - parameters.size();
    KernelCall kernel{op};
    note([&] {
      for (size_t i = 0; i < parameters.size(); i++) {
        kernel.arguments.push_back(describeArgument(stack[base + i]));
        kernel.arguments.back().isWritten = isWritten(op, parameters[i]);
        if (parameters[i].is_out()) throw Unplannable{origin_ + " writes to an `out` tensor"};
      }
    });
    op.redispatchBoxed(keys, &stack);
    note([&] { addKernel(std::move(kernel), at::ArrayRef(stack).slice(base)); });
  }

  std::shared_ptr<const Plan> finish(at::TensorList values) {
    if (failure_) throw Unplannable{*failure_};
    c10::impl::ExcludeDispatchKeyGuard notTraced(kTraceKey);
    for (const Tensor& value : values) {
      plan_->results.push_back(memory_.findInput(value) < 0 ? std::optional(resultFor(value))
                                                            : std::nullopt);
    }
    for (const auto& [input, grad] : grads_) {
      const Tensor& current = memory_.input(input).grad();
      if (!current.defined() || current.is_same(grad.original)) continue;
      const View view = keep(current);
      if (current.requires_grad() || plan_->buffers[view.buffer].kind == Buffer::Input) {
        throw Unplannable{"a gradient has a graph of its own, or is an input"};
      }
      plan_->grads.emplace_back(input, view);
    }
    for (size_t i = 0; i < plan_->inputs.size(); i++)
      plan_->inputs[i].bumpsVersion = memory_.hasChangedVersion(i);
    plan_->endsWithGradEnabled = c10::GradMode::is_enabled();
    checkWrites();
    optimize(*plan_);
    return plan_;
  }

 private:
  struct Grad {
    explicit Grad(const Tensor& grad) : original(grad), isCleared(!grad.defined()) {}
    Tensor original;
    bool isCleared;
  };

  // The eager run must go on whatever becomes of the plan.
  template <typename Work>
  void note(const Work& work) {
    c10::impl::ExcludeDispatchKeyGuard notTraced(kTraceKey);
    try {
      if (!failure_) work();
    } catch (const Unplannable& unplannable) {
      failure_ = unplannable.reason;
    }
  }

  int addOperand(int64_t argument, int64_t item = -1, bool keepsZero = false) {
    const c10::IValue& given = arguments_[argument];
    const double value = item >= 0          ? given.toDoubleList().get(item)
                         : given.isTensor() ? given.toTensor().item<double>()
                                            : given.toScalar().toDouble();
    report_.insert(report_.end(), {double(argument), double(item), value, double(keepsZero)});
    return plan_->operandCount++;
  }

  // Only beside floating point tensors are 2 and 2.5 alike to type promotion.
  bool hasOnlyFloatTensors() const {
    const auto isReal = [](const c10::IValue& value) {
      return value.isTensor() && !isWrappedNumber(value);
    };
    return std::ranges::any_of(arguments_, isReal) &&
           std::ranges::all_of(arguments_, [&](const c10::IValue& value) {
             return !isReal(value) || value.toTensor().dtype() == at::kFloat ||
                    value.toTensor().dtype() == at::kDouble;
           });
  }

  // A number in a tensor's place can be followed wherever autograd takes it.
  void declareWrappedNumbers(const c10::OperatorHandle& op) {
    if (!op.operator_name().name.starts_with("aten::") || !hasOnlyFloatTensors()) return;
    for (size_t i = 0; i < arguments_.size(); i++) {
      if (!isWrappedNumber(arguments_[i]) || arguments_[i].toTensor().dtype() == at::kBool)
        continue;
      memory_.add(arguments_[i].toTensor(), {Buffer::Operand, 0, addOperand(i)});
    }
  }

  // Any other number can vary only if it went straight to one kernel, and into no graph.
  void declareScalars(const c10::OperatorHandle& op, const Stack& results) {
    const auto hasGraph = [](const c10::IValue& value) {
      return !value.isTensor() || value.toTensor().grad_fn();
    };
    if (kernels_.size() != 1 || kernels_[0].op != op || !hasOnlyFloatTensors() ||
        std::ranges::any_of(results, hasGraph))
      return;
    if (!op.hasTag(at::Tag::pointwise) && origin_ != "fill_") return;
    for (size_t i = 0; i < arguments_.size(); i++) {
      const bool isScalar = op.schema().arguments()[i].type()->kind() == c10::TypeKind::NumberType;
      const bool isNumber = arguments_[i].isDouble() || arguments_[i].isInt();
      // The exponent chooses the kernel.
      if (isScalar && isNumber && !origin_.starts_with("pow"))
        kernels_[0].arguments[i].operand = addOperand(i);
    }
  }

  // A zero can decide which state exists, as SGD's momentum does, but never the learning rate's.
  std::vector<Number> declareOptions(size_t first, size_t count) {
    std::vector<Number>& options = optionsByGroup_[first];
    if (!options.empty()) return options;
    for (size_t i = 0; i < count; i++)
      options.push_back({0, addOperand(1, first + i, /*keepsZero=*/i > 0)});
    return options;
  }

  Argument describeArgument(const c10::IValue& value) {
    if (value.isTensor() && !value.toTensor().defined()) return {};
    if (value.isTensor()) return {Argument::Tensor, {}, {memory_.viewOf(value.toTensor())}};
    if (!value.isTensorList() && !value.isOptionalTensorList()) return {Argument::Value, value};
    Argument list{value.isTensorList() ? Argument::Tensors : Argument::OptionalTensors};
    for (const c10::IValue& item : value.toListRef()) {
      const bool isTensor = item.isTensor() && item.toTensor().defined();
      list.views.push_back(isTensor ? std::optional(memory_.viewOf(item.toTensor()))
                                    : std::nullopt);
    }
    return list;
  }

  void addKernel(KernelCall kernel, at::ArrayRef<c10::IValue> results) {
    const auto add = [&](const c10::IValue& result) {
      if (!result.isTensor() || !result.toTensor().defined()) return kernel.results.push_back({});
      const Tensor& tensor = result.toTensor();
      if (!memory_.knows(tensor))
        kernel.newBuffers.push_back(memory_.add(tensor, {Buffer::Planned}));
      kernel.results.push_back(memory_.viewOf(tensor));
    };
    for (const c10::IValue& result : results) {
      result.isList() ? void(std::ranges::for_each(result.toListRef(), add)) : add(result);
    }

    const bool writes = std::ranges::any_of(kernel.arguments, &Argument::isWritten);
    const bool onlyAllocates = kernel.op.operator_name().name.find("empty") != std::string::npos;
    const bool onlyViews = !writes && kernel.newBuffers.empty();
    if (kernel.op.hasTag(at::Tag::inplace_view)) {
      if (origin_ != "backward" || kernel.op.operator_name().name.starts_with("aten::resize")) {
        throw Unplannable{origin_ + " reshapes a tensor in place"};
      }
    } else if (!onlyAllocates && !onlyViews) {
      kernels_.push_back(std::move(kernel));
    }
  }

  // `retain_graph` is at this argument, and `create_graph` at the next.
  void noteSpentGraph(size_t retainAt) {
    if (arguments_[retainAt].toOptional<bool>().value_or(arguments_[retainAt + 1].toBool())) return;
    for (const Tensor& output : arguments_[0].toTensorVector()) {
      spentRoots_.push_back(output);
      forEachNode(output.grad_fn().get(), spent_, [](Node*) {});
    }
  }

  void noteGrads() {
    for (auto& [input, grad] : grads_) {
      if (grad.isCleared || memory_.input(input).grad().is_same(grad.original)) continue;
      grad.isCleared = true;
      const auto clear = [index = input](Frame& frame) { clearGrad(frame.input(index)); };
      plan_->instructions.push_back({origin_, {}, {}, /*hasEffect=*/true, clear});
    }
  }

  View keep(const Tensor& tensor) {
    const View view = memory_.viewOf(tensor);
    plan_->buffers[view.buffer].isKept = true;
    return view;
  }

  // A plan builds no graph, so it suits only results whose graph backward has used up.
  Result resultFor(const Tensor& value) {
    Result result{keep(value)};
    const Buffer& buffer = plan_->buffers[result.view.buffer];
    if (buffer.kind == Buffer::Operand) throw Unplannable{"a number was returned as a tensor"};
    if (!value.requires_grad()) return result;
    if (buffer.kind == Buffer::Input) return {result.view, ""};
    bool reachesSpent = spent_.contains(value.grad_fn().get());
    std::unordered_set<Node*> seen;
    if (!reachesSpent)
      forEachNode(value.grad_fn().get(), seen,
                  [&](Node* node) { reachesSpent |= spent_.contains(node); });
    if (!reachesSpent)
      throw Unplannable{"a result has a graph that backward has not used; try no_grad"};
    return {result.view, value.grad_fn()->name()};
  }

  void checkWrites() const {
    std::vector<bool> isSet;
    for (const Buffer& buffer : plan_->buffers) isSet.push_back(buffer.kind < Buffer::Planned);
    for (const Instruction& instruction : plan_->instructions) {
      for (const int buffer : instruction.writes) {
        const Buffer::Kind kind = plan_->buffers[buffer].kind;
        if (kind == Buffer::Constant || kind == Buffer::Operand)
          throw Unplannable{"a constant was changed"};
        isSet[buffer] = true;
      }
      for (const int buffer : instruction.reads) {
        if (!isSet[buffer])
          throw Unplannable{instruction.origin + " reads memory that nothing wrote"};
      }
    }
    for (size_t buffer = 0; buffer < isSet.size(); buffer++) {
      if (plan_->buffers[buffer].isKept && !isSet[buffer])
        throw Unplannable{"a result was never written"};
    }
  }

  std::shared_ptr<Plan> plan_ = std::make_shared<Plan>();
  TracedMemory memory_{*plan_};
  std::optional<std::string> failure_;
  std::map<int, Grad> grads_;
  std::vector<Tensor> spentRoots_;  // keep the nodes below alive
  std::unordered_set<Node*> spent_;

  // Of the call under way.
  std::string origin_;
  Stack arguments_;
  std::vector<KernelCall> kernels_;
  std::map<size_t, std::vector<Number>> optionsByGroup_;
  std::vector<double> report_{0};
};

thread_local std::unique_ptr<Recorder> recorder;

void traceKernel(const c10::OperatorHandle& op, c10::DispatchKeySet keys, Stack* stack) {
  recorder->runKernel(op, keys, *stack);
}

TORCH_LIBRARY_IMPL(_, Fake, library) {
  library.fallback(torch::CppFunction::makeFromBoxedFunction<traceKernel>());
}

}  // namespace

Trace* Trace::active() {
  return recorder.get();
}

void Trace::begin() {
  recorder.reset();
  recorder = std::make_unique<Recorder>();
}

std::shared_ptr<const Plan> Trace::finish(at::TensorList values) {
  TORCH_INTERNAL_ASSERT(recorder);
  return recorder->finish(values);
}

void Trace::end() {
  recorder.reset();
}

}  // namespace typetorch
