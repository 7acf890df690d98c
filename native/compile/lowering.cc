// How each common kernel is put together from our own. Arguments go by their place in its schema.
#include "compile/lowering.h"

#include <ATen/WrapDimUtils.h>
#include <ATen/core/Reduction.h>

#include <unordered_map>

#include "compile/emitter.h"
#include "compile/frame.h"
#include "nn/tuned.h"

namespace typetorch {
namespace {

using Rule = std::function<void(Emitter&)>;

// A formula of the first `kCount` arguments, and perhaps of the number that follows them.
template <size_t kCount>
Rule formula(Formula which, bool takesNumber = false) {
  return [=](Emitter& e) {
    const Number number = takesNumber ? e.number(kCount) : Number();
    if constexpr (kCount == 1) e.pointwise(which, e.result(), {e.tensor(0)}, number);
    if constexpr (kCount == 2) e.pointwise(which, e.result(), {e.tensor(0), e.tensor(1)}, number);
  };
}

void power(Emitter& e) {
  const double exponent = e.constant(1).toScalar().toDouble();
  require(exponent == 1 || exponent == 2);
  e.pointwise(exponent == 1 ? Formula::Copy : Formula::Square, e.result(), {e.tensor(0)});
}

void addmm(Emitter& e) {
  require(e.constant(3).toScalar().equal(1) && e.constant(4).toScalar().equal(1));
  e.product(e.result(), e.tensor(1), e.tensor(2), &e.tensor(0));
}

void sumOrMean(Emitter& e, bool isMean) {
  const View &in = e.tensor(0), &out = e.result();
  const size_t rank = in.sizes.size();
  std::vector<int64_t> dims = e.isAbsent(1) ? std::vector<int64_t>() : e.constant(1).toIntVector();
  at::maybe_wrap_dims(dims, rank);
  require(in.numel() > 0);
  const double scale = isMean ? static_cast<double>(out.numel()) / in.numel() : 1;
  if (out.numel() == 1 || std::ranges::min(dims) + dims.size() == rank) {
    e.reduceRows(Reduction::Sum, out, in, scale);
  } else {
    require(std::ranges::max(dims) + 1 == std::ssize(dims));
    e.sumColumns(out, in, scale);
  }
}

// Room for one value for each row, if `dim` is the last dimension.
View perRow(Emitter& e, const View& in, int64_t dim) {
  require(!in.sizes.empty() && (dim == -1 || dim == std::ssize(in.sizes) - 1));
  at::DimVector sizes = in.sizes;
  sizes.back() = 1;
  return e.temporary(sizes);
}

View sumOfExps(Emitter& e, const View& in, const View& shift) {
  const View exps = e.pointwise(Formula::ExpOfDifference, e.temporary(in.sizes), {in, shift});
  return e.reduceRows(Reduction::Sum, e.temporary(shift.sizes), exps);
}

void logSoftmax(Emitter& e) {
  const View& in = e.tensor(0);
  const View peak = e.reduceRows(Reduction::Max, perRow(e, in, e.constant(1).toInt()), in);
  const View logSum = e.pointwise(Formula::Log, e.temporary(peak.sizes), {sumOfExps(e, in, peak)});
  e.pointwise(Formula::LogSoftmax, e.result(), {in, peak, logSum});
}

void logSoftmaxBackward(Emitter& e) {
  const View& grad = e.tensor(0);
  const View total = e.reduceRows(Reduction::Sum, perRow(e, grad, e.constant(2).toInt()), grad);
  e.pointwise(Formula::LogSoftmaxBackward, e.result(), {grad, e.tensor(1), total});
}

void logSumExp(Emitter& e) {
  const View &in = e.tensor(0), &out = e.result();
  const auto dims = e.constant(1).toIntVector();
  require(dims.size() == 1 && isContiguous(out));
  const View peak = e.reduceRows(Reduction::Max, perRow(e, in, dims[0]), in);
  const View shift = e.pointwise(Formula::FiniteOrZero, e.temporary(peak.sizes), {peak});
  const View column{out.buffer, out.dtype, peak.sizes, peak.strides, out.offset};
  e.pointwise(Formula::PlusLog, column, {shift, sumOfExps(e, in, shift)});
}

// The second result is for the backward pass.
void logSigmoid(Emitter& e) {
  const View exps = e.pointwise(Formula::ExpOfMinusSize, e.result(1), {e.tensor(0)});
  e.pointwise(Formula::LogSigmoid, e.result(0), {e.tensor(0), exps});
}

double meanScale(int64_t reduction, const View& values) {
  return reduction == at::Reduction::Mean ? 1.0 / values.numel() : 1;
}

void mseLoss(Emitter& e) {
  const View &input = e.tensor(0), &target = e.tensor(1);
  const int64_t reduction = e.constant(2).toInt();
  require(input.sizes == target.sizes);
  const bool reduces = reduction != at::Reduction::None;
  const View errors = e.pointwise(Formula::SquaredError,
                                  reduces ? e.temporary(input.sizes) : e.result(), {input, target});
  if (reduces) e.reduceRows(Reduction::Sum, e.result(), errors, meanScale(reduction, input));
}

void mseLossBackward(Emitter& e) {
  e.pointwise(Formula::SquaredErrorBackward, e.result(), {e.tensor(0), e.tensor(1), e.tensor(2)},
              {2 * meanScale(e.constant(3).toInt(), e.tensor(1))});
}

// One column of each row of a contiguous matrix, chosen by an int64 tensor.
struct Picks {
  Picks(const View& matrix, const View& indices) : matrix(matrix), indices(indices) {
    require(matrix.dtype == at::kFloat && matrix.sizes.size() == 2 && isContiguous(matrix) &&
            indices.dtype == at::kLong && indices.numel() == matrix.sizes[0] &&
            !indices.sizes.empty() && indices.sizes[0] == matrix.sizes[0]);
  }

