// A group on libtorch's c10d. distributed.cmake says which of its back ends are present.
#include "distributed/group.h"

#ifdef USE_C10D_GLOO
#include "distributed/address.h"
#include "distributed/gloo_declarations.h"
// These come after the declarations.
#include <sched.h>

#include <torch/csrc/distributed/c10d/FileStore.hpp>
#include <torch/csrc/distributed/c10d/PrefixStore.hpp>
#include <torch/csrc/distributed/c10d/ProcessGroupGloo.hpp>
#include <torch/csrc/distributed/c10d/TCPStore.hpp>
#endif
#ifdef USE_C10D_NCCL
#include <torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp>
#endif

namespace typetorch {

bool hasNccl() {
#ifdef USE_C10D_NCCL
  return true;
#else
  return false;
#endif
}

#ifndef USE_C10D_GLOO

bool hasGloo() {
  return false;
}

std::unique_ptr<Group> joinGroup(const Rendezvous&) {
  TORCH_CHECK(false, "process groups need Linux, and a libtorch that was built with Gloo");
}

#else

namespace {

using at::Tensor;
using std::chrono::milliseconds;
using Backend = c10::intrusive_ptr<c10d::Backend>;
using Store = c10::intrusive_ptr<c10d::Store>;

// Gloo is always there: it carries CPU tensors, and notices at once when a rank dies.
struct C10dGroup final : Group {
  std::function<void()> startAllReduce(const Tensor& tensor, Reduction reduction) override {
    using Op = c10d::ReduceOp;
    constexpr Op::RedOpType kOps[] = {Op::SUM,  Op::PRODUCT, Op::MIN, Op::MAX,
                                      Op::BAND, Op::BOR,     Op::BXOR};
    c10d::AllreduceOptions options;
    options.reduceOp = kOps[static_cast<int>(reduction)];
    std::vector tensors{tensor};
    return [work = backendFor(tensor).allreduce(tensors, options)] { work->wait(); };
  }

  void broadcast(const Tensor& tensor, int64_t source) override {
    c10d::BroadcastOptions options;
    options.rootRank = source;
    std::vector tensors{tensor};
    backendFor(tensor).broadcast(tensors, options)->wait();
  }

  void allGather(const Tensor& rows, const Tensor& tensor) override {
    std::vector<std::vector<Tensor> > outputs{rows.unbind()};
    std::vector inputs{tensor};
    backendFor(tensor).allgather(outputs, inputs)->wait();
  }

  void barrier() override { gloo->barrier()->wait(); }

  // The living ranks are served even if one has died, or they would wait for this one instead.
  void tradeMessages(const Tensor& message) override {
    std::exception_ptr failure;
    const auto attempt = [&](const auto& step) {
      try {
        step();
      } catch (...) {
        if (!failure) failure = std::current_exception();
      }
    };
    std::vector<c10::intrusive_ptr<c10d::Work> > works;
    for (int peer = 0; peer < size; peer++) {
      if (peer == rank) continue;
      std::vector incoming{inboxes[peer]}, outgoing{message};
      attempt([&] { works.push_back(gloo->recv(incoming, peer, /*tag=*/0)); });
      attempt([&] { works.push_back(gloo->send(outgoing, peer, /*tag=*/0)); });
    }
    for (const auto& work : works) attempt([&] { work->wait(); });
    if (failure) std::rethrow_exception(failure);
  }

  c10d::Backend& backendFor(const Tensor& tensor) const {
    return nccl && tensor.is_cuda() ? *nccl : *gloo;
  }

