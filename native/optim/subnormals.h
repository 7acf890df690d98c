#pragma once

#include <ATen/Context.h>
#include <ATen/Parallel.h>

namespace typetorch {

// Weight decay and momentum drive idle values into the subnormal range, where arithmetic is many
// times slower. In this scope all of libtorch's threads take them for zero. It must be brief, since
// the setting would change JavaScript's arithmetic too.
class FlushSubnormals {
 public:
  explicit FlushSubnormals(bool wanted) : wanted_(wanted) { setOnAllThreads(true); }
  ~FlushSubnormals() { setOnAllThreads(false); }

 private:
  void setOnAllThreads(bool on) const {
    if (!wanted_) return;
    at::parallel_for(0, at::get_num_threads(), 1,
                     [on](int64_t, int64_t) { at::globalContext().setFlushDenormal(on); });
  }

  bool wanted_;
};

}  // namespace typetorch
