#include "kernels/kernels.h"

#include <ATen/Version.h>

namespace typetorch {

namespace DEFAULT {
extern const Kernels table;
}
namespace AVX2 {
extern const Kernels table;
}
namespace AVX512 {
extern const Kernels table;
}

const Kernels& kernels() {
  static const Kernels& chosen = []() -> const Kernels& {
#ifdef TYPETORCH_X86_KERNELS
    if (at::get_cpu_capability() == "AVX512") return AVX512::table;
    if (at::get_cpu_capability() == "AVX2") return AVX2::table;
#endif
    return DEFAULT::table;
  }();
  return chosen;
}

}  // namespace typetorch
