// The search is a branch and bound on this recurrence:
//   cost(S) = step(S) + the least, over all guesses, of the sum of cost(class).
//
// A cost that is returned below the budget is exact. Otherwise it is a lower bound that is at least
// the budget. In a narrow search, both hold only of the narrower game that cache_view.hpp
// describes.
#pragma once

#include <deque>

#include "heuristics/shortlist.hpp"
#include "search/bounds.hpp"
#include "search/cache_view.hpp"
#include "search/foresight.hpp"
#include "search/legal.hpp"
#include "search/refutations.hpp"
#include "search/split.hpp"

namespace cluewise {

struct Outcome {
  Cost cost;
  // This is a lower bound on what the guess would cost if it left every guess legal. It also bounds
  // the guesses that this one dominates.
  Cost relaxed;
  Refutation refutation{};  // The class whose bound was raised last.
};

// To refute a guess, each class is asked for so many times its share: see raise_by_shares.
inline double excess_of_shares(const Game& game) { return game.mode() == Mode::normal ? 1.3 : 4; }

// A Search belongs to one thread. Its view of the cache says whether it proves or only estimates.
class Search {
 public:
  Search(const Game& game, CacheView cache, Control& control);

  // Returns the node's exact cost if that is below the budget, and otherwise a lower bound that is
  // at least the budget.
  Cost cost(const Node& node, Cost budget);
  // Returns the cost of playing this guess first. It is exact if it is below the budget, and
  // otherwise a lower bound that is at least the budget.
  Outcome try_guess(const Node& node, Index column, Cost budget);
  // Does the same for one of many guesses that split the node, and reuses the classes that refuted
  // the others.
  Outcome try_guess(const Node& node, Index column, Cost budget, Refutations& refutations);

  // Returns the best bound that needs no recursion. It may stop once the bound reaches `enough`.
  Bound bound(const Node& node, Cost enough);
  // Returns the guesses to try, in rising order of their bounds.
  std::vector<Option> options(Node& node, Cost budget);

  [[nodiscard]] Bound recall(const Node& node);
  [[nodiscard]] Bound recall_proof(const Node& node);
  // Raises the bound by trying the candidates of a small set, and by looking in the cache.
  void look_up(const Node& node, Bound& bound);
  void remember(const Node& node, const Bound& bound);

  // Returns null unless traps can refute a guess at this node.
  Traps* traps_for(const Node& node, Cost budget);

  Meter& meter() { return meter_; }
  Foresight& foresight() { return foresight_; }
  LegalGuesses& legal() { return legal_; }
  Scanner& scanner() { return scanner_; }
  Shortlist& shortlist() { return shortlist_; }
  [[nodiscard]] CacheView cache() const { return cache_; }

 private:
  class RecursionLevel;

  std::vector<Option> unsorted_options(Node& node, Cost budget);
  std::vector<Option> options_in_best_table(Node& node, Cost budget,
                                            std::unique_ptr<Table>& own_table);
  void preselect(const Node& node, std::vector<Option>& options);
  void scan(const Node& node, Bound& bound, Cost budget);
  void expand(const Node& node, Bound& bound, Cost budget);
  void scan_branch(Branch& branch, Cost room);
  void recall_restricted(Branch& branch, Index column);
  void move_restricted(Branch& branch);
  void expand_branch(Branch& branch, Cost room);
  Cost bound_by_largest_class(const Node& node, Index column, Cost enough);
  Cost raise_by_shares(std::vector<Branch>& branches, Cost shortfall);
  void try_other_guesses(Node node, const Bound& known, Bound& best);

  CacheView cache_;
  Meter meter_;
  Scanner scanner_;
  Shortlist shortlist_;
  LegalGuesses legal_;
  Foresight foresight_;
  std::optional<std::shared_ptr<Traps>> traps_;
  std::deque<Split> splits_;  // There is one for each level of the recursion.
  std::size_t depth_ = 0;
};

}  // namespace cluewise
