// Written once with the vector extensions of GCC and Clang; compiled for the baseline and for AVX2.
//
// Nothing here may call an inline function of another file, the standard library included: the
// linker could keep its AVX2 copy for everyone, and that would crash an older processor.
#include "kernels.hpp"

namespace cluewise {
namespace {

#ifdef __AVX2__
constexpr std::size_t kVectorBytes = 32;
#else
constexpr std::size_t kVectorBytes = 16;
#endif

template <class Cell>
struct Simd {
  using Vector __attribute__((vector_size(kVectorBytes))) = Cell;
  static constexpr std::size_t kLanes = kVectorBytes / sizeof(Cell);

  static Vector load(const Cell* cells) {
    Vector vector;
    __builtin_memcpy(&vector, cells, sizeof vector);
    return vector;
  }
  static void store(Cell* cells, Vector vector) { __builtin_memcpy(cells, &vector, sizeof vector); }
  static Vector all(Cost value) { return Vector{} + static_cast<Cell>(value); }

  // Masks are all ones where true, which is -1: subtracting a mask counts.
  static Vector equal(Vector a, Vector b) { return reinterpret_cast<Vector>(a == b); }
  static Vector above(Vector a, Vector b) { return reinterpret_cast<Vector>(a > b); }
  static Vector least(Vector a, Vector b) { return a < b ? a : b; }

  static bool any(Vector vector) {
    std::uint64_t parts[kVectorBytes / 8];
    __builtin_memcpy(parts, &vector, sizeof vector);
    std::uint64_t bits = 0;
    for (const std::uint64_t part : parts) bits |= part;
    return bits != 0;
  }
};

// The cells of a row that one 64-bit word holds. The kernels that index memory by codes load them
// a row ahead, since a processor may hold a load back until it knows where earlier stores go.
template <class Cell>
struct Packed {
  static constexpr std::size_t kCells = sizeof(std::uint64_t) / sizeof(Cell);
  static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);

  Packed() = default;
  Packed(const void* row, std::size_t start) {
    __builtin_memcpy(&bits, static_cast<const Cell*>(row) + start, sizeof bits);
  }
  Cell operator[](std::size_t i) const { return static_cast<Cell>(bits >> (8 * sizeof(Cell) * i)); }

