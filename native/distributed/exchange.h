// One call's traffic. Gloo ends the process when a message is longer than expected, and says
// nothing when it is shorter, so the ranks first trade a digest of what they are about to do.
// Latency is most of a small exchange's cost, so data that fits travels with the digest.
#pragma once

#include <ATen/ops/add.h>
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

// Every method throws, on every rank, unless all gave the same call, dtypes and shapes.
class Exchange {
 public:
  Exchange(Group& group, const std::string& call, at::TensorList tensors)
      : group_(group),
        text_(describeCall(call, tensors)),
        hasAgreed_(group.hasForeignRanks || group.size == 1) {}

  // Enough by itself for a call that has no data.
  void agree() { agreeAndShare({}); }

  // Returns a function that waits for the result.
  std::function<void()> startAllReduce(const at::Tensor& flat, Reduction reduction) {
    const auto all = agreeAndShare(reduction == Reduction::Sum ? flat : at::Tensor());
    if (all.empty()) return group_.startAllReduce(flat, reduction);
    // All add in the same order, and so get the same bits.
    at::Tensor sum = flat;
    at::add_out(sum, all[0], all[1]);
    for (size_t rank = 2; rank < all.size(); rank++) sum.add_(all[rank]);
    return [] {};
  }

  // Gloo knows few dtypes, so this and the next give it bytes.
  void broadcast(const at::Tensor& flat, int64_t source) {
    const auto all = agreeAndShare(flat);
    all.empty() ? group_.broadcast(flat.view(at::kByte), source) : void(flat.copy_(all[source]));
  }

  // The results last until the next exchange.
  std::vector<at::Tensor> allGather(const at::Tensor& flat) {
    if (auto all = agreeAndShare(flat); !all.empty()) return all;
    const at::Tensor rows = at::empty({group_.size, flat.numel()}, flat.options());
    if (flat.numel() > 0) group_.allGather(rows.view(at::kByte), flat.view(at::kByte));
    return rows.unbind();
  }

 private:
  // Its size keeps the data after it aligned.
  struct alignas(16) Digest {
    uint64_t hash;
    uint64_t length;
    bool operator==(const Digest&) const = default;
  };

  // Between two ranks, sending everything moves no more bytes than Gloo's ring does.
  int64_t capacity() const { return group_.size == 2 ? 4 << 20 : (256 << 10) / group_.size; }

  // Returns each rank's `flat` if it could travel with the digest, and otherwise nothing.
  std::vector<at::Tensor> agreeAndShare(const at::Tensor& flat) {
    if (std::exchange(hasAgreed_, true)) return {};
    constexpr int64_t kStart = sizeof(Digest);
    while (std::ssize(group_.inboxes) < group_.size) {
      group_.inboxes.push_back(at::empty({kStart + capacity()}, at::kByte));
    }
    const bool fits = flat.defined() && flat.is_cpu() && int64_t(flat.nbytes()) <= capacity();
    const int64_t bytes = fits ? flat.nbytes() : 0;

    const at::Tensor message = group_.inboxes[group_.rank].narrow(0, 0, kStart + bytes);
    digestOf(group_.rank) = {std::hash<std::string>()(text_), text_.size()};
    if (bytes > 0) std::memcpy(&digestOf(group_.rank) + 1, flat.data_ptr(), bytes);
    group_.tradeMessages(message);

    std::vector<at::Tensor> all;
    for (int64_t rank = 0; rank < group_.size; rank++) {
      if (digestOf(rank) != digestOf(0)) explainDifference(rank);
      if (fits)
        all.push_back(group_.inboxes[rank].narrow(0, kStart, bytes).view(flat.scalar_type()));
    }
    return all;
  }

  Digest& digestOf(int64_t rank) const {
    return *static_cast<Digest*>(group_.inboxes[rank].data_ptr());
  }

  void explainDifference(int64_t other) const {
    int64_t width = 0;
    for (int64_t rank = 0; rank < group_.size; rank++) {
      width = std::max<int64_t>(width, digestOf(rank).length + 1);
    }
    const at::Tensor mine = at::zeros({width}, at::kByte);
    const at::Tensor rows = at::empty({group_.size, width}, at::kByte);
    text_.copy(static_cast<char*>(mine.data_ptr()), width);
    group_.allGather(rows, mine);

    const auto* texts = static_cast<const char*>(rows.data_ptr());
    std::istringstream first(texts), second(texts + other * width);
    std::string left, right;
    while (left == right && (first || second)) {
      if (!std::getline(first, left)) left = "no more tensors";
      if (!std::getline(second, right)) right = "no more tensors";
    }
    TORCH_CHECK(false, "the ranks disagree: rank 0 has ", left, ", but rank ", other, " has ",
                right);
  }

  Group& group_;
  const std::string text_;
  bool hasAgreed_;
};

}  // namespace typetorch
