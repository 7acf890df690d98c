// Where the store is. Left to itself, c10d listens on every interface whatever address it is given.
#pragma once

#include <c10/util/Exception.h>
#include <c10/util/ScopeExit.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>

namespace typetorch {

class Address {
 public:
  // IPv4 is preferred, so that all ranks choose the same family.
  Address(const std::string& host, int64_t port) : port_(std::to_string(port)) {
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    const int status = getaddrinfo(host.c_str(), port_.c_str(), &hints, &found);
    TORCH_CHECK(status == 0, "cannot resolve '", host, "': ", gai_strerror(status));
    const addrinfo* chosen = found;
    while (chosen && chosen->ai_family != AF_INET) chosen = chosen->ai_next;
    if (!chosen) chosen = found;
    length_ = chosen->ai_addrlen;
    std::memcpy(&storage_, chosen->ai_addr, length_);
    freeaddrinfo(found);
  }

  std::string host() const {
    char text[NI_MAXHOST] = "";
    getnameinfo(raw(), length_, text, sizeof text, nullptr, 0, NI_NUMERICHOST);
    return text;
  }

  bool isLoopback() const {
    const std::string text = host();
    return text.starts_with("127.") || text.starts_with("::ffff:127.") || text == "::1";
  }

  // The address from which this machine reaches this one. Connecting a UDP socket sends nothing.
  std::string localHost() const {
    const int probe = socket(storage_.ss_family, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    const auto closeProbe = c10::make_scope_exit([&] { close(probe); });
    Address local = *this;
    TORCH_CHECK(
        connect(probe, raw(), length_) == 0 &&
            getsockname(probe, reinterpret_cast<sockaddr*>(&local.storage_), &local.length_) == 0,
        "cannot reach ", host(), ": ", std::strerror(errno));
    return local.host();
  }

  // Returns a listening socket, which the caller owns.
  int listenHere() const {
    const int listener = socket(storage_.ss_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int yes = 1;
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (bind(listener, raw(), length_) == 0 && listen(listener, SOMAXCONN) == 0) return listener;
    const std::string reason = std::strerror(errno);
    close(listener);
    TORCH_CHECK(false, "rank 0 cannot listen on ", host(), ", port ", port_, ": ", reason);
  }

 private:
  const sockaddr* raw() const { return reinterpret_cast<const sockaddr*>(&storage_); }

  std::string port_;
  sockaddr_storage storage_{};
  socklen_t length_ = 0;
};

}  // namespace typetorch
