#include "compile/frame.h"
#include "compile/lowering.h"

namespace typetorch {
namespace {

using Argument = KernelCall::Argument;

template <typename Item>
c10::List<Item> borrowAll(const Frame& frame, const Argument& argument) {
  c10::List<Item> list;
  for (const auto& view : argument.views) list.push_back(view ? Item(frame.borrow(*view)) : Item());
  return list;
}

c10::IValue valueOf(const Frame& frame, const Argument& argument) {
  if (argument.form == Argument::Tensor) return frame.borrow(*argument.views[0]);
  if (argument.form == Argument::Tensors) return borrowAll<at::Tensor>(frame, argument);
  if (argument.form == Argument::OptionalTensors)
    return borrowAll<std::optional<at::Tensor>>(frame, argument);
  return argument.operand < 0 ? argument.value : frame.value({0, argument.operand});
}

void run(Frame& frame, const KernelCall& call) {
  torch::jit::Stack stack;
  stack.reserve(call.arguments.size());
  for (const Argument& argument : call.arguments) stack.push_back(valueOf(frame, argument));
  call.op.callBoxed(stack);

  auto expected = call.results.begin();
  const auto take = [&](const c10::IValue& result) {
    TORCH_INTERNAL_ASSERT(expected != call.results.end());
    const std::optional<View>& view = *expected++;
    if (view && std::ranges::count(call.newBuffers, view->buffer))
      frame.adopt(*view, result.toTensor());
  };
  for (const c10::IValue& result : stack) {
    if (result.isList()) {
      std::ranges::for_each(result.toListRef(), take);
    } else {
      take(result);
    }
  }
}

}  // namespace

Instruction boxed(Plan& plan, const KernelCall& call) {
  Instruction instruction;
  for (const Argument& argument : call.arguments) {
    for (const auto& view : argument.views) {
      if (!view) continue;
      if (plan.buffers[view->buffer].kind == Buffer::Operand && !view->sizes.empty()) {
        throw Unplannable{"a number was viewed as a tensor"};
      }
      instruction.reads.push_back(view->buffer);
      if (argument.isWritten) instruction.writes.push_back(view->buffer);
    }
  }
  for (const int buffer : call.newBuffers) {
    plan.buffers[buffer].kind = Buffer::Returned;
    instruction.writes.push_back(buffer);
  }
  instruction.hasEffect = call.op.hasTag(at::Tag::nondeterministic_seeded);
  instruction.run = [call](Frame& frame) { run(frame, call); };
  return instruction;
}

}  // namespace typetorch
