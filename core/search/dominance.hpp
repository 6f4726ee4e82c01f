// A guess is dominated on a set if another guess splits that set at least as finely.
//
// The rule declares what its feedback reveals of the questions that a guess asks (questions.hpp):
//   - tiles: every answer. A guess whose open questions include another's splits the set, and each
//     subset, at least as finely.
//   - tile_counts: the number of yeses of each kind; letter_count: that of the second kind alone.
//     The same then holds only of guesses whose open questions are the same.
//   - unknown: no guess is called dominated.
//
// A finer split never costs more while the legal guesses stay the same: a strategy for a class,
// played on each of its pieces, finds every secret as soon as before. The exception is a guess that
// may win, so candidates are never called dominated.
#pragma once

#include <vector>

#include "control.hpp"
#include "game/game.hpp"

namespace cluewise {

struct Dominance {
  Words undominated;  // This has the secrets in their order, then the other undominated guesses.
  Words dominated;
  std::vector<Index> dominators;  // For each dominated guess, an index into `undominated`.
};

// `others` are the guesses that are not among the secrets.
Dominance find_dominance(const Game& game, const Words& secrets, const Words& others, Meter& meter);

}  // namespace cluewise
