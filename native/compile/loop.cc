// Runs fused stages strip by strip, so that what one stage writes is still in the first-level cache
// when the next reads it.
#include <ATen/Parallel.h>

#include "compile/frame.h"

namespace typetorch {
namespace {

constexpr int64_t kStripElements = 4096;
constexpr int64_t kTileRows = 6;  // the product kernel's
constexpr int64_t kElementsPerThread = 1 << 14;
constexpr size_t kMostOptions = 16;

UpdateRule ruleForThisStep(const Stage& stage, const Frame& frame) {
  c10::SmallVector<double, kMostOptions> options;
  for (const Number& option : stage.options) options.push_back(frame.value(option));
  return stage.factory(options.data(),
                       stage.counter < 0 ? 0 : ++*frame.data<float>(stage.counter, 0));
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

  void multiply(const Stage& stage) const {
    const auto& [a, b, bias, _] = stage.in;
    kernels().multiply({at(a), rows, stage.depth, a.rowStride, a.columnStride},
                       {origin(b), stage.depth, stage.columns, b.rowStride, b.columnStride},
                       origin(bias), at(stage.out));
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
    updateRange(rule, at(stage.out), at(stage.in[0]), state, rows * stage.columns);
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
  // A product with few rows reads its large operand once for all of them, and shares out columns.
  const bool isOneStrip = first.kind == Stage::Product && first.rows < first.depth;
  const int64_t tiles = std::max<int64_t>(1, kStripElements / (kTileRows * first.columns));
  const int64_t stripRows = isOneStrip ? first.rows : std::min(first.rows, tiles * kTileRows);
  const int64_t localStride = stripRows * first.columns;

  const auto runStrips = [&](int64_t begin, int64_t end) {
    const c10::DataPtr memory =
        locals.empty()
            ? c10::DataPtr()
            : c10::GetAllocator(at::kCPU)->allocate(locals.size() * localStride * sizeof(float));
    for (int64_t row = begin * stripRows; row < std::min(end * stripRows, first.rows);
         row += stripRows) {
      const int64_t rows = std::min(stripRows, first.rows - row);
      Strip{*this, frame, static_cast<float*>(memory.get()), localStride, row, rows}.run(
          rules.data());
    }
  };
  if (stripRows == first.rows) return runStrips(0, 1);
  at::parallel_for(0, at::divup(first.rows, stripRows), at::divup(kElementsPerThread, localStride),
                   runStrips);
}

}  // namespace typetorch
