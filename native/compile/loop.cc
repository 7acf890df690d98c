// Runs fused stages strip by strip, so that what one stage writes is still in the first-level cache
// when the next reads it.
#include <ATen/Parallel.h>

#include "compile/frame.h"

namespace typetorch {
namespace {

constexpr int64_t kStripElements = 4096;
constexpr int64_t kTileRows = 4;  // the product kernel's
constexpr int64_t kMostLocalsOnStack = 2 * kStripElements;
constexpr size_t kMostOptions = 16;

UpdateRule ruleForThisStep(const Stage& stage, const Frame& frame) {
  c10::SmallVector<double, kMostOptions> options;
  for (const Number& option : stage.options) options.push_back(frame.value(option));
  return stage.factory(options.data(),
                       stage.counter < 0 ? 0 : ++*frame.data<float>(stage.counter, 0));
}

template <typename Body>
void inParallel(int64_t count, int64_t grain, const Body& body) {
  count <= grain ? body(0, count) : at::parallel_for(0, count, grain + 1, body);
}

struct Strip {
  const Loop& loop;
  const Frame& frame;
  float* locals;
  int64_t localStride;
  int64_t firstRow, rows;

  float* origin(const Access& access) const {
    return access.buffer < 0 ? nullptr : frame.data<float>(access.buffer, access.offset);
  }

  float* at(const Access& access) const {
    for (size_t index = 0; index < loop.locals.size(); index++) {
      if (loop.locals[index] == access.buffer) return locals + index * localStride;
    }
    return access.buffer < 0 ? nullptr : origin(access) + firstRow * access.rowStride;
  }

  std::pair<Matrix, Matrix> factors(const Stage& product) const {
    const Access &a = product.in[0], &b = product.in[1];
    return {{at(a), rows, product.depth, a.rowStride, a.columnStride},
            {origin(b), product.depth, product.columns, b.rowStride, b.columnStride}};
  }

  void multiply(const Stage& stage) const {
    const auto [a, b] = factors(stage);
    kernels().multiply(a, b, origin(stage.in[2]), at(stage.out));
  }

  void descendAlongProduct(const UpdateRule* rule) const {
    const Stage& step = loop.stages[1];
    const auto [a, b] = factors(loop.stages[0]);
    const float factor = rule ? -rule->rate * rule->sign
                              : frame.value(step.number) * (step.formula == Formula::Add ? 1 : -1);
    const float decay = rule ? rule->weightDecay * rule->sign : 0;
    const IgnoreSubnormals guard(decay != 0);
    kernels().addProduct(a, b, factor, decay, at(step.out));
  }

  void applyFormula(const Stage& stage) const {
    static constexpr float kUnused = 0;
    Pointwise job{
        stage.formula, rows, stage.columns, {}, static_cast<float>(frame.value(stage.number)),
        at(stage.out)};
    bool isOneRow = true;
    for (size_t index = 0; index < 3; index++) {
      const Access& access = stage.in[index];
      job.operands[index] = {access.buffer < 0 ? &kUnused : at(access), access.rowStride,
                             access.columnStride};
      isOneRow &= access.rowStride == access.columnStride * stage.columns;
    }
    if (isOneRow) job.columns *= std::exchange(job.rows, 1);
    kernels().pointwise(job);
  }

  void update(const Stage& stage, const UpdateRule& rule) const {
    float* state[] = {at(stage.in[1]), at(stage.in[2]), at(stage.in[3])};
    const IgnoreSubnormals guard(rule.ignoresSubnormals());
    kernels().update(rule, at(stage.out), at(stage.in[0]), state, rows * stage.columns);
  }

  void run(const UpdateRule* rules) const {
    for (const Stage& stage : loop.stages) {
      if (stage.kind == Stage::Product) multiply(stage);
      if (stage.kind == Stage::Pointwise) applyFormula(stage);
      if (stage.kind == Stage::Update) update(stage, *rules++);
    }
  }
};

}  // namespace

void Loop::run(Frame& frame) const {
  c10::SmallVector<UpdateRule, 1> rules;
  for (const Stage& stage : stages) {
    if (stage.kind == Stage::Update) rules.push_back(ruleForThisStep(stage, frame));
  }

  const Stage& first = stages[0];
  if (descendsAlongProduct) {
    return inParallel(first.rows, kMultiplyAddsPerThread / (first.depth * first.columns),
                      [&](int64_t begin, int64_t end) {
                        Strip{*this, frame, nullptr, 0, begin, end - begin}.descendAlongProduct(
                            rules.empty() ? nullptr : rules.data());
                      });
  }

  // A product with few rows reads its large operand once for all of them, and shares out columns.
  const bool isOneStrip = first.rows * first.columns <= kStripElements ||
                          (first.kind == Stage::Product && first.rows < first.depth);
  const int64_t stripRows =
      isOneStrip ? first.rows
                 : std::min(first.rows,
                            std::max<int64_t>(1, kStripElements / (kTileRows * first.columns)) *
                                kTileRows);
  const int64_t localStride = stripRows * first.columns, localCount = locals.size() * localStride;

  const auto runStrips = [&](int64_t begin, int64_t end) {
    alignas(64) float onStack[kMostLocalsOnStack];
    const c10::DataPtr onHeap =
        localCount <= kMostLocalsOnStack
            ? c10::DataPtr()
            : c10::GetAllocator(at::kCPU)->allocate(localCount * sizeof(float));
    float* memory = onHeap ? static_cast<float*>(onHeap.get()) : onStack;
    for (int64_t row = begin * stripRows; row < std::min(end * stripRows, first.rows);
         row += stripRows) {
      Strip{*this, frame, memory, localStride, row, std::min(stripRows, first.rows - row)}.run(
          rules.data());
    }
  };
  if (isOneStrip) return runStrips(0, 1);
  inParallel(at::divup(first.rows, stripRows), kElementsPerThread / localStride, runStrips);
}

}  // namespace typetorch
