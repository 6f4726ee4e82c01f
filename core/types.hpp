// These types and constants are shared by the whole core.
#pragma once

#include <cstddef>
#include <cstdint>

#include "compiler.hpp"

namespace cluewise {

using Word = std::uint32_t;      // An index into the game's guesses. The lower wins a tie.
using Index = std::uint32_t;     // A row or a column of a Table.
using Letter = std::uint16_t;    // An index into the game's alphabet, which is in order.
using Feedback = std::uint32_t;  // Feedback, as the rule numbers it.
using Code = std::uint16_t;  // A class of a split: its feedback, unless the game renumbers them.
using Cost = std::int64_t;   // A weight, or a sum of weights.
using Work = std::uint64_t;  // An amount of computation, as Control counts it.

constexpr int kMinLength = 2;
constexpr int kMaxLength = 16;
constexpr std::size_t kMostCodes = UINT16_MAX;
constexpr Word kNoWord = ~Word{0};

// Real costs stay below kMaxWeight * kMaxDepth < 2^54, far from kImpossible.
constexpr Cost kMaxWeight = 10'000'000'000'000;
constexpr int kMaxDepth = 1000;
constexpr Cost kImpossible = Cost{1} << 60U;

// Returns the place of the i-th of `count` items that are drawn at even steps from `size`. The
// product may not fit in a size_t, which has 32 bits in WebAssembly.
constexpr std::size_t evenly(std::size_t i, std::size_t count, std::size_t size) {
  return static_cast<std::size_t>(std::uint64_t{i} * size / count);
}

enum class Mode : std::uint8_t { normal, hard, strict };

// The objective is what a search minimises within the turns that are left.
enum class Objective : std::uint8_t {
  total,   // The guesses, summed over the secrets by weight, or kImpossible if one is missed.
  misses,  // The weight of the secrets that are not found in time.
};

// A Key is a 128-bit hash of a set: the sum of its members' random keys. cache.hpp explains why
// that is enough to tell sets apart.
struct Key {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  Key& operator+=(const Key& other) {
    low += other.low;
    high += other.high;
    return *this;
  }
  bool operator==(const Key& other) const { return low == other.low && high == other.high; }
  struct Hash {
    std::size_t operator()(const Key& key) const { return static_cast<std::size_t>(key.low); }
  };
};

// Picks one of `slots`, a power of two, by half of a key.
constexpr std::size_t slot_of(std::uint64_t half, std::size_t slots) {
  return static_cast<std::size_t>(half) & (slots - 1);
}

// Each kind of thing that is summed into a key draws from its own range of seeds. The `terms` of a
// search are its objective, turns and width. questions.hpp explains a `question`.
enum class KeyKind : std::uint8_t { secret = 1, legal_guess, terms, question };

inline Key random_key(KeyKind kind, std::uint64_t number) {
  // This is the output function of SplitMix64 (Steele, Lea and Flood, 2014).
  const auto mix = [](std::uint64_t seed) {
    std::uint64_t bits = seed * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  };
  const std::uint64_t seed = (static_cast<std::uint64_t>(kind) << 60U) + (2 * number);
  return {mix(seed), mix(seed + 1)};
}

}  // namespace cluewise