  template <typename Visit>
  void forEach(Frame& frame, std::optional<int64_t> ignored, const Visit& visit) const {
    const int64_t* index = frame.data<int64_t>(indices.buffer, indices.offset);
    float* values = frame.data<float>(matrix.buffer, matrix.offset);
    for (int64_t row = 0, columns = matrix.sizes[1]; row < matrix.sizes[0]; row++) {
      const int64_t column = index[row * indices.strides[0]];
      if (column == ignored) continue;
      const bool isValid = column >= 0 && column < columns;
      TORCH_CHECK_INDEX(isValid || !ignored, "Target ", column, " is out of bounds.");
      TORCH_CHECK(isValid, "index ", column, " is out of bounds for dimension 1 with size ",
                  columns);
      visit(row, values[row * columns + column]);
    }
  }

  View matrix, indices;
};

float& first(Frame& frame, const View& view) {
  return *frame.data<float>(view.buffer, view.offset);
}

void nllLoss(Emitter& e) {
  const Picks picks(e.tensor(0), e.tensor(1));
  const int64_t reduction = e.constant(3).toInt(), ignored = e.constant(4).toInt();
  require(e.isAbsent(2) && reduction != at::Reduction::None);
  const View loss = e.result(0), weight = e.result(1);
  e.custom({picks.matrix.buffer, picks.indices.buffer}, {loss.buffer, weight.buffer},
           [=](Frame& frame) {
             double sum = 0, count = 0;
             picks.forEach(frame, ignored, [&](int64_t, float value) { sum -= value, count++; });
             first(frame, loss) = reduction == at::Reduction::Mean ? sum / count : sum;
             first(frame, weight) = count;
           });
}

void nllLossBackward(Emitter& e) {
  const Picks picks(e.pointwise(Formula::Constant, e.result(), {}), e.tensor(2));
  const int64_t reduction = e.constant(4).toInt(), ignored = e.constant(5).toInt();
  require(e.isAbsent(3) && reduction != at::Reduction::None);
  const View grad = e.tensor(0), weight = e.tensor(6);
  e.custom(
      {grad.buffer, weight.buffer, picks.indices.buffer}, {picks.matrix.buffer}, [=](Frame& frame) {
        const float share =
            -first(frame, grad) / (reduction == at::Reduction::Mean ? first(frame, weight) : 1);
        picks.forEach(frame, ignored, [&](int64_t, float& value) { value = share; });
      });
}

void gather(Emitter& e) {
  const Picks picks(e.tensor(0), e.tensor(2));
  const View out = e.result();
  require(e.constant(1).toInt() % 2 != 0 && isContiguous(out));
  e.custom({picks.matrix.buffer, picks.indices.buffer}, {out.buffer}, [=](Frame& frame) {
    picks.forEach(frame, {}, [&](int64_t row, float value) { (&first(frame, out))[row] = value; });
  });
}

void scatterAdd(Emitter& e) {
  const View &self = e.tensor(0), source = e.tensor(3);
  if (self.buffer != e.result().buffer) e.pointwise(Formula::Copy, e.result(), {self});
  const Picks picks(e.result(), e.tensor(2));
  require(e.constant(1).toInt() % 2 != 0);
  const int target = picks.matrix.buffer;
  e.custom({target, picks.indices.buffer, source.buffer}, {target}, [=](Frame& frame) {
    picks.forEach(frame, {}, [&](int64_t row, float& value) {
      value += (&first(frame, source))[row * source.strides[0]];
    });
  });
}

void bernoulli(Emitter& e) {
  const View mask = e.result();
  const double probability = e.constant(1).toDouble();
  require(mask.dtype == at::kFloat && isContiguous(mask) && e.isAbsent(2));
  e.custom(
      {}, {mask.buffer},
      [=](Frame& frame) { drawMask(probability, 1, &first(frame, mask), mask.numel()); },
      /*hasEffect=*/true);
}

// An operator's in-place form shares its rule.
const std::unordered_map<std::string, Rule> kRules = {
    {"add.Tensor", formula<2>(Formula::Add, true)},
    {"sub.Tensor", formula<2>(Formula::Subtract, true)},
    {"mul.Tensor", formula<2>(Formula::Multiply)},
    {"div.Tensor", formula<2>(Formula::Divide)},
    {"neg", formula<1>(Formula::Negate)},
    {"exp", formula<1>(Formula::Exp)},
    {"log", formula<1>(Formula::Log)},
    {"relu", formula<1>(Formula::Relu)},
    {"threshold_backward", formula<2>(Formula::ReluBackward, true)},
    {"leaky_relu", formula<1>(Formula::LeakyRelu, true)},
    {"leaky_relu_backward", formula<2>(Formula::LeakyReluBackward, true)},
    {"tanh", formula<1>(Formula::Tanh)},
    {"tanh_backward", formula<2>(Formula::TanhBackward)},
    {"sigmoid", formula<1>(Formula::Sigmoid)},
    {"sigmoid_backward", formula<2>(Formula::SigmoidBackward)},
    {"log_sigmoid_forward", logSigmoid},
    {"pow.Tensor_Scalar", power},
    {"copy", [](Emitter& e) { e.pointwise(Formula::Copy, e.result(), {e.tensor(1)}); }},
    {"zero", [](Emitter& e) { e.pointwise(Formula::Constant, e.result(), {}); }},
    {"fill.Scalar",
     [](Emitter& e) { e.pointwise(Formula::Constant, e.result(), {}, e.number(1)); }},
    {"mm", [](Emitter& e) { e.product(e.result(), e.tensor(0), e.tensor(1)); }},
    {"addmm", addmm},
    {"sum.dim_IntList", [](Emitter& e) { sumOrMean(e, false); }},
    {"mean.dim", [](Emitter& e) { sumOrMean(e, true); }},
    {"_log_softmax", logSoftmax},
    {"_log_softmax_backward_data", logSoftmaxBackward},
    {"logsumexp", logSumExp},
    {"mse_loss", mseLoss},
    {"mse_loss_backward", mseLossBackward},
    {"nll_loss_forward", nllLoss},
    {"nll_loss_backward", nllLossBackward},
    {"gather", gather},
    {"scatter_add", scatterAdd},
    {"bernoulli.float", bernoulli},
};

std::string ruleName(const c10::OperatorName& op) {
  std::string name = op.name.substr(op.name.find("::") + 2);
  if (name.ends_with('_')) name.pop_back();
  return op.overload_name.empty() ? name : name + "." + op.overload_name;
}

}  // namespace

void lower(Plan& plan, const KernelCall& call, const std::string& origin) {
  Emitter emitter(plan, call);
  const auto rule = kRules.find(ruleName(call.op.operator_name()));
  try {
    if (rule != kRules.end()) rule->second(emitter);
  } catch (const NotCovered&) {
    emitter.instructions.clear();
  }
  if (emitter.instructions.empty()) emitter.instructions.push_back(boxed(plan, call));
  for (Instruction& instruction : emitter.instructions) {
    instruction.origin = origin;
    plan.instructions.push_back(std::move(instruction));
  }
}

}  // namespace typetorch
