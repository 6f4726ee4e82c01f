// A guess asks yes-or-no questions: "is this letter here?" for each position, and "are there at
// least j of this letter?" for the j-th copy of each letter. As a secret, a word answers yes to
// exactly those that it asks. A question is open on a set that holds both answers.
//
// Tiles reveal every answer. In hard mode, a later guess must answer yes wherever the secret has.
#pragma once

#include <array>
#include <vector>

#include "game/game.hpp"

namespace cluewise {

inline std::size_t possible_questions(const Game& game) {
  return game.alphabet() * game.length() * 2;
}

// Calls `ask` with the number of each question that a word asks.
template <class Ask>
void for_each_question(const Game& game, Word word, Ask ask) {
  const Letter* letters = game.letters(word);
  const std::uint8_t* copies = game.earlier_copies(word);
  const auto length = static_cast<std::size_t>(game.length());
  for (std::size_t i = 0; i < length; ++i) {
    ask((letters[i] * length * 2) + copies[i]);
    if (game.reveals() != Reveals::letter_count) ask((letters[i] * length * 2) + length + i);
  }
}

// A set of 256 things at most: questions, or a block of guesses.
struct Bits {
  static constexpr std::size_t kCount = 256;
  std::array<std::uint64_t, kCount / 64> parts{};

  void add(std::size_t i) { parts[i / 64] |= std::uint64_t{1} << (i % 64); }
  [[nodiscard]] bool has(std::size_t i) const { return (parts[i / 64] >> (i % 64) & 1U) != 0; }
  [[nodiscard]] bool any() const { return (parts[0] | parts[1] | parts[2] | parts[3]) != 0; }
  [[nodiscard]] bool includes(const Bits& other) const { return !(other - *this).any(); }
  bool operator<(const Bits& other) const { return parts < other.parts; }

  template <class Combine>
  [[nodiscard]] Bits with(const Bits& other, Combine combine) const {
    Bits result;
    for (std::size_t i = 0; i < parts.size(); ++i)
      result.parts[i] = combine(parts[i], other.parts[i]);
    return result;
  }
  Bits operator&(const Bits& other) const { return with(other, std::bit_and<>()); }
  Bits operator|(const Bits& other) const { return with(other, std::bit_or<>()); }
  Bits operator-(const Bits& other) const {
    return with(other, [](std::uint64_t a, std::uint64_t b) { return a & ~b; });
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t i = 0; i < parts.size(); ++i) {
      for (std::uint64_t rest = parts[i]; rest != 0; rest &= rest - 1)
        visit((64 * i) + lowest_bit(rest));
    }
  }
};

}  // namespace cluewise
