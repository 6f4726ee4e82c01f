#include "kernels/simd.hpp"

namespace cluewise::CLUEWISE_ISA {
namespace {

using V = Simd<std::uint8_t>;
using Bits = V::Vector;
constexpr std::size_t kParts = sizeof(SetBits) / sizeof(Bits);

Bits load(const SetBits& sets, std::size_t part) {
  return V::load(sets.bytes + (part * sizeof(Bits)));
}
void store(SetBits& sets, std::size_t part, Bits bits) {
  V::store(sets.bytes + (part * sizeof(Bits)), bits);
}

// Adds two digits to a third, and returns the carry.
Bits full_add(Bits& digit, Bits a, Bits b) {
  const Bits odd = digit ^ a;
  const Bits carry = (digit & a) | (odd & b);
  digit = odd ^ b;
  return carry;
}

// A Number has a value for each set of one part: digit d holds bit d of them all.
struct Number {
  Bits digit[kMostDigits];
  std::size_t digits;

  void clear(std::size_t count) {
    digits = count;
    for (std::size_t d = 0; d < digits; ++d) digit[d] = Bits{};
  }

  void carry_into(std::size_t place, Bits carry) {
    for (; place < digits; ++place) carry = full_add(digit[place], carry, Bits{});
  }

  // Adds the number of the listed classes that have each set's bit. The five lowest digits stay in
  // registers, and 32 classes can carry out of them only once.
  void count(const SetBits* classes, const Code* code, const Code* end, std::size_t part) {
    Bits low[kFewestDigits] = {digit[0], digit[1], digit[2], digit[3], digit[4]};
    const auto two = [&](const Code* codes) {
      return full_add(low[0], load(classes[codes[0]], part), load(classes[codes[1]], part));
    };
    const auto four = [&](const Code* codes) {
      const Bits first = two(codes);
      return full_add(low[1], first, two(codes + 2));
    };
    while (code != end) {
      Bits carry{};
      for (int eights = 0; eights < 4 && code != end; ++eights, code += kClassesAtOnce) {
        const Bits first = four(code);
        const Bits eight = full_add(low[2], first, four(code + 4));
        carry |= full_add(low[4], full_add(low[3], eight, Bits{}), Bits{});
      }
      carry_into(kFewestDigits, carry);
    }
    for (std::size_t d = 0; d < kFewestDigits; ++d) digit[d] = low[d];
  }

  void add(const Bits* other, std::size_t other_digits, std::uint64_t factor) {
    for (std::size_t shift = 0; factor >> shift != 0; ++shift) {
      if ((factor >> shift & 1U) == 0) continue;
      Bits carry{};
      std::size_t d = shift;
      for (; d < digits && d < shift + other_digits; ++d) {
        carry = full_add(digit[d], other[d - shift], carry);
      }
      carry_into(d, carry);
    }
  }

