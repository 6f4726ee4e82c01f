// These lower bounds on a node's cost need no recursion. They are listed from quickest to slowest.
//
// After a guess, the next turn finds at most one word of each class. With W the weight of the set,
// f the weight that the guess itself finds and s its surplus (kernels.hpp), that leaves s for a
// third turn or later. So the guess
//   - has a total of at least 2W - f + s: exactly that if s is 0, or if no class exceeds two words
//     and a third turn is left. Without a third turn it needs s = 0;
//   - misses exactly s within two turns.
// The guesses that reach these values after the first are candidates, so every mode allows them.
//
// A rule with few codes makes large classes, and the same argument extends to later turns: within d
// turns at most 1 + b + ... + b^(d-1) words of a class are found, where b is the fanout. These
// numbers are the thresholds of a tally, whose surplus then counts a word once for each turn that
// it needs after the second.
#pragma once

#include <utility>
#include <vector>

#include "search/node.hpp"

namespace cluewise {

// An Option is a guess that is worth trying.
struct Option {
  Cost bound;     // The guess costs at least this.
  Cost priority;  // A lower one is likelier to be good. A scan sets it to s - f.
  Word word;
  Index column;
};

// Bounds the cost from the size and the weights of the set. The result is exact for up to two
// words, for fewer than two turns, and for misses if there is a turn for each word.
Bound bound_by_size(const Node& node);

// A tally is of no use with two turns left, when only the number of classes matters.
inline bool can_tally(const Node& node) {
  return node.game().has_few_codes() && node.turns > 2 && node.size <= kMostTallyRows;
}

struct ScanPlan {
  ScanBy method;
  Work effort;  // The work for one block of guesses, fitted to the AVX2 kernels' times.
};

// Chooses the quickest way to scan a set.
ScanPlan plan_scan(const Game& game, Index size, Cost weight, Cost heaviest, Cost cap);

// A Scanner computes the bounds that read the table, and holds one thread's scratch space for them.
// Each needs a node with two turns or more.
class Scanner {
 public:
  Scanner(const Game& game, Meter& meter);

  // Bounds the cost from the candidates' splits. The guess of an exact result is the first that
  // reaches it.
  Bound bound_by_candidates(const Node& node);

  // Bounds the cost from every guess's split. It may stop once the bound has reached `enough`.
  Bound bound_by_scan(const Node& node, Cost enough);

  // Bounds the cost from the families of words that differ in one letter, such as .atch. It may be
  // called only in the hard modes.
  Bound bound_by_families(const Node& node);

  // Returns the guesses among the first `columns` that split the set and may cost less than
  // `budget`, unsorted. Lowers the node's fanout if the scan shows that it can.
  std::vector<Option> options(Node& node, Index columns, Cost budget);

  // Returns the largest surplus that a guess can have, and adds to each of the first columns'
  // entries how much less its own is. The node may have any number of turns.
  Cost add_savings(const Node& node, std::vector<Cost>& saved);

  // Returns the guesses that split the set. Each has a bound of 0, and a priority that grows
  // roughly with the entropy that it leaves. Those more than `slack` words behind the best may be
  // left out.
  std::vector<Option> options_by_entropy(const Node& node, Index columns, Cost slack);

  struct SplitShape {
    Cost surplus;
    Index largest;  // The size of the largest class.
  };
  SplitShape shape(const Node& node, Index column);

 private:
  struct CandidateBound {
    Cost bound;
    Index column;
    bool attains;  // The guess costs exactly its bound.
  };

  using Thresholds = std::vector<Index>;

  Bound bound_by_tally(const Node& node, Cost enough);
  bool is_unwinnable(const Node& family);
  CandidateBound best_candidate(const Node& node, Cost ceiling);
  // These return the end of the hits, which start at hits_.
  const Hit* scan(const Node& node, Index columns, Cost cap, bool tighten);
  const Hit* tally(const Node& node, Index columns, Cost cap, const Thresholds& thresholds,
                   Cost slack);
  template <class Kernel>
  const Hit* run_in_strides(const Node& node, Index columns, Cost cap, bool tighten, ScanPlan plan,
                            Kernel kernel);
  std::vector<Option> options_from(const Node& node, const Hit* end, Cost budget);

  Meter& meter_;
  std::vector<Code> codes_;
  std::vector<Index> sizes_;  // This is indexed by code, and is all 0 between calls.
  std::vector<const void*> cells_;
  std::vector<Cost> weights_;
  std::vector<std::uint8_t> marks_;
  std::vector<Hit> hits_;
  std::vector<std::pair<Index, Index>> members_;  // Each is a family and a row.
  std::vector<Index> family_rows_;
  Index tallied_fanout_ = 0;  // The most losing classes of any guess in the last tally.
};

// Gives the options their columns in another table, and drops those that it lacks.
void move_options(const Table& table, std::vector<Option>& options);

// Sorts options by bound, so that a loop over them can end at the first that cannot win.
void sort_options(std::vector<Option>& options);

}  // namespace cluewise
