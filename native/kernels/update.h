// An optimizer's step over raw memory, so that a plan can apply it a strip at a time.
#pragma once

#include "kernels/kernels.h"
#include "kernels/lanes.h"

namespace typetorch::CPU_CAPABILITY {

// The square root to within 3 ulp, for normal numbers, zero, infinity and NaN. It leaves the
// divider, which bounds an adaptive step, with only the division to do.
C10_ALWAYS_INLINE Vec quickRoot(Vec x) {
#if defined(CPU_CAPABILITY_AVX2) || defined(CPU_CAPABILITY_AVX512)
#ifdef CPU_CAPABILITY_AVX2
  const Vec inverse = _mm256_rsqrt_ps(x);
#else
  const Vec inverse = _mm512_rsqrt14_ps(x);
#endif
  const Vec rough = x * inverse;
  const Vec root = at::vec::fmadd(at::vec::fmsub(rough, rough, x), inverse * Vec(-0.5f), rough);
  // Zero and infinity have given NaN, and clamp_max then takes its first operand.
  return at::vec::clamp_max(x * Vec(1e20f), root);
#else
  return x.sqrt();
#endif
}

// `step` gives how far to move against the gradient, and changes the state through `advance`.
template <typename Step>
[[gnu::flatten, gnu::noinline]] void descend(const UpdateRule& rule, float* parameter,
                                             const float* grad, int64_t count, Step step) {
  const Vec sign(rule.sign), decay(rule.weightDecay), shrink(rule.shrink), rate(rule.rate);
  const bool decays = rule.weightDecay != 0;
  forEachVector(count, [&](int64_t index, int64_t lanes) {
    const Vec value = Vec::loadu(parameter + index, lanes);
    Vec slope = sign * Vec::loadu(grad + index, lanes);
    if (decays) slope = at::vec::fmadd(value, decay, slope);
    const auto advance = [&](float* state, const auto& change) {
      const Vec changed = change(Vec::loadu(state + index, lanes));
      changed.store(state + index, lanes);
      return changed;
    };
    (value * shrink - rate * step(slope, advance)).store(parameter + index, lanes);
  });
}

inline void update(const UpdateRule& rule, float* parameter, const float* grad, float* const* state,
                   int64_t count) {
  using at::vec::fmadd;
  const Vec keep(rule.keep), gain(rule.gain), keep2(rule.keep2), gain2(rule.gain2), eps(rule.eps);
  const Vec inverseCorrection(1 / rule.correction2);
  float *first = state[0], *second = state[1], *third = state[2];
  const bool isFirst = rule.isFirst, nesterov = rule.nesterov;
  const auto root = [quick = rule.ignoresSubnormals()](Vec x) {
    return quick ? quickRoot(x) : x.sqrt();
  };
  const auto run = [&](auto step) { descend(rule, parameter, grad, count, step); };

  if (rule.kind == UpdateRule::Sgd && !first) {
    run([](Vec slope, const auto&) { return slope; });
  } else if (rule.kind == UpdateRule::Sgd) {
    run([=](Vec slope, const auto& advance) {
      const Vec velocity =
          advance(first, [&](Vec v) { return isFirst ? slope : fmadd(slope, gain, v * keep); });
      return nesterov ? fmadd(velocity, keep, slope) : velocity;
    });
  } else if (rule.kind == UpdateRule::Adagrad) {
    run([=](Vec slope, const auto& advance) {
      return slope /
             (root(advance(first, [&](Vec sum) { return fmadd(slope, slope, sum); })) + eps);
    });
  } else {
    run([=](Vec slope, const auto& advance) {
      const Vec mean = advance(first, [&](Vec m) { return fmadd(slope - m, gain, m); });
      Vec square = advance(second, [&](Vec v) { return fmadd(slope * gain2, slope, v * keep2); });
      if (third) square = advance(third, [&](Vec peak) { return at::vec::maximum(peak, square); });
      return mean / fmadd(root(square), inverseCorrection, eps);
    });
  }
}

}  // namespace typetorch::CPU_CAPABILITY