  std::uint64_t bits = 0;
};

// A set's rows lie far apart, so the processor does not see them coming. The cell may be past the
// table's end, where no pointer may point, so its address is worked out as a number.
template <class Cell>
void prefetch(const void* row, std::size_t cell) {
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(row) + (cell * sizeof(Cell));
  __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
}

// All three rules read the same tiles: pegs count them by colour, shared letters count both.
template <class Cell, Rule kRule, class Vector>
[[gnu::always_inline]] inline Vector feedback_codes(const Vector* guess, const Vector* secret,
                                                    int length) {
  using V = Simd<Cell>;
  Vector green[kMaxLength];
  for (int i = 0; i < length; ++i) green[i] = V::equal(guess[i], secret[i]);
  Vector code{};
  Vector all_green = ~Vector{};
  for (int i = 0; i < length; ++i) {
    Vector unmatched{};  // Copies of this letter in the secret that are not green.
    Vector claimed{};    // Copies to the left in the guess that are not green.
    for (int j = 0; j < length; ++j) {
      if (j != i) unmatched -= V::equal(guess[i], secret[j]) & ~green[j];
      if (j < i) claimed -= V::equal(guess[i], guess[j]) & ~green[j];
    }
    const Vector yellow = V::above(unmatched, claimed) & ~green[i];
    if constexpr (kRule == Rule::tiles) code = code + code + code - green[i] - green[i] - yellow;
    if constexpr (kRule == Rule::pegs) code += (green[i] & V::all(length + 1)) - yellow;
    if constexpr (kRule == Rule::shared) code -= green[i] | yellow;
    all_green &= green[i];
  }
  return kRule == Rule::shared ? code - all_green : code;
}

template <class Cell, Rule kRule, bool kWordIsGuess>
[[gnu::always_inline]] inline void fill_codes(const FeedbackJob& job, int length) {
  using V = Simd<Cell>;
  typename V::Vector one[kMaxLength];
  typename V::Vector many[kMaxLength];
  const auto* planes = static_cast<const Cell*>(job.planes);
  auto* codes = static_cast<Cell*>(job.codes);
  const std::size_t cells = job.cells;
  for (int i = 0; i < length; ++i) one[i] = V::all(job.word[i]);
  for (std::size_t start = 0; start < cells; start += V::kLanes) {
    for (int i = 0; i < length; ++i) many[i] = V::load(planes + (i * cells) + start);
    V::store(codes + start, kWordIsGuess ? feedback_codes<Cell, kRule>(one, many, length)
                                         : feedback_codes<Cell, kRule>(many, one, length));
  }
}

template <class Cell, Rule kRule, bool kWordIsGuess>
void fill_any_length(const FeedbackJob& job) {
  // A constant length lets the compiler unroll the loops and keep the letters in registers.
  if (job.length == 5) {
    fill_codes<Cell, kRule, kWordIsGuess>(job, 5);
  } else if (job.length == 4) {
    fill_codes<Cell, kRule, kWordIsGuess>(job, 4);
  } else {
    fill_codes<Cell, kRule, kWordIsGuess>(job, job.length);
  }
}

template <class Cell, Rule kRule>
void fill_either_way(const FeedbackJob& job) {
  (job.word_is_guess ? fill_any_length<Cell, kRule, true>
                     : fill_any_length<Cell, kRule, false>)(job);
}

template <class Cell>
void feedback(const FeedbackJob& job) {
  if (job.rule == Rule::tiles) fill_either_way<Cell, Rule::tiles>(job);
  if (job.rule == Rule::pegs) fill_either_way<Cell, Rule::pegs>(job);
  if (job.rule == Rule::shared) fill_either_way<Cell, Rule::shared>(job);
}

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

// A word adds to the surplus if it shares its code with an earlier row. Quadratic, but each step
// serves a whole vector of guesses, and a block is left once all its guesses have reached the cap.
template <class Cell>
void scan_by_pairs(ScanJob& job) {
  using V = Simd<Cell>;
  using Vector = typename V::Vector;
  constexpr std::size_t kVectors = 4;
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
      Vector seen[kVectors] = {};
      for (std::size_t v = 0; v < kVectors; ++v) codes[v] = V::load(row + (v * V::kLanes));
      for (std::size_t j = 0; j < i; ++j) {
        const Cell* earlier = static_cast<const Cell*>(job.rows[j]) + start;
        for (std::size_t v = 0; v < kVectors; ++v) {
          seen[v] |= V::equal(codes[v], V::load(earlier + (v * V::kLanes)));
        }
      }
      const Vector weight = V::all(job.weights[i]);
      Vector below_cap{};
      for (std::size_t v = 0; v < kVectors; ++v) {
        surplus[v] = V::least(surplus[v] + (seen[v] & weight), cap);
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

// Linear: each guess marks the codes it has met. A new mark for each block saves clearing them.
template <class Cell>
void scan_by_marks(ScanJob& job) {
  const std::size_t codes = job.codes;
  std::uint8_t& last_mark = job.marks[kMarkLanes * codes];
  for (std::size_t start = job.first; start < job.last && job.cap > 0; start += kMarkLanes) {
    if (last_mark == UINT8_MAX) __builtin_memset(job.marks, 0, (kMarkLanes * codes) + 1);
    const std::uint8_t mark = ++last_mark;
    Cost surplus[kMarkLanes] = {};
    for (std::size_t i = 0; i < job.size; ++i) {
      prefetch<Cell>(job.rows[i], start + kMarkLanes);
      const Cell* row = static_cast<const Cell*>(job.rows[i]) + start;
      std::uint8_t before[kMarkLanes];
      std::uint8_t* marks = job.marks;
#pragma GCC unroll 8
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

// Linear, and it only stores: from the lightest word up, each writes its weight in the slot of its
// code, so the heaviest stays. Neighbouring guesses share a 64-bit word, which sums them at once.
template <class Slot>
void scan_by_slots(ScanJob& job) {
  using Shared [[gnu::may_alias]] = Slot;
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
      for (std::size_t c = 0; c < kLanes; c += Codes::kCells)
        codes[c / Codes::kCells] = {rows[i], start + c};
#pragma GCC unroll 32
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        std::uint64_t& word =
            words[lane / kSlots][codes[lane / Codes::kCells][lane % Codes::kCells]];
        reinterpret_cast<Shared*>(&word)[lane % kSlots] = own;
      }
    }
    std::uint64_t sums[kWords] = {};
    for (std::size_t code = 0; code <= UINT8_MAX; ++code) {
      for (std::size_t w = 0; w < kWords; ++w) {
        sums[w] += words[w][code];
        words[w][code] = 0;
      }
    }
    Slot heads[kLanes];
    __builtin_memcpy(heads, sums, sizeof heads);
    Cost surplus[kLanes];
    for (std::size_t lane = 0; lane < kLanes; ++lane) surplus[lane] = weight - heads[lane];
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
      for (std::size_t c = 0; c < kTallyCodesAtOnce; ++c)
        counts[c][v] -= V::equal(cells, wanted[c]);
    }
  }
  for (std::size_t c = 0; c < kTallyCodesAtOnce; ++c) {
    Cell found[kWidth];
    for (std::size_t v = 0; v < kTallyVectors; ++v) V::store(found + (v * V::kLanes), counts[c][v]);
    for (std::size_t lane = 0; lane < kWidth; ++lane) sizes[c][lane] += found[lane];
  }
}

// The sum, over the classes, of a function of their sizes.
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
  constexpr std::size_t kRowsAtOnce = 255;  // Their counts fit a cell.
  __builtin_memset(sizes, 0, tally.code_count * sizeof sizes[0]);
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
    for (std::size_t k = 0; k < tally.knot_count; ++k) {
      const V::Vector knot = V::all(tally.knots[k]);
      sum_classes(sizes, tally.code_count, sums,
                  [knot](V::Vector size) { return size - V::least(size, knot); });
      for (std::size_t lane = 0; lane < kWidth; ++lane) surplus[lane] += sums[lane];
    }
    sum_classes(sizes, tally.code_count, sums,
                [](V::Vector size) { return V::least(size, V::all(1)); });
    std::uint16_t most = 0;
    std::uint32_t least = UINT32_MAX;
    for (const std::uint16_t classes : sums) most = classes > most ? classes : most;
    for (const std::uint32_t sum : surplus) least = sum < least ? sum : least;
    if (most > tally.most_classes) tally.most_classes = most;
    if (least < job.cap) report(job, start, surplus, kWidth, tally.slack);
  }
}

