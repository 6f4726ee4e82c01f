#include <cstdlib>
#include <stdexcept>
#include <string_view>

#include "kernels/kernels.hpp"

#ifdef CLUEWISE_X86_64
#include <cpuid.h>
#endif

namespace cluewise {

#define CLUEWISE_DECLARE(isa)                                                    \
  namespace isa {                                                                \
  FeedbackKernel feedback_kernel(const char* name, int length, bool wide_cells); \
  void choose_scan(Kernels& kernels, bool wide_cells);                           \
  void choose_tally(Kernels& kernels, bool wide_cells);                          \
  void choose_batch(Kernels& kernels, bool wide_cells);                          \
  }
#define CLUEWISE_CHOOSERS(isa) \
  isa::feedback_kernel, { isa::choose_scan, isa::choose_tally, isa::choose_batch }

CLUEWISE_DECLARE(baseline)
CLUEWISE_DECLARE(avx2)
CLUEWISE_DECLARE(avx512)

namespace {

struct InstructionSet {
  const char* name;
  FeedbackKernel (*feedback)(const char*, int, bool);
  void (*choosers[3])(Kernels&, bool);
};

// Every processor of these two kinds has the vectors, so there they are the baseline.
#ifdef __aarch64__
constexpr const char* kBaseline = "neon";
#elif defined(__wasm_simd128__)
constexpr const char* kBaseline = "simd128";
#else
constexpr const char* kBaseline = "baseline";
#endif

#ifdef CLUEWISE_X86_64
struct Support {
  bool avx2 = false;
  bool avx512 = false;
};

// __builtin_cpu_supports needs a library that clang-cl does not link.
Support supported() {
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  if (__get_cpuid(1, &eax, &ebx, &ecx, &edx) == 0 || !has(ecx, bit_OSXSAVE | bit_AVX)) return {};
  // The system must also save the wide registers when it switches threads.
  constexpr unsigned kYmmState = 0x06;
  constexpr unsigned kZmmState = 0xe6;
  unsigned saved = 0;
  __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
  if (__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) == 0) return {};
  // Before VBMI, processors slowed their clock too much for the wide vectors to pay.
  return {has(saved, kYmmState) && has(ebx, bit_AVX2),
          has(saved, kZmmState) && has(ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512VL) &&
              has(ecx, bit_AVX512VBMI)};
}
#endif

InstructionSet widest_allowed() {
#ifdef CLUEWISE_X86_64
  const char* setting = std::getenv("CLUEWISE_BASELINE");  // NOLINT(concurrency-mt-unsafe)
  const std::string_view most = setting == nullptr ? "" : setting;
  const Support support = supported();
  if ((most.empty() || most == "0" || most == "avx2") && support.avx2) {
    if (most != "avx2" && support.avx512) return {"avx512", CLUEWISE_CHOOSERS(avx512)};
    return {"avx2", CLUEWISE_CHOOSERS(avx2)};
  }
#endif
  return {kBaseline, CLUEWISE_CHOOSERS(baseline)};
}

const InstructionSet& chosen() {
  static const InstructionSet set = widest_allowed();
  return set;
}

}  // namespace

const char* instruction_set() { return chosen().name; }

Kernels best_kernels(bool wide_cells) {
  Kernels kernels{};
  for (const auto choose : chosen().choosers) choose(kernels, wide_cells);
  return kernels;
}

FeedbackKernel best_feedback_kernel(const char* name, int length, bool wide_cells) {
  const FeedbackKernel kernel = chosen().feedback(name, length, wide_cells);
  if (kernel.fill == nullptr) throw std::invalid_argument("no such kernel");
  return kernel;
}

}  // namespace cluewise
