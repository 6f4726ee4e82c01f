#include "search/problem.hpp"

#include <algorithm>

namespace cluewise {
namespace {

// A smaller set is solved sooner than its dominated guesses are found.
constexpr std::size_t kFewestForDominance = 20;
constexpr std::size_t kBytesOfOwnCache = std::size_t{64} << 20U;

}  // namespace

Problem::Problem(const Game& game, const Words& secrets, const Words& guesses, Control& control) {
  Meter meter(control);
  const Weak weak = secrets.size() < kFewestForDominance ? Weak::unsought : Weak::last;
  table_ = std::make_unique<Table>(game, secrets, guesses, game.legal_key(guesses), weak, meter);
}

Cost Problem::bound(Cache& cache, Goal goal, int turns, Control& control) const {
  const Node whole = node(goal, turns);
  if (goal == Goal::misses && turns > 2) return bound_by_size(whole).value;
  return Search(whole.game(), cache, control, kAllGuesses).bound(whole, kImpossible).value;
}

Tree Problem::greedy(int turns, bool candidates_only, Control& control) const {
  Cache unused(0);
  Search greedy(table_->game(), unused, control, kAllGuesses);
  const Node whole = node(Goal::total, turns);
  const Word first =
      candidates_only && turns > 1 ? greedy.shortlist().best_candidate(whole) : kNoWord;
  return greedy_tree(greedy, whole, first, false);
}

std::optional<Tree> Problem::narrow(int turns, std::size_t width, Control& control) const {
  Cache own(kBytesOfOwnCache);
  Search search(table_->game(), own, control, width);
  const Node whole = node(Goal::total, turns);
  if (search.cost(whole, kImpossible) >= kImpossible) return std::nullopt;
  return greedy_tree(search, whole, kNoWord, true);
}

Attempt::Attempt(const Problem& problem, Cache& cache, Goal goal, int turns, Cost budget,
                 std::size_t width, bool candidates_only, Control& control)
    : cache_(cache),
      node_(problem.node(goal, turns)),
      width_(width),
      candidates_only_(candidates_only) {
  if (node_.size > 2 && turns >= 2) {
    Search search(node_.game(), cache, control, width);
    contest_ = std::make_unique<Contest>(search, node_, budget, candidates_only);
  }
}

std::optional<Tree> Attempt::run(Cost budget, int spare_turns, Control& control) {
  Search search(node_.game(), cache_, control, width_);
  if (!contest_) {
    if (standing().upper >= budget) return std::nullopt;
    return optimal_tree(search, node_, kNoWord, spare_turns);
  }
  contest_->lower_budget(budget);
  const std::optional<Index> column = contest_->run(search);
  if (!column) return std::nullopt;
  if (width_ != kAllGuesses) return greedy_tree(search, node_, node_.word(*column), true);
  return optimal_tree(search, node_, node_.word(*column), spare_turns);
}

Tree Attempt::salvage(Control& control) const {
  Search search(node_.game(), cache_, control, width_);
  Word first = standing().leader;
  if (first == kNoWord && candidates_only_) first = search.shortlist().best_candidate(node_);
  return greedy_tree(search, node_, first, true);
}

Contest::Standing Attempt::standing() const {
  if (contest_) return contest_->standing();
  const Bound exact = bound_by_size(node_);
  return {exact.value, exact.value, exact.guess, 1};
}

}  // namespace cluewise