  [[nodiscard]] Bits passes(const SetBits* limits, std::size_t part) const {
    Bits found{};
    for (std::size_t d = 0; d < digits; ++d) {
      const Bits limit = load(limits[d], part);
      found = (digit[d] & ~limit) | (found & (digit[d] | ~limit));
    }
    return found;
  }
};

// For a few columns, records in each class which sets have a word in it among these rows.
template <class Cell>
void mark_classes(const BatchJob& job, const std::uint64_t* rows, std::size_t first_row,
                  std::size_t last_row) {
  const SetBits* row_sets = job.row_sets;
  SetBits* classes = job.class_sets;
  const std::size_t stride = sizeof(Cell) == 1 ? kByteClasses : job.classes;
  Packed<Cell> next{rows[first_row]};
  for (std::size_t i = first_row; i < last_row; ++i) {
    const Packed<Cell> codes = next;
    next = {rows[i + 1]};
    Bits sets[kParts];
    for (std::size_t p = 0; p < kParts; ++p) sets[p] = load(row_sets[i], p);
    CLUEWISE_UNROLL
    for (std::size_t c = 0; c < Packed<Cell>::kCells; ++c) {
      SetBits& seen = classes[(c * stride) + codes[c]];
      for (std::size_t p = 0; p < kParts; ++p) store(seen, p, load(seen, p) | sets[p]);
    }
  }
}

// The weight of a class's heaviest word is the sum of the drops of all levels by whose end the
// class has a word. So each level adds its drop for each class that is occupied so far.
void add_level(const BatchJob& job, std::size_t column, const SetBits* classes, std::uint64_t drop,
               Number* gains) {
  const Code* first = job.codes + job.code_starts[column];
  const Code* end = job.codes + job.code_starts[column + 1];
  for (std::size_t p = 0; p < kParts; ++p) {
    if (drop == 1) {
      gains[p].count(classes, first, end, p);
      continue;
    }
    Number found;
    std::size_t digits = kFewestDigits;
    while ((end - first) >> digits != 0) ++digits;
    found.clear(digits);
    found.count(classes, first, end, p);
    gains[p].add(found.digit, digits, drop);
  }
}

// Reports the sets whose limit the column passes, and empties its classes.
void finish(const BatchJob& job, std::size_t column, SetBits* classes, Number* gains) {
  SetBits passed;
  Bits any{};
  for (std::size_t p = 0; p < kParts; ++p) {
    const Bits wins = load(classes[job.win], p);
    if (V::any(wins)) gains[p].add(&wins, 1, job.own_weights[column]);
    Bits bits = gains[p].passes(job.limits, p);
    if (job.legal != nullptr) bits &= load(job.legal[column], p);
    for (std::size_t d = 0, end = V::any(bits) ? job.digits : 0; d < end; ++d) {
      const Bits digit = gains[p].digit[d];
      store(job.gains[d], p, digit);
      if (job.tighten) store(job.limits[d], p, (digit & bits) | (load(job.limits[d], p) & ~bits));
    }
    store(passed, p, bits);
    any |= bits;
  }
  const Code* end = job.codes + job.code_starts[column + 1];
  for (const Code* code = job.codes + job.code_starts[column]; code != end;
       code += kClassesAtOnce) {
    Code codes[kClassesAtOnce];
    std::memcpy(codes, code, sizeof codes);
    for (const Code one : codes) {
      for (std::size_t p = 0; p < kParts; ++p) store(classes[one], p, Bits{});
    }
  }
  if (V::any(any)) job.on_pass(job.context, static_cast<Index>(column), passed);
}

// Copies 64 bytes of each row, so that the cells of one step lie side by side.
template <class Cell>
void copy_line(const BatchJob& job, std::size_t start) {
  const std::size_t size = job.size;
  std::uint64_t* cells = job.cells;
  for (std::size_t i = 0; i < size; ++i) {
    std::uint64_t line[8];
    std::memcpy(line, static_cast<const Cell*>(job.rows[i]) + start, sizeof line);
    prefetch<Cell>(job.rows[i], start + (64 / sizeof(Cell)));
    for (std::size_t step = 0; step < 8; ++step) cells[(step * (size + 1)) + i] = line[step];
  }
}

template <class Cell>
void batch(const BatchJob& job) {
  constexpr std::size_t kLine = 64 / sizeof(Cell);
  constexpr std::size_t kStep = Packed<Cell>::kCells;
  for (std::size_t start = job.first; start < job.last; start += kStep) {
    if (start % kLine == 0) copy_line<Cell>(job, start);
    const std::uint64_t* rows = job.cells + (start % kLine / kStep * (job.size + 1));
    const std::size_t columns = job.last - start < kStep ? job.last - start : kStep;
    Number gains[kStep][kParts];
    for (std::size_t level = 0, row = 0; level < job.level_count; row = job.levels[level++].end) {
      mark_classes<Cell>(job, rows, row, job.levels[level].end);
      for (std::size_t c = 0; c < columns; ++c) {
        SetBits* classes = job.class_sets + (c * job.classes);
        for (std::size_t p = 0; level == 0 && p < kParts; ++p) gains[c][p].clear(job.digits);
        add_level(job, start + c, classes, job.levels[level].drop, gains[c]);
        if (level + 1 == job.level_count) finish(job, start + c, classes, gains[c]);
      }
    }
  }
}

}  // namespace

void choose_batch(Kernels& kernels, bool wide_cells) {
  kernels.batch = wide_cells ? batch<std::uint16_t> : batch<std::uint8_t>;
}

}  // namespace cluewise::CLUEWISE_ISA
