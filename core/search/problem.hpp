// What the Python side drives: a set of candidates, and attempts to find its best strategy.
//
// Every call that takes a Control throws Stopped when that runs out, and may then be made again.
#pragma once

#include <memory>
#include <optional>

#include "search/contest.hpp"
#include "search/tree.hpp"

namespace cluewise {

// Keeps the table from one attempt to the next. The game must outlive it.
class Problem {
 public:
  // `secrets` are heaviest first. `guesses` are the legal ones, the secrets among them.
  Problem(const Game& game, const Words& secrets, const Words& guesses, Control& control);

  [[nodiscard]] Node node(Goal goal, int turns) const { return Node::whole(*table_, goal, turns); }

  // A lower bound from one scan.
  [[nodiscard]] Cost bound(Cache& cache, Goal goal, int turns, Control& control) const;
  // These two share no cache and no threads, so they give the same tree every time.
  [[nodiscard]] Tree greedy(int turns, bool candidates_only, Control& control) const;
  // Nothing if a search of this width finds no strategy that wins in time.
  [[nodiscard]] std::optional<Tree> narrow(int turns, std::size_t width, Control& control) const;

 private:
  std::unique_ptr<Table> table_;
};

// A search for a strategy that costs less than a budget. The problem and cache must outlive it.
class Attempt {
 public:
  // `candidates_only` restricts the first guess. See Search for `width`.
  Attempt(const Problem& problem, Cache& cache, Goal goal, int turns, Cost budget,
          std::size_t width, bool candidates_only, Control& control);

  // Nothing if there is no such strategy. See optimal_tree for `spare_turns`.
  std::optional<Tree> run(Cost budget, int spare_turns, Control& control);
  // The best that can be made, without more search, of what has been found so far.
  [[nodiscard]] Tree salvage(Control& control) const;
  [[nodiscard]] Contest::Standing standing() const;

 private:
  Cache& cache_;
  Node node_;
  std::size_t width_;
  bool candidates_only_;
  std::unique_ptr<Contest> contest_;  // Null if the set's size alone settles it.
};

}  // namespace cluewise