// Adds `weight` to a set's sum for each of the members that has its bit. Bits are counted in
// nibbles, and those in bytes, each emptied before it can overflow.
void add_bits(const Members* members, std::size_t count, std::int32_t weight, std::int32_t* sums) {
  using V = Simd<std::uint8_t>;
  using Pairs = Simd<std::uint16_t>::Vector;  // Bytes have no shift of their own.
  const auto shifted = [](V::Vector bytes, unsigned bits) {
    return reinterpret_cast<V::Vector>(reinterpret_cast<Pairs>(bytes) >> bits);
  };
  for (std::size_t done = 0; done < count; done += 255) {
    const std::size_t end = count - done < 255 ? count : done + 255;
    std::uint8_t counts[kBatchSets];
    for (std::size_t part = 0; part < sizeof(Members); part += V::kLanes) {
      V::Vector bytes[8] = {};
      for (std::size_t i = done; i < end;) {
        V::Vector nibbles[4] = {};
        for (const std::size_t stop = end - i < 15 ? end : i + 15; i < stop; ++i) {
          const V::Vector bits = V::load(members[i].bytes + part);
          for (unsigned b = 0; b < 4; ++b) nibbles[b] += shifted(bits, b) & 0x11U;
        }
        for (unsigned b = 0; b < 8; ++b) bytes[b] += shifted(nibbles[b % 4], b & 4U) & 0x0fU;
      }
      for (unsigned b = 0; b < 8; ++b) V::store(counts + (b * sizeof(Members)) + part, bytes[b]);
    }
    for (std::size_t set = 0; set < kBatchSets; ++set) sums[set] += weight * counts[set];
  }
}

