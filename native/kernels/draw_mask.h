// libtorch draws a mask one number at a time. Here the same Mersenne Twister advances a block at a
// time, in loops that the compiler vectorises.
#pragma once

#include <ATen/core/MT19937RNGEngine.h>

#include <algorithm>
#include <cmath>

namespace typetorch::CPU_CAPABILITY {

constexpr int kWords = at::MERSENNE_STATE_N;

inline void advanceBlock(uint32_t* words) {
  constexpr int kLag = at::MERSENNE_STATE_M;
  const auto step = [words](int i, int next, int lagged) {
    const uint32_t joined = (words[i] & at::UMASK) | (words[next] & at::LMASK);
    words[i] = words[lagged] ^ (joined >> 1) ^ ((0 - (joined & 1)) & at::MATRIX_A);
  };
  for (int i = 0; i < kWords - kLag; i++) step(i, i + 1, i + kLag);
  for (int i = kWords - kLag; i < kWords - 1; i++) step(i, i + 1, i + kLag - kWords);
  step(kWords - 1, 0, kLag - 1);
}

inline void drawWords(at::mt19937_data_pod& twister, uint32_t* __restrict out, int count) {
  while (count > 0) {
    // libtorch's `left_` is one more than the number of unread words.
    if (twister.left_ == 1 || twister.next_ >= kWords) {
      advanceBlock(twister.state_.data());
      twister.left_ = kWords + 1;
      twister.next_ = 0;
    }
    const int run = std::min({count, twister.left_ - 1, kWords - static_cast<int>(twister.next_)});
    const uint32_t* words = twister.state_.data() + twister.next_;
    for (int i = 0; i < run; i++) {
      uint32_t word = words[i] ^ (words[i] >> 11);
      word ^= (word << 7) & 0x9d2c5680;
      word ^= (word << 15) & 0xefc60000;
      out[i] = word ^ (word >> 18);
    }
    twister.left_ -= run;
    twister.next_ += run;
    out += run;
    count -= run;
  }
}

// An element takes two words, high then low, and is kept if their low 53 bits, as a fraction of
// 2^53, are below the probability.
inline void drawMask(at::mt19937_data_pod& twister, double probability, float kept, float* out,
                     int64_t count) {
  const auto limit = static_cast<uint64_t>(std::ceil(probability * 0x1p53));
  const auto highLimit = static_cast<uint32_t>(limit >> 32);
  const auto lowLimit = static_cast<uint32_t>(limit);
  uint32_t words[2 * kWords];
  for (int64_t start = 0; start < count; start += kWords) {
    const int run = std::min<int64_t>(kWords, count - start);
    drawWords(twister, words, 2 * run);
    for (int i = 0; i < run; i++) {
      const uint32_t high = words[2 * i] & 0x1fffff;
      const bool below = (high < highLimit) | ((high == highLimit) & (words[2 * i + 1] < lowLimit));
      out[start + i] = below ? kept : 0.0f;
    }
  }
}

}  // namespace typetorch::CPU_CAPABILITY
