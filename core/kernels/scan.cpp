#include "kernels/simd.hpp"

namespace cluewise::CLUEWISE_ISA {
namespace {

// A word adds to the surplus if it shares its code with an earlier row. Comparing all pairs is
// quadratic, but each step serves a whole vector of guesses, and a block ends early once all its
// guesses have reached the cap.
template <class Cell>
void scan_by_pairs(ScanJob& job) {  // NOLINT(readability-function-cognitive-complexity)
  using V = Simd<Cell>;
  using Vector = typename V::Vector;
  constexpr std::size_t kVectors = kBlockCells / V::kLanes < 4 ? kBlockCells / V::kLanes : 4;
  constexpr std::size_t kWidth = kVectors * V::kLanes;
  for (std::size_t start = job.first; start < job.last && job.cap > 0; start += kWidth) {
    const Vector cap = V::all(job.cap);
    Vector surplus[kVectors] = {};
    bool open = true;
    for (std::size_t i = 1; i < job.size && open; ++i) {
      const Cell* row = static_cast<const Cell*>(job.rows[i]) + start;
      for (std::size_t cell = kWidth; cell < 2 * kWidth; cell += 64 / sizeof(Cell)) {
        prefetch<Cell>(row, cell);
      }
      Vector codes[kVectors];
      Vector nearest[kVectors];  // The least difference from an earlier code.
      for (std::size_t v = 0; v < kVectors; ++v) {
        codes[v] = V::load(row + (v * V::kLanes));
        nearest[v] = V::all(1);
      }
      for (std::size_t j = 0; j < i; ++j) {
        const Cell* earlier = static_cast<const Cell*>(job.rows[j]) + start;
        for (std::size_t v = 0; v < kVectors; ++v) {
          nearest[v] = V::least(nearest[v], codes[v] ^ V::load(earlier + (v * V::kLanes)));
        }
      }
      const Vector weight = V::all(job.weights[i]);
      Vector below_cap{};
      for (std::size_t v = 0; v < kVectors; ++v) {
        surplus[v] = V::least(surplus[v] + ((nearest[v] - V::all(1)) & weight), cap);
        below_cap |= surplus[v] ^ cap;
      }
      open = V::any(below_cap);
    }
    if (!open) continue;
    Cell sums[kWidth];
    for (std::size_t v = 0; v < kVectors; ++v) V::store(sums + (v * V::kLanes), surplus[v]);
    report(job, start, sums, kWidth);
  }
}

// This scan is linear: each guess marks the codes that it has seen. Each block uses a new mark, so
// the marks seldom need clearing.
template <class Cell>
void scan_by_marks(ScanJob& job) {
  const std::size_t codes = job.codes;
  std::uint8_t& last_mark = job.marks[kMarkLanes * codes];
  for (std::size_t start = job.first; start < job.last && job.cap > 0; start += kMarkLanes) {
    if (last_mark == UINT8_MAX) std::memset(job.marks, 0, (kMarkLanes * codes) + 1);
    const std::uint8_t mark = ++last_mark;
    Cost surplus[kMarkLanes] = {};
    for (std::size_t i = 0; i < job.size; ++i) {
      prefetch<Cell>(job.rows[i], start + kMarkLanes);
      const Cell* row = static_cast<const Cell*>(job.rows[i]) + start;
      std::uint8_t before[kMarkLanes];
      std::uint8_t* marks = job.marks;
      CLUEWISE_UNROLL
      for (std::size_t lane = 0; lane < kMarkLanes; ++lane, marks += codes) {
        const Cell code = row[lane];
        before[lane] = marks[code];
        marks[code] = mark;
      }
      const Cost weight = job.weights[i];
      for (std::size_t lane = 0; lane < kMarkLanes; ++lane) {
        surplus[lane] += weight & -static_cast<Cost>(before[lane] == mark);
      }
    }
    report(job, start, surplus, kMarkLanes);
  }
}

// This scan is linear, and its inner loop only stores. From the lightest word up, each writes its
// weight in the slot of its code, so the heaviest remains. The slots of neighbouring guesses share
// a 64-bit integer, so one addition sums them all.
template <class Slot>
void scan_by_slots(ScanJob& job) {
  using Codes = Packed<std::uint8_t>;
  constexpr std::size_t kWords = 4;
  constexpr std::size_t kSlots = sizeof(std::uint64_t) / sizeof(Slot);
  constexpr std::size_t kLanes = kWords * kSlots;
  const void* const* rows = job.rows;
  const Cost* weights = job.weights;
  Cost weight = 0;
  for (std::size_t i = 0; i < job.size; ++i) weight += weights[i];
  alignas(64) std::uint64_t words[kWords][UINT8_MAX + 1] = {};
  for (std::size_t start = job.first; start < job.last && job.cap > 0; start += kLanes) {
    for (std::size_t i = job.size; i-- > 0;) {
      const auto own = static_cast<Slot>(weights[i]);
      prefetch<std::uint8_t>(rows[i], start + kBlockCells);
      Codes codes[kLanes / Codes::kCells];
      for (std::size_t c = 0; c < kLanes; c += Codes::kCells) {
        codes[c / Codes::kCells] = {rows[i], start + c};
      }
      CLUEWISE_UNROLL
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        std::uint64_t& word =
            words[lane / kSlots][codes[lane / Codes::kCells][lane % Codes::kCells]];
        std::memcpy(reinterpret_cast<char*>(&word) + (lane % kSlots * sizeof own), &own,
                    sizeof own);
      }
    }
    std::uint64_t sums[kWords] = {};
    for (std::size_t code = 0; code <= UINT8_MAX; ++code) {
      for (std::size_t w = 0; w < kWords; ++w) {
        sums[w] += words[w][code];
        words[w][code] = 0;
      }
    }
    Slot heaviest_sum[kLanes];
    std::memcpy(heaviest_sum, sums, sizeof heaviest_sum);
    Cost surplus[kLanes];
    for (std::size_t lane = 0; lane < kLanes; ++lane) surplus[lane] = weight - heaviest_sum[lane];
    report(job, start, surplus, kLanes);
  }
}

template <class Cell>
void scan(ScanJob& job) {
  if (job.method == ScanBy::pairs) scan_by_pairs<Cell>(job);
  if (job.method == ScanBy::slots8) scan_by_slots<std::uint8_t>(job);
  if (job.method == ScanBy::slots16) scan_by_slots<std::uint16_t>(job);
  if (job.method == ScanBy::slots32) scan_by_slots<std::uint32_t>(job);
  if (job.method == ScanBy::marks) scan_by_marks<Cell>(job);
}

}  // namespace

void choose_scan(Kernels& kernels, bool wide_cells) {
  kernels.scan = wide_cells ? scan<std::uint16_t> : scan<std::uint8_t>;
}

}  // namespace cluewise::CLUEWISE_ISA
