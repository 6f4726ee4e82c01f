#include <cstdlib>
#include <string_view>

#include "kernels.hpp"

namespace cluewise {

#ifdef CLUEWISE_HAS_AVX2

bool uses_avx2() {
  static const bool chosen = [] {
    const char* setting = std::getenv("CLUEWISE_BASELINE");  // NOLINT(concurrency-mt-unsafe)
    const std::string_view forced = setting == nullptr ? "" : setting;
    return (forced.empty() || forced == "0") && __builtin_cpu_supports("avx2");
  }();
  return chosen;
}

Kernels best_kernels(bool wide_cells) {
  return uses_avx2() ? avx2_kernels(wide_cells) : baseline_kernels(wide_cells);
}

#else

bool uses_avx2() { return false; }
Kernels best_kernels(bool wide_cells) { return baseline_kernels(wide_cells); }

#endif

}  // namespace cluewise
