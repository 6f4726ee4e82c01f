#include "kernels/simd.hpp"

namespace cluewise::CLUEWISE_ISA {
namespace {

constexpr std::size_t kTallyVectors = 2;

// Adds to `sizes` how often each of a few codes occurs in some rows, for two vectors of columns.
template <class Cell, std::size_t kWidth>
void count_some(const void* const* rows, std::size_t size, std::size_t start, const Code* codes,
                std::uint16_t (*sizes)[kWidth]) {
  using V = Simd<Cell>;
  typename V::Vector wanted[kTallyCodesAtOnce];
  typename V::Vector counts[kTallyCodesAtOnce][kTallyVectors] = {};
  for (std::size_t c = 0; c < kTallyCodesAtOnce; ++c) wanted[c] = V::all(codes[c]);
  for (std::size_t i = 0; i < size; ++i) {
    const Cell* row = static_cast<const Cell*>(rows[i]) + start;
    for (std::size_t v = 0; v < kTallyVectors; ++v) {
      const auto cells = V::load(row + (v * V::kLanes));
      for (std::size_t c = 0; c < kTallyCodesAtOnce; ++c) {
        counts[c][v] -= V::equal(cells, wanted[c]);
      }
    }
  }
  for (std::size_t c = 0; c < kTallyCodesAtOnce; ++c) {
    Cell found[kWidth];
    for (std::size_t v = 0; v < kTallyVectors; ++v) V::store(found + (v * V::kLanes), counts[c][v]);
    for (std::size_t lane = 0; lane < kWidth; ++lane) sizes[c][lane] += found[lane];
  }
}

// Sums a function of the class sizes over all classes, for each column.
template <std::size_t kWidth, class Term>
void sum_classes(const std::uint16_t (*sizes)[kWidth], std::size_t classes, std::uint16_t* sums,
                 Term term) {
  using V = Simd<std::uint16_t>;
  constexpr std::size_t kVectors = kWidth / V::kLanes;
  V::Vector sum[kVectors] = {};
  for (std::size_t c = 0; c < classes; ++c) {
    for (std::size_t v = 0; v < kVectors; ++v) sum[v] += term(V::load(sizes[c] + (v * V::kLanes)));
  }
  for (std::size_t v = 0; v < kVectors; ++v) V::store(sums + (v * V::kLanes), sum[v]);
}

template <class Cell, std::size_t kWidth>
void count_classes(const ScanJob& job, const TallyJob& tally, std::size_t start,
                   std::uint16_t (*sizes)[kWidth]) {
  constexpr std::size_t kRowsAtOnce = 255;  // A count of so many rows fits in a cell.
  std::memset(sizes, 0, tally.code_count * sizeof sizes[0]);
  for (std::size_t row = 0; row < job.size; row += kRowsAtOnce) {
    const std::size_t rows = job.size - row < kRowsAtOnce ? job.size - row : kRowsAtOnce;
    for (std::size_t c = 0; c < tally.code_count; c += kTallyCodesAtOnce) {
      count_some<Cell>(job.rows + row, rows, start, tally.codes + c, sizes + c);
    }
  }
}

template <class Cell>
void tally(ScanJob& job, TallyJob& tally) {
  using V = Simd<std::uint16_t>;
  constexpr std::size_t kWidth = kTallyVectors * Simd<Cell>::kLanes;
  for (std::size_t start = job.first; start < job.last; start += kWidth) {
    std::uint16_t sizes[kMostTallyCodes][kWidth];
    count_classes<Cell>(job, tally, start, sizes);
    std::uint16_t sums[kWidth];
    std::uint32_t surplus[kWidth] = {};
    for (std::size_t k = 0; k < tally.threshold_count; ++k) {
      const V::Vector threshold = V::all(tally.thresholds[k]);
      sum_classes(sizes, tally.code_count, sums,
                  [threshold](V::Vector size) { return size - V::least(size, threshold); });
      for (std::size_t lane = 0; lane < kWidth; ++lane) surplus[lane] += sums[lane];
    }
    sum_classes(sizes, tally.code_count, sums,
                [](V::Vector size) { return V::least(size, V::all(1)); });
    std::uint16_t most = 0;
    std::uint32_t least = UINT32_MAX;
    // Lanes past the last column would make the result depend on the width of a vector.
    const std::size_t lanes = job.last - start < kWidth ? job.last - start : kWidth;
    for (std::size_t lane = 0; lane < lanes; ++lane) most = sums[lane] > most ? sums[lane] : most;
    for (const std::uint32_t sum : surplus) least = sum < least ? sum : least;
    if (most > tally.most_classes) tally.most_classes = most;
    if (least < job.cap) report(job, start, surplus, kWidth, tally.slack);
  }
}

}  // namespace

void choose_tally(Kernels& kernels, bool wide_cells) {
  kernels.tally = wide_cells ? tally<std::uint16_t> : tally<std::uint8_t>;
}

}  // namespace cluewise::CLUEWISE_ISA