  Store server;
  Backend gloo;
  Backend nccl;
};

Store openTcpStore(const Rendezvous& rendezvous, const Address& address, bool isServer) {
  c10d::TCPStoreOptions options;
  options.port = rendezvous.port;
  options.timeout = milliseconds(rendezvous.timeoutMs);
  options.isServer = isServer;
  options.useLibUV = false;  // its calls would bind to Node's own libuv
  if (isServer) options.masterListenFd = address.listenHere();
  // A server of Python's counts its clients.
  if (!isServer) options.numWorkers = rendezvous.size;
  return c10::make_intrusive<c10d::TCPStore>(address.host(), options);
}

Store openFileStore(const Rendezvous& rendezvous) {
  Store store = c10::make_intrusive<c10d::FileStore>(rendezvous.path, rendezvous.size);
  store->setTimeout(milliseconds(rendezvous.timeoutMs));
  return store;
}

std::string keyOf(int64_t rank) {
  return "typetorch/rank/" + std::to_string(rank);
}

// Gloo trusts its peers' ranks and sizes.
void signIn(c10d::Store& store, const Rendezvous& rendezvous) {
  const char* hint = rendezvous.path.empty() ? "" : ", or the file is left from an earlier run";
  const std::string size = std::to_string(rendezvous.size);
  const std::string first = store.compareSet("typetorch/world_size", std::string(), size);
  TORCH_CHECK(first == size, "world_size is ", size, " here but ", first, " on another rank", hint);
  TORCH_CHECK(store.add(keyOf(rendezvous.rank), 1) == 1, "another process has rank ",
              rendezvous.rank, hint);
}

bool haveAllSignedIn(c10d::Store& store, int64_t size) {
  std::vector<std::string> keys;
  for (int64_t rank = 0; rank < size; rank++) keys.push_back(keyOf(rank));
  return store.check(keys);
}

// Gloo's socket thread spins while another thread holds a connection, so it must not preempt that
// thread on waking. SCHED_BATCH says just that, and a new thread inherits it.
template <typename Start>
auto withoutPreemption(const Start& start) {
  const sched_param none{};
  const bool changed =
      sched_getscheduler(0) == SCHED_OTHER && sched_setscheduler(0, SCHED_BATCH, &none) == 0;
  const auto restore = c10::make_scope_exit([&] {
    if (changed) sched_setscheduler(0, SCHED_OTHER, &none);
  });
  return start();
}

Backend connectGloo(const Store& store, const Rendezvous& rendezvous,
                    const std::optional<Address>& address) {
  using Gloo = c10d::ProcessGroupGloo;
  const auto options = Gloo::Options::create(milliseconds(rendezvous.timeoutMs));
  const bool isNamed = !rendezvous.interfaceName.empty() && !(address && address->isLoopback());
  options->devices.push_back(withoutPreemption([&] {
    return isNamed ? Gloo::createDeviceForInterface(rendezvous.interfaceName)
                   : Gloo::createDeviceForHostname(address ? address->localHost() : "127.0.0.1");
  }));
  return c10::make_intrusive<Gloo>(store, rendezvous.rank, rendezvous.size, options);
}

Backend connectNccl(const Store& store, const Rendezvous& rendezvous, bool isLoopback) {
#ifdef USE_C10D_NCCL
  if (isLoopback) setenv("NCCL_SOCKET_IFNAME", "lo", /*overwrite=*/1);
  const auto options = c10d::ProcessGroupNCCL::Options::create();
  options->timeout = milliseconds(rendezvous.timeoutMs);
  return c10::make_intrusive<c10d::ProcessGroupNCCL>(
      c10::make_intrusive<c10d::PrefixStore>("nccl", store), rendezvous.rank, rendezvous.size,
      options);
#else
  return {};
#endif
}

}  // namespace

bool hasGloo() {
  return true;
}

std::unique_ptr<Group> joinGroup(const Rendezvous& rendezvous) {
  auto group = std::make_unique<C10dGroup>();
  group->rank = rendezvous.rank;
  group->size = rendezvous.size;

  std::optional<Address> address;
  if (rendezvous.path.empty()) address.emplace(rendezvous.host, rendezvous.port);
  if (address && rendezvous.hostsStore) group->server = openTcpStore(rendezvous, *address, true);
  const Store store = c10::make_intrusive<c10d::PrefixStore>(
      rendezvous.keyPrefix,
      address ? openTcpStore(rendezvous, *address, false) : openFileStore(rendezvous));

  signIn(*store, rendezvous);
  group->gloo = connectGloo(store, rendezvous, address);
  group->hasForeignRanks = !haveAllSignedIn(*store, rendezvous.size);
  if (rendezvous.usesNccl) {
    const bool isLoopback = address ? address->isLoopback() : rendezvous.interfaceName.empty();
    group->nccl = connectNccl(store, rendezvous, isLoopback);
  }
  if (group->hasForeignRanks) return group;

  // Gloo is done with the store. Once it is closed, no later group can join this one's by mistake.
  group->barrier();
  if (!group->nccl) group->server.reset();
  group->barrier();
  return group;
}

#endif

}  // namespace typetorch