// For a few columns, has the class of each row meet the sets that hold the row.
template <class Cell>
void meet(const BatchJob& job, std::size_t start, std::size_t first_row, std::size_t last_row) {
  using V = Simd<std::uint8_t>;
  constexpr std::size_t kParts = sizeof(Members) / V::kLanes;
  const void* const* rows = job.rows;
  const Members* carried = job.carried;
  Members* met = job.met;
  const std::size_t stride = job.codes;
  Packed<Cell> next(rows[first_row], start);
  for (std::size_t i = first_row; i < last_row; ++i) {
    const Packed<Cell> codes = next;
    next = {rows[i + 1], start};
    prefetch<Cell>(rows[i], start + (64 / sizeof(Cell)));
    V::Vector sets[kParts];
    for (std::size_t p = 0; p < kParts; ++p) sets[p] = V::load(carried[i].bytes + (p * V::kLanes));
#pragma GCC unroll 8
    for (std::size_t c = 0; c < Packed<Cell>::kCells; ++c) {
      std::uint8_t* bytes = met[(c * stride) + codes[c]].bytes;
      for (std::size_t p = 0; p < kParts; ++p, bytes += V::kLanes) {
        V::store(bytes, V::load(bytes) | sets[p]);
      }
    }
  }
}

// A class's heaviest word weighs the sum of the drops of the levels at which the class has a word.
template <class Cell>
void batch(BatchJob& job) {
  constexpr std::size_t kColumns = Packed<Cell>::kCells;
  for (std::size_t start = job.first; start < job.last; start += kColumns) {
    __builtin_memset(job.met, 0, kColumns * job.codes * sizeof(Members));
    std::int32_t gains[kColumns][kBatchSets] = {};
    for (std::size_t i = 0; i < job.level_count; ++i) {
      meet<Cell>(job, start, i == 0 ? 0 : job.levels[i - 1].end, job.levels[i].end);
      for (std::size_t c = 0; c < kColumns; ++c) {
        add_bits(job.met + (c * job.codes), job.codes, job.levels[i].drop, gains[c]);
      }
    }
    for (std::size_t c = 0; c < kColumns && start + c < job.last; ++c) {
      const auto column = static_cast<Index>(start + c);
      if (column < job.candidates) {
        add_bits(job.candidate_of + column, 1, job.candidate_weights[column], gains[c]);
      }
      for (std::size_t set = 0; set < kBatchSets; ++set) {
        const bool better = gains[c][set] > job.gains[set];
        job.columns[set] = better ? column : job.columns[set];
        job.gains[set] = better ? gains[c][set] : job.gains[set];
      }
    }
  }
}

template <class Cell>
constexpr Kernels kKernels{feedback<Cell>, scan<Cell>, tally<Cell>, batch<Cell>};

}  // namespace

Kernels CLUEWISE_KERNELS(bool wide_cells) {
  return wide_cells ? kKernels<std::uint16_t> : kKernels<std::uint8_t>;
}

}  // namespace cluewise
