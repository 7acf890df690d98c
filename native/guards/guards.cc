// Each check answers a crash or a hang that `npm run fuzz` found. test/stress/guards.test.js has
// the calls.
#include "guards/guards.h"

#include <ATen/ops/result_type.h>

#include <cmath>
#include <limits>

#include "guards/rollback.h"

namespace typetorch {
namespace {

using at::Tensor;

void checkWithin(const Call& call, std::string_view name, int64_t limit) {
  const auto check = [&](int64_t value) {
    TORCH_CHECK_VALUE(value >= -limit && value <= limit, "argument '", name, "' must be within ±",
                      limit, ", not ", value);
  };
  if (!call.schema.argumentIndexWithName(name)) return;
  const c10::IValue& argument = call[name];
  if (argument.isInt()) check(argument.toInt());
  if (!argument.isList()) return;
  for (const c10::IValue& item : argument.toListRef()) check(item.toInt());
}

// Output sizes are computed from these without regard to overflow, in places in 32 bits.
void checkWindow(const Call& call) {
  for (const char* name :
       {"kernel_size", "stride", "padding", "dilation", "output_padding", "pad"}) {
    checkWithin(call, name, (int64_t{1} << 30) - 1);
  }
}

// The backward pass takes time in proportion to the stride, however small the input.
void checkConvolutionStride(const Call& call) {
  checkWithin(call, "stride", 1 << 20);
}

// The kernel loops over one size even when another is zero.
void checkAdaptiveSize(const Call& call) {
  checkWithin(call, "output_size", 1 << 28);
}

void checkCombinationLength(const Call& call) {
  checkWithin(call, "r", 64);
}

// A negative power is negated.
void checkExponent(const Call& call) {
  checkWithin(call, "n", std::numeric_limits<int64_t>::max());
}

// The search for the next representable number starts at `from + 1`, and then never ends.
void checkRandomStart(const Call& call) {
  TORCH_CHECK_VALUE(
      call["from"].toInt() < INT64_MAX || !call["self"].toTensor().is_floating_point(),
      "argument 'from' is too large for a floating point dtype");
}

// Unlike as_strided, its in-place form lets the offset in bytes wrap around.
void checkViewExtent(const Call& call) {
  const auto sizes = call["size"].toIntVector();
  const auto strides = call["stride"].toIntVector();
  double last = call["storage_offset"].toOptional<int64_t>().value_or(0);
  for (size_t i = 0; i < std::min(sizes.size(), strides.size()); i++) {
    last += (sizes[i] - 1.0) * strides[i];
  }
  TORCH_CHECK(last < 0x1p56, "the view reaches beyond its storage");
}

// The processor traps on the smallest integer divided by -1. Returns that integer, for a call whose
// arithmetic could meet it.
std::optional<int64_t> trappingDividend(const Tensor& a, const Tensor& b) {
  if (!a.is_cpu() || !b.is_cpu()) return {};
  const at::ScalarType dtype = at::result_type(a, b);
  if (dtype != at::kLong && dtype != at::kInt) return {};
  return dtype == at::kLong ? INT64_MIN : INT32_MIN;
}

void checkTruncatingDivision(const Call& call) {
  const Tensor &dividend = call["self"].toTensor(), &divisor = call["other"].toTensor();
  const auto smallest = trappingDividend(dividend, divisor);
  if (!smallest || call["rounding_mode"] != c10::IValue("trunc")) return;
  const at::ScalarType dtype = at::result_type(dividend, divisor);
  const Tensor byMinusOne = divisor.to(dtype).eq(-1);
  if (!byMinusOne.any().item<bool>()) return;
  TORCH_CHECK_VALUE(!dividend.to(dtype).eq(*smallest).logical_and(byMinusOne).any().item<bool>(),
                    *smallest, " divided by -1 does not fit in the dtype");
}

// Euclid's algorithm starts from absolute values, and the smallest integer has none.
void checkEuclid(const Call& call) {
  const Tensor &a = call["self"].toTensor(), &b = call["other"].toTensor();
  const auto smallest = trappingDividend(a, b);
  if (!smallest) return;
  for (const Tensor& values : {a, b}) {
    TORCH_CHECK_VALUE(!values.to(at::result_type(a, b)).eq(*smallest).any().item<bool>(),
                      "the absolute value of ", *smallest, " does not fit in the dtype");
  }
}

// The trap again, with a window's sum as the dividend.
void checkPoolDivisor(const Call& call) {
  TORCH_CHECK_VALUE(call["divisor_override"].toOptional<int64_t>() != -1 ||
                        call["self"].toTensor().scalar_type() != at::kLong,
                    "divisor_override cannot be -1 for int64");
}

void checkRangeLength(const Call& call) {
  const auto number = [&](const char* name) { return call[name].toScalar().toDouble(); };
  const double length = (number("end") - number("start")) / number("step");
  TORCH_CHECK_VALUE(!std::isfinite(length) || std::abs(length) < 0x1p62, "the range is too long");
}

void checkHasRows(const Call& call) {
  TORCH_CHECK(call["self"].toTensor().size(0) > 0, "pdist of no rows has no gradient");
}

// LAPACK's balancing step reads out of bounds on these.
void checkFinite(const Call& call) {
  const Tensor& matrix = call[0].toTensor();
  TORCH_CHECK(matrix.is_meta() || matrix.isfinite().all().item<bool>(),
              "the matrix must not contain infinities or NaNs");
}

// The kernel steps through all of out's batch dimensions by one stride.
void checkTriangleOut(const Call& call) {
  const Tensor &self = call["self"].toTensor(), &out = call["out"].toTensor();
  if (out.dim() <= 3 || out.numel() == 0 || out.sizes() != self.sizes() || out.is_same(self))
    return;
  int64_t stride = out.stride(-3);
  for (int64_t dim = out.dim() - 3; dim >= 0; stride *= out.size(dim--)) {
    TORCH_CHECK_VALUE(out.size(dim) == 1 || out.stride(dim) == stride,
                      "the batch dimensions of out must be contiguous");
  }
}

// A coordinate that is NaN after padding escapes the bounds check.
void checkGrid(const Call& call) {
  constexpr int64_t kBilinear = 0, kZeros = 0, kBorder = 1;
  const Tensor& grid = call["grid"].toTensor();
  const int64_t padding = call["padding_mode"].toInt();
  if (!grid.is_cpu() || call["interpolation_mode"].toInt() != kBilinear || padding == kZeros)
    return;
  const Tensor isLost = padding == kBorder ? grid.isnan() : grid.isfinite().logical_not();
  TORCH_CHECK_VALUE(!isLost.any().item<bool>(),
                    "grid_sample has no gradient where its grid is not finite");
}

// Rejection sampling never accepts a draw.
void checkTrials(const Call& call) {
  const Tensor& count = call["count"].toTensor();
  TORCH_CHECK_VALUE(count.is_meta() || !count.isnan().any().item<bool>(), "count must not be NaN");
}

void checkBagOffsets(const Call& call) {
  const Tensor& offsets = call["offsets"].toTensor();
  TORCH_CHECK_VALUE(offsets.dim() == 1, "offsets must have one dimension");
  const bool hasNoBags = offsets.numel() == int{call["include_last_offset"].toBool()};
  TORCH_CHECK_VALUE(!hasNoBags || call["indices"].toTensor().numel() == 0,
                    "there are indices, but offsets describes no bag for them");
}

void checkPackedBatches(const Call& call) {
  const Tensor &data = call["data"].toTensor(), &sizes = call["batch_sizes"].toTensor();
  const bool isValid = sizes.dim() == 1 && sizes.numel() > 0 && sizes.gt(0).all().item<bool>() &&
                       sizes.le(data.size(0)).all().item<bool>() &&
                       sizes.diff().le(0).all().item<bool>() &&
                       sizes.sum().item<int64_t>() == data.size(0);
  TORCH_CHECK_VALUE(isValid,
                    "batch_sizes must be positive, never rise, and add up to the rows of data");
}

// Labels index the classes unchecked. What lies beyond a row's length is padding, and may be
// anything.
void checkLabels(const Call& call) {
  const Tensor &scores = call["log_probs"].toTensor(), &targets = call["targets"].toTensor();
  if (!scores.is_cpu() || scores.dim() != 3 || targets.dim() == 0 || targets.dim() > 2) return;
  const Tensor labels = targets.to(at::kCPU, at::kLong).contiguous();
  at::IntArrayRef rest(labels.const_data_ptr<int64_t>(), labels.numel());
  for (const int64_t length : call["target_lengths"].toIntVector()) {
    const int64_t rowLength = labels.dim() == 2 ? labels.size(1) : length;
    if (length < 0 || length > rowLength || rowLength > std::ssize(rest))
      return;  // libtorch's error
    for (const int64_t label : rest.slice(0, length)) {
      TORCH_CHECK_INDEX(label >= 0 && label < scores.size(2), "target ", label,
                        " is out of range for ", scores.size(2), " classes");
    }
    rest = rest.slice(rowLength);
  }
}

// libtorch never checks offsets, and checks lengths only when `unsafe` is off.
void checkSegments(const Call& call) {
  call["unsafe"] = false;
  const Tensor& data = call["data"].toTensor();
  const int64_t size = data.size(call["axis"].toInt());
  for (const std::string_view name : {"lengths", "offsets"}) {
    if (call[name].isNone() || call[name].toTensor().is_meta()) continue;
    const Tensor& bounds = call[name].toTensor();
    TORCH_CHECK_VALUE(
        bounds.dim() > 0 && bounds.dim() <= data.dim() &&
            bounds.sizes().slice(0, bounds.dim() - 1) == data.sizes().slice(0, bounds.dim() - 1),
        name, " must have data's sizes before the axis");
    TORCH_CHECK_VALUE(bounds.ge(0).logical_and(bounds.le(size)).all().item<bool>(), name,
                      " must be from 0 to ", size);
  }
}

using Check = void (*)(const Call&);

struct Guard {
  Check check;
  // A name covers all its overloads, unless it gives one after a dot. List aliases too: some, such
  // as matrix_power, reach the kernel without passing the dispatcher again.
  std::vector<std::string_view> operators;
};

const std::vector<Guard> kGuards = {
    {checkWindow,
     {"convolution", "im2col", "col2im", "avg_pool2d", "avg_pool3d", "max_pool1d",
      "max_pool2d_with_indices", "max_pool3d_with_indices", "max_unpool3d", "constant_pad_nd",
      "_pad_circular", "reflection_pad1d", "reflection_pad2d", "reflection_pad3d",
      "replication_pad1d", "replication_pad2d", "replication_pad3d"}},
    {checkConvolutionStride, {"convolution"}},
    {checkCombinationLength, {"combinations"}},
    {checkExponent, {"linalg_matrix_power", "matrix_power"}},
    {checkRandomStart, {"random_.from"}},
    {checkViewExtent, {"as_strided_"}},
    {checkTruncatingDivision, {"div.Tensor_mode", "div_.Tensor_mode", "div.out_mode"}},
    {checkEuclid, {"gcd", "gcd_", "lcm", "lcm_"}},
    {checkPoolDivisor, {"avg_pool2d", "avg_pool3d"}},
    {checkRangeLength, {"arange.start_out"}},
    {checkHasRows, {"_pdist_backward"}},
    {checkFinite, {"linalg_eigvals"}},
    {checkTriangleOut, {"tril.out", "triu.out"}},
    {checkGrid, {"grid_sampler_2d_backward"}},
    {checkAdaptiveSize,
     {"adaptive_avg_pool2d", "adaptive_avg_pool3d", "adaptive_max_pool2d", "adaptive_max_pool3d"}},
    {checkTrials, {"binomial"}},
    {checkBagOffsets, {"embedding_bag"}},
    {checkLabels, {"_ctc_loss."}},
    {checkSegments, {"segment_reduce"}},
    {checkPackedBatches, {"_pad_packed_sequence"}},
};

std::vector<Check> checksFor(const c10::FunctionSchema& schema) {
  const std::string name = schema.name().substr(std::string_view("aten::").size());
  const std::string overload = name + '.' + schema.overload_name();
  std::vector<Check> checks;
  for (const auto& [check, operators] : kGuards) {
    const auto covers = [&](std::string_view entry) { return entry == name || entry == overload; };
    if (std::ranges::any_of(operators, covers)) checks.push_back(check);
  }
  return checks;
}

}  // namespace

Layer::Kernel guardFor(const c10::FunctionSchema& schema) {
  const bool resizes = mayResize(schema);
  std::vector<Check> checks = checksFor(schema);
  if (checks.empty() && !resizes) return nullptr;
  return [resizes, checks = std::move(checks)](const Call& call) {
    for (const Check check : checks) {
      // A check is no part of what `compile` records. It runs again when a plan calls the operator.
      c10::impl::ExcludeDispatchKeyGuard notTraced(c10::DispatchKey::Fake);
      check(call);
    }
    resizes ? proceedOrRollBack(call) : call.proceed();
  };
}

}  // namespace typetorch
