// A RootSearch picks the guess to play at one node. It is the outermost loop of the search, and the
// only one that is shared among threads.
//
// Which guess a search meets first depends on its cache and its threads. The cost does not. So the
// cost is found first, and then the first guess to reach it in a fixed order.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "search/batch.hpp"
#include "search/search.hpp"

namespace cluewise {

class RootSearch {
 public:
  // Only costs below `budget` are of interest. The node needs at least three words and two turns.
  RootSearch(Search& search, const Node& node, Cost budget, bool candidates_only);

  // Returns the column to play, or nothing if every guess costs the budget or more. With an
  // exhaustive search both answers are proven. After a Stopped, the next call resumes the work.
  std::optional<Index> run(Search& search);

  // Gives up on costs of `budget` or more.
  void lower_budget(Cost budget) { budget_ = std::min<Cost>(budget_, budget); }

  // A Trial says that a guess costs at least so much, or exactly that. It holds for any budget, so
  // an exhaustive search can take it from an earlier one, or from another machine.
  struct Trial {
    Word guess;
    Cost cost;
    bool is_exact;
  };
  [[nodiscard]] std::vector<Trial> trials() const;
  void learn(const Trial& trial);
  // Returns the guesses that still need a trial, in order, and the budget for those trials.
  [[nodiscard]] std::pair<Words, Cost> open_guesses() const;

  // A Status says how far the search has come. Any thread may ask for it.
  struct Status {
    Cost lower;
    Cost upper;  // The cost of the best guess so far, or kImpossible.
    Word best_guess;
    double done;  // The share of the guesses that has been settled.
  };
  [[nodiscard]] Status status() const;

 private:
  [[nodiscard]] bool is_open(std::size_t option, Cost limit) const;
  [[nodiscard]] bool may_win(std::size_t option) const;
  [[nodiscard]] std::size_t options_below(Cost limit) const;
  // This is one above the best cost, so that a guess that is refuted is known not to tie either.
  [[nodiscard]] Cost trial_limit() const { return std::min<Cost>(budget_, best_ + 1); }
  void record(Index column, const Outcome& outcome);
  void screen_run(Search& search, BatchScanner& batches, std::unique_lock<std::mutex>& guard);
  std::vector<std::size_t> take_options(Search& search, BatchScanner& batches);
  void try_option(Search& search, std::size_t i, Refutations& refutations);
  void try_options(Search& search);
  void try_options_on_threads(Search& search);
  [[nodiscard]] Cost bound_from_trials(Index column) const;
  std::vector<Option> non_candidates_within(Search& search, Cost cost);
  Index first_to_reach(Search& search, Cost cost);

  Node node_;
  std::atomic<Cost> budget_;
  bool candidates_only_;
  Cost known_lower_;
  std::vector<Option> options_;
  std::atomic<Cost> best_{kImpossible};

  mutable std::mutex lock_;  // This guards the members below, and writes to best_.
  Word best_guess_ = kNoWord;
  std::vector<Outcome> outcomes_;  // Lower bounds by column, which are 0 for an untried guess.
  std::vector<bool> settled_;      // This is indexed like options_.
  std::size_t first_unsettled_ = 0;
  std::size_t trials_ = 0;  // So many of the screened options have been taken for a trial.
  std::size_t next_ = 0;    // No thread has taken the options from here on.
  std::set<std::pair<Cost, std::size_t>> ready_;  // Screened options, by their bounds.
};

}  // namespace cluewise
