// These kernels score the rules that have no table. A new kernel needs a change to this file alone.
#include "kernels/simd.hpp"

namespace cluewise::CLUEWISE_ISA {
namespace {

enum class Scoring : std::uint8_t { tiles, pegs, shared, peaks };

// Each place gives a digit: 0 if the secret's letter is earlier, 1 if later, and 2 if the same.
template <class Cell, class Vector>
CLUEWISE_ALWAYS_INLINE Vector peak_codes(const Vector* guess, const Vector* secret, int first,
                                         int last) {
  using V = Simd<Cell>;
  Vector code{};
  for (int i = first; i < last; ++i) {
    const Vector same = V::equal(guess[i], secret[i]);
    code = code + code + code - same - same - V::above(secret[i], guess[i]);
  }
  return code;
}

// Scores the places in [first, last). The other rules are computed from Wordle's tiles: `pegs`
// counts the green and the yellow tiles separately, and `shared` counts them together.
template <class Cell, Scoring kScoring, class Vector>
CLUEWISE_ALWAYS_INLINE Vector feedback_codes(const Vector* guess, const Vector* secret, int length,
                                             int first, int last) {
  if constexpr (kScoring == Scoring::peaks) return peak_codes<Cell>(guess, secret, first, last);
  using V = Simd<Cell>;
  Vector green[kMaxLength];
  for (int i = 0; i < length; ++i) green[i] = V::equal(guess[i], secret[i]);
  Vector code{};
  Vector all_green = ~Vector{};
  for (int i = first; i < last; ++i) {
    Vector unmatched{};  // Copies of this letter in the secret that are not green.
    Vector claimed{};    // Copies to the left in the guess that are not green.
    for (int j = 0; j < length; ++j) {
      if (j != i) unmatched -= V::equal(guess[i], secret[j]) & ~green[j];
      if (j < i) claimed -= V::equal(guess[i], guess[j]) & ~green[j];
    }
    const Vector yellow = V::above(unmatched, claimed) & ~green[i];
    if constexpr (kScoring == Scoring::tiles)
      code = code + code + code - green[i] - green[i] - yellow;
    if constexpr (kScoring == Scoring::pegs) code += (green[i] & V::all(length + 1)) - yellow;
    if constexpr (kScoring == Scoring::shared) code -= green[i] | yellow;
    all_green &= green[i];
  }
  return kScoring == Scoring::shared ? code - all_green : code;
}

template <class Cell, Scoring kScoring, bool kWordIsGuess, bool kInHalves = false>
CLUEWISE_ALWAYS_INLINE void fill_codes(const FeedbackJob& job, int length) {
  using V = Simd<Cell>;
  typename V::Vector one[kMaxLength];
  typename V::Vector many[kMaxLength];
  const auto* planes = static_cast<const Cell*>(job.planes);
  auto* codes = static_cast<Cell*>(job.codes);
  const std::size_t cells = job.cells;
  for (int i = 0; i < length; ++i) one[i] = V::all(job.word[i]);
  for (std::size_t start = 0; start < cells; start += V::kLanes) {
    for (int i = 0; i < length; ++i) many[i] = V::load(planes + (i * cells) + start);
    const auto* guess = kWordIsGuess ? one : many;
    const auto* secret = kWordIsGuess ? many : one;
    const int cut = kInHalves && length > kLowPlaces ? length - kLowPlaces : length;
    V::store(codes + start, feedback_codes<Cell, kScoring>(guess, secret, length, 0, cut));
    if constexpr (kInHalves) {
      V::store(codes + cells + start,
               feedback_codes<Cell, kScoring>(guess, secret, length, cut, length));
    }
  }
}

template <class Cell, Scoring kScoring, bool kWordIsGuess>
void fill_any_length(const FeedbackJob& job) {
  // A constant length lets the compiler unroll the loops and keep the letters in registers.
  if (job.length == 5) {
    fill_codes<Cell, kScoring, kWordIsGuess>(job, 5);
  } else if (job.length == 4) {
    fill_codes<Cell, kScoring, kWordIsGuess>(job, 4);
  } else {
    fill_codes<Cell, kScoring, kWordIsGuess>(job, job.length);
  }
}

template <class Cell, Scoring kScoring>
void fill_either_way(const FeedbackJob& job) {
  (job.word_is_guess ? fill_any_length<Cell, kScoring, true>
                     : fill_any_length<Cell, kScoring, false>)(job);
}

// Only a guess can be scored so: Game renumbers each guess's classes.
template <Scoring kScoring>
void fill_in_halves(const FeedbackJob& job) {
  fill_codes<std::uint16_t, kScoring, true, true>(job, job.length);
}

template <Scoring kScoring>
FeedbackKernel kernel_of(bool wide_cells, std::size_t codes) {
  if constexpr (kScoring == Scoring::tiles || kScoring == Scoring::peaks) {
    if (codes > kMostCodes) return {fill_in_halves<kScoring>, codes};
  }
  return {wide_cells ? fill_either_way<std::uint16_t, kScoring>
                     : fill_either_way<std::uint8_t, kScoring>,
          codes};
}

}  // namespace

FeedbackKernel feedback_kernel(const char* name, int length, bool wide_cells) {
  const auto is = [&](const char* known) { return std::strcmp(name, known) == 0; };
  const auto letters = static_cast<std::size_t>(length);
  std::size_t patterns = 1;
  for (int i = 0; i < length; ++i) patterns *= 3;
  if (is("tiles")) return kernel_of<Scoring::tiles>(wide_cells, patterns);
  if (is("peaks")) return kernel_of<Scoring::peaks>(wide_cells, patterns);
  if (is("pegs")) return kernel_of<Scoring::pegs>(wide_cells, (letters * (letters + 1)) + 1);
  if (is("shared")) return kernel_of<Scoring::shared>(wide_cells, letters + 2);
  return {};
}

}  // namespace cluewise::CLUEWISE_ISA
