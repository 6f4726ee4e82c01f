// The kernels share these helpers. They are compiled for each instruction set in a namespace of its
// own, CLUEWISE_ISA.
//
// A kernel may call no inline function outside that namespace, the standard library included: the
// linker could keep its AVX2 copy for everyone, and that would crash an older processor.
#pragma once

#include <cstring>

#include "kernels/kernels.hpp"
#include "kernels/plain_vector.hpp"

#ifdef __AVX2__
#include <immintrin.h>  // Its functions are always inlined.
#endif

namespace cluewise::CLUEWISE_ISA {

#ifdef __AVX512BW__
constexpr std::size_t kVectorBytes = 64;
#elif defined(__AVX2__)
constexpr std::size_t kVectorBytes = 32;
#else
constexpr std::size_t kVectorBytes = 16;
#endif
// A scan reads two vectors or more from a block, and a batch reads a row's sets in whole vectors.
static_assert(kBlockCells % (2 * kVectorBytes) == 0 && sizeof(SetBits) % kVectorBytes == 0);

template <class Cell>
struct Simd {
  static constexpr std::size_t kLanes = kVectorBytes / sizeof(Cell);

  // A mask is all ones, or -1, where the comparison holds. Subtracting it therefore adds one.
#ifdef CLUEWISE_HAS_EXTENSIONS
  using Vector __attribute__((vector_size(kVectorBytes))) = Cell;
  static Vector all(Cost value) { return Vector{} + static_cast<Cell>(value); }
  static Vector equal(Vector a, Vector b) { return reinterpret_cast<Vector>(a == b); }
  static Vector above(Vector a, Vector b) { return reinterpret_cast<Vector>(a > b); }
  static Vector least(Vector a, Vector b) { return a < b ? a : b; }
#else
  using Vector = PlainVector<Cell, kLanes>;
  static Vector all(Cost value) {
    return Vector{}.with({}, [value](Cell, Cell) { return value; });
  }
  static Vector equal(const Vector& a, const Vector& b) {
    return a.with(b, [](Cell x, Cell y) { return x == y ? -1 : 0; });
  }
  static Vector above(const Vector& a, const Vector& b) {
    return a.with(b, [](Cell x, Cell y) { return x > y ? -1 : 0; });
  }
  static Vector least(const Vector& a, const Vector& b) {
    return a.with(b, [](Cell x, Cell y) { return x < y ? x : y; });
  }
#endif

  static Vector load(const Cell* cells) {
    Vector vector;
    std::memcpy(&vector, cells, sizeof vector);
    return vector;
  }
  static void store(Cell* cells, Vector vector) { std::memcpy(cells, &vector, sizeof vector); }

  static bool any(Vector vector) {
#ifdef __AVX512BW__
    return _mm512_test_epi64_mask(reinterpret_cast<__m512i>(vector),
                                  reinterpret_cast<__m512i>(vector)) != 0;
#elif defined(__AVX2__)
    return _mm256_testz_si256(reinterpret_cast<__m256i>(vector),
                              reinterpret_cast<__m256i>(vector)) == 0;
#else
    std::uint64_t parts[kVectorBytes / 8];
    std::memcpy(parts, &vector, sizeof vector);
    std::uint64_t bits = 0;
    for (const std::uint64_t part : parts) bits |= part;
    return bits != 0;
#endif
  }
};

// Packed holds as many cells of a row as fit in 64 bits. The kernels that index memory by codes
// load them a row ahead, since a processor may delay a load until it knows where earlier stores go.
template <class Cell>
struct Packed {
  static constexpr std::size_t kCells = sizeof(std::uint64_t) / sizeof(Cell);
#ifdef __BYTE_ORDER__
  static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);
#endif

  Packed(std::uint64_t cells = 0) : bits(cells) {}
  Packed(const void* row, std::size_t start) {
    std::memcpy(&bits, static_cast<const Cell*>(row) + start, sizeof bits);
  }
  Cell operator[](std::size_t i) const { return static_cast<Cell>(bits >> (8 * sizeof(Cell) * i)); }

  std::uint64_t bits;
};

// A set's rows lie far apart, so the processor does not prefetch them by itself. The cell may be
// past the table's end, where no pointer may point, so its address is computed as an integer.
template <class Cell>
void prefetch([[maybe_unused]] const void* row, [[maybe_unused]] std::size_t cell) {
#ifdef CLUEWISE_HAS_EXTENSIONS
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(row) + (cell * sizeof(Cell));
  __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
#endif
}

// Appends the lanes that are below the cap to the hits.
template <class Sum>
void report(ScanJob& job, std::size_t start, const Sum* surplus, std::size_t lanes,
            Cost slack = 0) {
  const std::size_t count = job.last - start < lanes ? job.last - start : lanes;
  for (std::size_t lane = 0; lane < count; ++lane) {
    if (surplus[lane] >= job.cap) continue;
    *job.hits++ = {surplus[lane], static_cast<Index>(start + lane)};
    if (job.tighten && surplus[lane] + slack < job.cap) job.cap = surplus[lane] + slack;
  }
}

}  // namespace cluewise::CLUEWISE_ISA
