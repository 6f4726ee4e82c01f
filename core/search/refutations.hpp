// Refutations remembers the classes that were each costly enough to refute a guess at one node.
//
// More words never cost less, and nor do fewer legal guesses. So a guess that keeps such a class
// together, and leaves no guess legal that was not legal there, costs at least as much as the
// class.
#pragma once

#include <vector>

#include "search/traps.hpp"

namespace cluewise {

// A Refutation names one class of a guess, and gives a lower bound on its cost.
struct Refutation {
  Cost cost = 0;
  Code feedback = 0;
  bool restricted = false;  // The bound rests on the guesses that the feedback makes illegal.
};

class Refutations {
 public:
  Refutations(const Node& node, Meter& meter) : node_(node), meter_(meter) {}

  // With fewer turns, trying a guess is as quick as checking the refutations.
  static bool are_worthwhile_at(const Node& node) { return node.turns > 3; }

  // The node's traps serve the same end, where they apply.
  Traps::Sieve& sieve(Traps& traps) {
    return sieve_ ? *sieve_ : sieve_.emplace(traps, node_, meter_);
  }

  void add(Index column, const Refutation& refutation);
  // Returns true if a remembered class proves that the guess costs `budget` or more.
  bool refute(Index column, Cost budget);

 private:
  struct Kept {
    Cost cost;
    std::vector<Index> places;   // The class's words, as indices into the node's rows.
    std::vector<Index> illegal;  // The columns that were illegal in the class.
  };

  void gather(Index column);

  Node node_;
  Meter& meter_;
  std::optional<Traps::Sieve> sieve_;
  std::vector<Kept> kept_;
  std::vector<Code> codes_;
};

}  // namespace cluewise
