#include "search/problem.hpp"

#include <algorithm>

namespace cluewise {
namespace {

// For a smaller set, finding the dominated guesses takes longer than solving it.
constexpr std::size_t kFewestForDominance = 20;
constexpr std::size_t kBytesOfOwnCache = std::size_t{64} << 20U;

}  // namespace

Problem::Problem(const Game& game, const Words& secrets, const Words& guesses, Control& control) {
  Meter meter(control);
  const Dominated dominated =
      secrets.size() < kFewestForDominance ? Dominated::not_sought : Dominated::kept_last;
  table_ =
      std::make_unique<Table>(game, secrets, guesses, game.legal_key(guesses), dominated, meter);
}

Cost Problem::bound(Cache& cache, Objective objective, int turns, Control& control) const {
  const Node whole = node(objective, turns);
  if (objective == Objective::misses && turns > 2) return bound_by_size(whole).value;
  return Search(whole.game(), {cache, kAllGuesses}, control).bound(whole, kImpossible).value;
}

std::vector<Cost> Problem::guess_bounds(Control& control) const {
  const Node whole = node(Objective::total, kMaxDepth);
  Meter meter(control);
  std::vector<Cost> saved(table_->columns());
  const Cost most = (2 * whole.weight) + Scanner(whole.game(), meter).add_savings(whole, saved);
  std::vector<Cost> bounds(whole.game().size(), kImpossible);
  for (Index at = 0; at < saved.size(); ++at) {
    bounds[whole.word(at)] = most - saved[at] - whole.finds(at);
  }
  return bounds;
}

Cost Problem::guess_cost(Cache& cache, Objective objective, int turns, Word guess, Cost budget,
                         Control& control) const {
  const Index column = table_->column_of(guess);
  if (column == table_->columns() || turns == 0) return kImpossible;
  Search search(table_->game(), {cache, kAllGuesses}, control);
  return search.try_guess(node(objective, turns), column, budget).cost;
}

Tree Problem::greedy(int turns, bool candidates_only, Control& control) const {
  Cache unused(0);
  Search greedy(table_->game(), {unused, kAllGuesses}, control);
  const Node whole = node(Objective::total, turns);
  const Word first =
      candidates_only && turns > 1 ? greedy.shortlist().best_candidate(whole) : kNoWord;
  return greedy_tree(greedy, whole, first, false);
}

std::optional<Tree> Problem::narrow(int turns, Width width, Control& control) const {
  Cache own(kBytesOfOwnCache);
  Search search(table_->game(), {own, width}, control);
  const Node whole = node(Objective::total, turns);
  if (search.cost(whole, kImpossible) >= kImpossible) return std::nullopt;
  return greedy_tree(search, whole, kNoWord, true);
}

Attempt::Attempt(const Problem& problem, CacheView cache, Objective objective, int turns,
                 Cost budget, bool candidates_only, Control& control)
    : cache_(cache), node_(problem.node(objective, turns)), candidates_only_(candidates_only) {
  if (node_.size > 2 && turns >= 2) {
    Search search(node_.game(), cache, control);
    root_ = std::make_unique<RootSearch>(search, node_, budget, candidates_only);
  }
}

std::optional<Tree> Attempt::run(Cost budget, int spare_turns, Control& control) {
  Search search(node_.game(), cache_, control);
  if (!root_) {
    if (status().upper >= budget) return std::nullopt;
    return optimal_tree(search, node_, kNoWord, spare_turns);
  }
  root_->lower_budget(budget);
  const std::optional<Index> column = root_->run(search);
  if (!column) return std::nullopt;
  if (!cache_.is_exhaustive()) return greedy_tree(search, node_, node_.word(*column), true);
  return optimal_tree(search, node_, node_.word(*column), spare_turns);
}

Tree Attempt::salvage(Control& control) const {
  Search search(node_.game(), cache_, control);
  Word first = status().best_guess;
  if (first == kNoWord && candidates_only_) first = search.shortlist().best_candidate(node_);
  return greedy_tree(search, node_, first, true);
}

RootSearch::Status Attempt::status() const {
  if (root_) {
    RootSearch::Status status = root_->status();
    if (!cache_.is_exhaustive()) status.lower = 0;
    return status;
  }
  const Bound exact = bound_by_size(node_);
  return {exact.value, exact.value, exact.guess, 1};
}

}  // namespace cluewise
