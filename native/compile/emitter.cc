#include "compile/emitter.h"

#include <ATen/ExpandUtils.h>
#include <ATen/ScalarOps.h>
#include <c10/core/Contiguity.h>
#include <c10/util/strides.h>

#include <numeric>

#include "compile/frame.h"
#include "nn/product.h"

namespace typetorch {
namespace {

// libtorch shares longer rows among threads, and sums them with less rounding error.
constexpr int64_t kLongestRow = 1 << 15;

// The one stride that walks the listed dimensions as if they were a single one.
std::optional<int64_t> joinedStride(const View& view, at::IntArrayRef dims) {
  if (dims.empty()) return 0;
  for (size_t i = 1; i < dims.size(); i++) {
    if (view.strides[dims[i - 1]] != view.strides[dims[i]] * view.sizes[dims[i]]) return {};
  }
  return view.strides[dims.back()];
}

std::optional<Access> asRows(const View& view, at::IntArrayRef rowDims,
                             at::IntArrayRef columnDims) {
  const auto rowStride = joinedStride(view, rowDims), columnStride = joinedStride(view, columnDims);
  if (!rowStride || !columnStride || *columnStride > 1) return {};
  return Access{view.buffer, view.offset, *rowStride, *columnStride};
}

Access matrixAccess(const View& view) {
  require(view.dtype == at::kFloat && view.sizes.size() == 2);
  return {view.buffer, view.offset, view.strides[0], view.strides[1]};
}

}  // namespace

bool isContiguous(const View& view) {
  return c10::_compute_contiguous<int64_t>(view.sizes, view.strides, view.numel());
}

Instruction staged(Stage stage) {
  Instruction instruction;
  instruction.writes = {stage.out.buffer};
  for (const Access& access : stage.in) {
    if (access.buffer >= 0) instruction.reads.push_back(access.buffer);
  }
  if (stage.kind == Stage::Update) {
    instruction.writes.insert(instruction.writes.end(), instruction.reads.begin() + 1,
                              instruction.reads.end());
    if (stage.counter >= 0) instruction.writes.push_back(stage.counter);
  }
  instruction.loop = Loop{{std::move(stage)}};
  return instruction;
}

const View& Emitter::tensor(size_t index) const {
  require(call_.arguments[index].form == KernelCall::Argument::Tensor);
  return *call_.arguments[index].views[0];
}

const c10::IValue& Emitter::constant(size_t index) const {
  require(call_.arguments[index].operand < 0);
  return call_.arguments[index].value;
}

Number Emitter::number(size_t index) const {
  const KernelCall::Argument& argument = call_.arguments[index];
  require(argument.value.isDouble() || argument.value.isInt());
  return {argument.value.toScalar().toDouble(), argument.operand};
}

View Emitter::temporary(at::IntArrayRef sizes) {
  const int buffer = plan_.addBuffer({Buffer::Planned, c10::multiply_integers(sizes) * 4});
  return {buffer, at::kFloat, at::DimVector(sizes), c10::contiguous_strides(sizes), 0};
}

// A frame holds operands as floats too, and a constant is converted once, here.
View Emitter::asFloat(const View& view) {
  View converted = view;
  converted.dtype = at::kFloat;
  const Buffer& buffer = plan_.buffers[view.buffer];
  if (view.dtype == at::kFloat || buffer.kind == Buffer::Operand) return converted;
  require(buffer.kind == Buffer::Constant);
  const at::Tensor value =
      at::detail::scalar_tensor_static(buffer.constant.item(), at::kFloat, at::kCPU);
  converted.buffer = plan_.addBuffer({Buffer::Constant, 4, -1, value});
  return converted;
}

View Emitter::contiguous(const View& view) {
  require(view.dtype == at::kFloat);
  return isContiguous(view) ? view : pointwise(Formula::Copy, temporary(view.sizes), {view});
}

View Emitter::pointwise(Formula formula, const View& out, std::initializer_list<View> operands,
                        Number number) {
  require(out.dtype == at::kFloat && out.numel() > 0);
  // Dimensions in the order that the output lies in memory, less those of size one.
  at::DimVector dims;
  for (size_t dim = 0; dim < out.sizes.size(); dim++) {
    if (out.sizes[dim] > 1) dims.push_back(dim);
  }
  std::ranges::sort(dims, std::greater(), [&](int64_t dim) { return out.strides[dim]; });
  require(dims.empty() || joinedStride(out, dims) == 1);

  std::vector<View> expanded;
  for (const View& operand : operands) {
    View& view = expanded.emplace_back(asFloat(operand));
    require(view.sizes.size() <= out.sizes.size());
    view.strides = at::inferExpandGeometry_dimvector(view.sizes, view.strides, out.sizes).strides;
    view.sizes = out.sizes;
  }

  for (size_t split = std::max<size_t>(dims.size(), 1); split-- > 0;) {
    const at::IntArrayRef rowDims(dims.data(), split),
        columnDims = at::IntArrayRef(dims).slice(split);
    int64_t columns = 1;
    for (const int64_t dim : columnDims) columns *= out.sizes[dim];
    Stage stage{
        Stage::Pointwise, out.numel() / columns, columns, {out.buffer, out.offset, columns, 1}};
    stage.formula = formula;
    stage.number = number;
    size_t fitted = 0;
    for (const View& view : expanded) {
      auto access = asRows(view, rowDims, columnDims);
      if (!access) break;
      if (rowDims.empty()) access->rowStride = access->columnStride * columns;
      stage.in[fitted++] = *access;
    }
    if (fitted < expanded.size() || columns > kLongestRow) continue;
    instructions.push_back(staged(std::move(stage)));
    return out;
  }
  throw NotCovered{};
}

void Emitter::product(const View& out, const View& a, const View& b, const View* bias) {
  Stage stage{Stage::Product,
              a.sizes[0],
              b.sizes[1],
              matrixAccess(out),
              {matrixAccess(a), matrixAccess(b)}};
  stage.depth = a.sizes[1];
  stage.out.rowStride = stage.columns;
  stage.out.columnStride = 1;
  require(isContiguous(out) &&
          suitsOurKernel({nullptr, stage.rows, stage.depth, a.strides[0], a.strides[1]},
                         {nullptr, stage.depth, stage.columns, b.strides[0], b.strides[1]}));
  if (bias) {
    require(bias->dtype == at::kFloat && bias->sizes == at::DimVector{stage.columns} &&
            isContiguous(*bias));
    stage.in[2] = {bias->buffer, bias->offset, 0, 1};
  }
  instructions.push_back(staged(std::move(stage)));
}

View Emitter::reduceRows(Reduction reduction, const View& out, const View& given, double scale) {
  require(out.dtype == at::kFloat && isContiguous(out) && given.numel() > 0 &&
          given.numel() <= kLongestRow);
  const View in = contiguous(given);
  const int64_t rows = out.numel(), columns = in.numel() / rows;
  custom({in.buffer}, {out.buffer}, [=](Frame& frame) {
    kernels().reduceRows(reduction, frame.data<float>(in.buffer, in.offset), rows, columns, scale,
                         frame.data<float>(out.buffer, out.offset));
  });
  return out;
}

void Emitter::sumColumns(const View& out, const View& given, double scale) {
  require(given.numel() > 0 && isContiguous(out));
  const int64_t columns = out.numel(), rows = given.numel() / columns;
  if (columns == 1) return void(reduceRows(Reduction::Sum, out, given, scale));
  const View in = contiguous(given);
  const at::Tensor weight = at::detail::scalar_tensor_static(scale, at::kFloat, at::kCPU);
  product({out.buffer, out.dtype, {1, columns}, {columns, 1}, out.offset},
          {plan_.addBuffer({Buffer::Constant, 4, -1, weight}), at::kFloat, {1, rows}, {0, 0}, 0},
          {in.buffer, in.dtype, {rows, columns}, {columns, 1}, in.offset});
}

void Emitter::custom(std::vector<int> reads, std::vector<int> writes,
                     std::function<void(Frame&)> run, bool hasEffect) {
  instructions.push_back({"", std::move(reads), std::move(writes), hasEffect, std::move(run)});
}

}  // namespace typetorch
