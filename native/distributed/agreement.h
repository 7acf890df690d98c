// Gloo ends the process when a message is longer than expected, and says nothing when it is
// shorter. So before any data moves, the ranks compare what they are about to do.
#pragma once

#include <ATen/ops/empty.h>
#include <ATen/ops/zeros.h>

#include <cstring>
#include <sstream>

#include "distributed/group.h"

namespace typetorch {

// One line for the call, and one for each of its tensors.
inline std::string describeCall(std::string text, at::TensorList tensors) {
  for (size_t i = 0; i < tensors.size(); i++) {
    text += tensors.size() > 1 ? "\ntensor " + std::to_string(i) + " as " : "\n";
    text += c10::toString(tensors[i].scalar_type());
    text += " [";
    for (const int64_t size : tensors[i].sizes()) {
      text += (text.back() == '[' ? "" : ", ") + std::to_string(size);
    }
    text += tensors[i].is_cpu() ? "]" : "] on a GPU";
  }
  return text;
}

// Each rank's text, padded with zeros to `width`.
inline std::vector<std::string> gatherTexts(Group& group, const std::string& text, int64_t width) {
  const at::Tensor mine = at::zeros({width}, at::kByte);
  const at::Tensor rows = at::empty({group.size, width}, at::kByte);
  text.copy(static_cast<char*>(mine.data_ptr()), width);
  group.allGather(rows, mine);
  std::vector<std::string> texts;
  for (int64_t rank = 0; rank < group.size; rank++) {
    const char* row = static_cast<const char*>(rows.data_ptr()) + rank * width;
    texts.emplace_back(row, strnlen(row, width));
  }
  return texts;
}

// Throws, on every rank, unless all give the same call and tensors of the same dtypes and shapes.
inline void agree(Group& group, const std::string& call, at::TensorList tensors) {
  if (group.hasForeignRanks || group.size == 1) return;
  constexpr int64_t kDigestWidth = 48;
  const std::string text = describeCall(call, tensors);
  const auto digests = gatherTexts(
      group, std::to_string(text.size()) + " " + std::to_string(std::hash<std::string>()(text)),
      kDigestWidth);
  const auto other = std::ranges::find_if(digests, [&](auto& each) { return each != digests[0]; });
  if (other == digests.end()) return;

  int64_t longest = 0;
  for (const std::string& digest : digests)
    longest = std::max<int64_t>(longest, std::stoll(digest));
  const auto texts = gatherTexts(group, text, longest);
  const auto rank = other - digests.begin();
  std::istringstream first(texts[0]), second(texts[rank]);
  std::string left, right;
  while (left == right && (first || second)) {
    if (!std::getline(first, left)) left = "no more tensors";
    if (!std::getline(second, right)) right = "no more tensors";
  }
  TORCH_CHECK(false, "the ranks disagree: rank 0 has ", left, ", but rank ", rank, " has ", right);
}

}  // namespace typetorch
