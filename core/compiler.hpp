// What GCC and Clang offer beyond standard C++, and what stands in for it with MSVC.
// CLUEWISE_STANDARD_ONLY makes any compiler take the second way, so that it can be tested.
#pragma once

#include <cstddef>
#include <cstdint>

#if (defined(__GNUC__) || defined(__clang__)) && !defined(CLUEWISE_STANDARD_ONLY)
#define CLUEWISE_HAS_EXTENSIONS
#define CLUEWISE_ALWAYS_INLINE [[gnu::always_inline]] inline
#define CLUEWISE_UNROLL _Pragma("GCC unroll 32")
#else
#define CLUEWISE_ALWAYS_INLINE inline
#define CLUEWISE_UNROLL
#endif

namespace cluewise {

// Returns the place of the lowest bit that is set. There must be one.
inline std::size_t lowest_bit(std::uint64_t bits) {
#ifdef CLUEWISE_HAS_EXTENSIONS
  return static_cast<std::size_t>(__builtin_ctzll(bits));
#else
  std::size_t place = 0;
  for (std::size_t half = 32; half > 0; half /= 2) {
    if (bits >> place << (64 - half) == 0) place += half;
  }
  return place;
#endif
}

}  // namespace cluewise
