// The processes that work together. c10d's headers are slow to compile, so they stay behind this.
#pragma once

#include <ATen/core/Tensor.h>

#include <functional>
#include <memory>

namespace typetorch {

enum class Reduction { Sum, Product, Min, Max, And, Or, Xor };

// Every tensor given to a group must be contiguous and have one dimension.
struct Group {
  virtual ~Group() = default;

  // Returns a function that waits for the result.
  virtual std::function<void()> startAllReduce(const at::Tensor& tensor, Reduction reduction) = 0;
  virtual void broadcast(const at::Tensor& tensor, int64_t source) = 0;
  // `rows` has a row for each rank.
  virtual void allGather(const at::Tensor& rows, const at::Tensor& tensor) = 0;
  virtual void barrier() = 0;
  // Sends a CPU tensor of bytes straight to each other rank, and puts theirs at the start of
  // `inboxes`. Unlike the calls above, it allows the ranks' sizes to differ.
  virtual void tradeMessages(const at::Tensor& message) = 0;

  int64_t rank = 0;
  int64_t size = 1;
  // Python's ranks take no part in the exchanges that this library adds.
  bool hasForeignRanks = false;
  // One for each rank.
  std::vector<at::Tensor> inboxes;
};

struct Rendezvous {
  // The store is a file if `path` is given, and otherwise a server.
  std::string path;
  std::string host;
  int64_t port;
  bool hostsStore;
  std::string keyPrefix;
  // The network interface to use, unless the host is a loopback address.
  std::string interfaceName;
  bool usesNccl;
  int64_t rank;
  int64_t size;
  int64_t timeoutMs;
};

bool hasGloo();
bool hasNccl();

// Returns when all ranks have joined.
std::unique_ptr<Group> joinGroup(const Rendezvous& rendezvous);

}  // namespace typetorch
