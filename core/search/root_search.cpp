#include "search/root_search.hpp"

#include <algorithm>
#include <exception>
#include <future>
#include <stdexcept>
#include <system_error>

#include "search/screen.hpp"
#include "search/symmetry.hpp"

namespace cluewise {
namespace {

// A smaller set is solved in less time than a thread takes to start.
constexpr Index kFewestForThreads = 24;
constexpr std::size_t kShortestRun = 256;

}  // namespace

RootSearch::RootSearch(Search& search, const Node& node, Cost budget, bool candidates_only)
    : node_(node), budget_(budget), candidates_only_(candidates_only) {
  const Bound known = search.bound(node, budget);
  known_lower_ = known.value;
  if (known.is_exact() && !candidates_only && search.cache().is_exhaustive()) {
    if (known.value < budget) {
      best_ = known.value;
      best_guess_ = known.guess;
    }
    // For the total, first_to_reach does not break ties by the options, so they are not needed.
    if (node.objective == Objective::total) return;
    budget = std::min(budget, known.value + 1);
  }
  if (known_lower_ >= budget) return;
  if (candidates_only) {
    options_ = search.scanner().options(node_, node.rows[node.size - 1] + 1, budget);
    const auto is_not_candidate = [&](const Option& option) {
      return node.finds(option.column) == 0;
    };
    options_.erase(std::remove_if(options_.begin(), options_.end(), is_not_candidate),
                   options_.end());
    drop_symmetric_options(node, options_, search.meter());
    sort_options(options_);
  } else {
    options_ = search.options(node_, budget);
  }
  outcomes_.resize(node.table->columns());
  settled_.resize(options_.size());
}

// Returns a lower bound on a guess's cost, from its own trial and from that of its dominator.
Cost RootSearch::bound_from_trials(Index column) const {
  if (outcomes_.empty()) return 0;
  return std::max(outcomes_[column].cost, outcomes_[node_.table->dominator(column)].relaxed);
}

bool RootSearch::may_win(std::size_t option) const {
  return option < options_.size() &&
         std::max(options_[option].bound, known_lower_) < std::min<Cost>(budget_, best_);
}

std::size_t RootSearch::options_below(Cost limit) const {
  const auto is_below = [&](const Option& option) { return option.bound < limit; };
  return static_cast<std::size_t>(std::partition_point(options_.begin(), options_.end(), is_below) -
                                  options_.begin());
}

// Returns whether the option still needs a trial. The caller must hold the lock.
bool RootSearch::is_open(std::size_t option, Cost limit) const {
  return !settled_[option] && bound_from_trials(options_[option].column) < limit;
}

// Screens the next run of options, and makes them ready for all threads. It holds the lock only
// before and after the work.
void RootSearch::screen_run(Search& search, BatchScanner& batches,
                            std::unique_lock<std::mutex>& guard) {
  const Cost limit = trial_limit();
  const std::size_t first = next_;
  const std::size_t left = options_below(limit) - first;
  // The last runs are short, so that the threads end together.
  const std::size_t share =
      std::max(std::min(left, kShortestRun), left / search.meter().control().threads);
  const std::size_t end = next_ += std::min(next_run(node_, first), share);
  std::vector<Option> run;
  for (std::size_t i = first; i < end; ++i) {
    if (is_open(i, limit)) run.push_back(options_[i]);
  }
  std::vector<Cost> relaxed(node_.table->undominated_columns());
  for (Index column = 0; column < relaxed.size(); ++column)
    relaxed[column] = outcomes_[column].relaxed;
  guard.unlock();
  screen(search, node_, batches, run, limit, relaxed);
  guard.lock();
  for (const Option& option : run) {
    record(option.column,
           {option.bound, option.column < relaxed.size() ? relaxed[option.column] : 0});
  }
  for (std::size_t i = first; i < end; ++i)
    ready_.emplace(bound_from_trials(options_[i].column), i);
}

// Returns the next options to try, or nothing if no other may win.
std::vector<std::size_t> RootSearch::take_options(Search& search, BatchScanner& batches) {
  search.meter().stop_once_beaten(nullptr, 0);
  std::unique_lock guard(lock_);
  while (ready_.empty()) {
    if (!may_win(next_)) return {};
    const std::size_t left = options_below(trial_limit()) - next_;
    if (next_ == 0 || !is_worth_screening(search, node_, left)) return {next_++};
    screen_run(search, batches, guard);
  }
  // The best few go alone, since they may well lower the budget, and so do the last few.
  const Cost limit = trial_limit();
  const std::size_t most = may_win(next_) || ready_.size() > kShortestRun
                               ? std::min(Foresight::kGuessesAtOnce, 1 + (trials_ / 2))
                               : 1;
  std::vector<std::size_t> taken;
  std::vector<Option> open;
  while (!ready_.empty() && open.size() < most) {
    const auto [bound, i] = ready_.extract(ready_.begin()).value();
    taken.push_back(i);
    if (is_open(i, limit)) open.push_back({bound, 0, options_[i].word, options_[i].column});
  }
  trials_ += open.size();
  guard.unlock();
  search.foresight().prepare(search, node_, batches, open, limit);
  return taken;
}

void RootSearch::record(Index column, const Outcome& outcome) {
  Outcome& known = outcomes_[column];
  known = {std::max(known.cost, outcome.cost), std::max(known.relaxed, outcome.relaxed)};
}

void RootSearch::try_option(Search& search, std::size_t i, Refutations& refutations) {
  const Option& option = options_[i];
  const Cost limit = trial_limit();
  std::unique_lock guard(lock_);
  // A trial that was learnt may show that the guess cannot improve on the best.
  if (is_open(i, limit) && outcomes_[option.column].cost < best_) {
    guard.unlock();
    search.meter().stop_once_beaten(&best_, std::max(option.bound, known_lower_));
    const Outcome outcome = search.try_guess(node_, option.column, limit, refutations);
    guard.lock();
    record(option.column, outcome);
    if (outcome.cost < limit && outcome.cost < best_) {
      best_ = outcome.cost;
      best_guess_ = option.word;
    }
  }
  settled_[i] = true;
  while (first_unsettled_ < settled_.size() && settled_[first_unsettled_]) ++first_unsettled_;
}

void RootSearch::try_options(Search& search) {
  Refutations refutations(node_, search.meter());
  BatchScanner batches(node_, search.scanner(), search.meter());
  for (std::vector<std::size_t> taken; !(taken = take_options(search, batches)).empty();) {
    for (const std::size_t option : taken) {
      try {
        if (may_win(option)) try_option(search, option, refutations);
      } catch (const Stopped&) {
        if (!search.meter().is_beaten()) throw;
      }
    }
  }
}

void RootSearch::try_options_on_threads(Search& search) {
  Control& control = search.meter().control();
  next_ = first_unsettled_;
  ready_.clear();
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      Search own(node_.game(), search.cache(), control);
      try_options(own);
    } catch (...) {
      const std::scoped_lock guard(lock_);
      next_ = options_.size();
      ready_.clear();
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::future<void>> helpers;
  const int threads = !kHasThreads || node_.size < kFewestForThreads ? 1 : control.threads;
  helpers.reserve(threads);
  try {
    for (int i = 1; i < threads; ++i) helpers.push_back(std::async(std::launch::async, work));
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do.
  }
  work();
  // A helper's last guess can take long, and only this thread may poll.
  for (const std::future<void>& helper : helpers) {
    while (helper.wait_for(Control::kTimeBetweenPolls) != std::future_status::ready) control.poll();
  }
  if (failure) std::rethrow_exception(failure);
}

std::optional<Index> RootSearch::run(Search& search) {
  if (!options_.empty() && known_lower_ < best_) try_options_on_threads(search);
  const bool found = best_ < budget_;
  {
    const std::scoped_lock guard(lock_);
    known_lower_ = std::max(known_lower_, std::min<Cost>(best_, budget_));
  }
  if (!candidates_only_) {
    search.remember(node_, found ? Bound{best_, best_guess_, Known::exact} : Bound{known_lower_});
  }
  if (!found) return std::nullopt;
  if (!search.cache().is_exhaustive()) return node_.table->column_of(best_guess_);
  return first_to_reach(search, best_);
}

// Returns the guesses that are not candidates, and that no bound shows to cost more than `cost`.
std::vector<Option> RootSearch::non_candidates_within(Search& search, Cost cost) {
  if (candidates_only_) return {};
  std::vector<Option> others = search.scanner().options(node_, node_.table->columns(), cost + 1);
  const auto ruled_out = [&](const Option& option) {
    return bound_from_trials(option.column) > cost || node_.finds(option.column) > 0;
  };
  others.erase(std::remove_if(others.begin(), others.end(), ruled_out), others.end());
  return others;
}

// Returns the first guess that reaches the optimal cost, in a fixed order. For the total, the
// candidates come first, from the likeliest down, and then the other guesses as the game numbers
// them. For misses, where ties are common and refuting a poor guess is slow, the order is that of
// the options. A shunned word comes after all the others.
Index RootSearch::first_to_reach(Search& search, Cost cost) {
  Orbits orbits(node_, search.meter());
  std::vector<Index> shunned;
  const auto costs_no_more = [&](Index column) {
    return bound_from_trials(column) <= cost &&
           search.try_guess(node_, column, cost + 1).cost <= cost;
  };
  const auto reaches = [&](Index column) {
    if (!node_.game().shuns(node_.word(column))) {
      return orbits.is_new(node_.word(column)) && costs_no_more(column);
    }
    shunned.push_back(column);
    return false;
  };
  if (node_.objective == Objective::total) {
    for (Index i = 0; i < node_.size; ++i) {
      if (reaches(node_.rows[i])) return node_.rows[i];
    }
    std::vector<Option> others = non_candidates_within(search, cost);
    // A heap is quicker than sorting, because one of the first few usually reaches the cost.
    const auto later = [](const Option& a, const Option& b) { return a.word > b.word; };
    std::make_heap(others.begin(), others.end(), later);
    for (auto end = others.end(); end != others.begin(); --end) {
      if (reaches(others.front().column)) return others.front().column;
      std::pop_heap(others.begin(), end, later);
    }
  }
  for (const Option& option : options_) {
    if (reaches(option.column)) return option.column;
  }
  const auto found = std::find_if(shunned.begin(), shunned.end(), costs_no_more);
  if (found == shunned.end()) throw std::logic_error("no guess reaches the cost that was found");
  const Index last_resort = *found;
  // The options lack the guesses that this shunned one dominates, which may be as good.
  const Index columns = candidates_only_ ? 0 : node_.table->columns();
  for (Index column = node_.table->undominated_columns(); column < columns; ++column) {
    if (node_.table->dominator(column) == last_resort && reaches(column)) return column;
  }
  return last_resort;
}

std::vector<RootSearch::Trial> RootSearch::trials() const {
  const std::scoped_lock guard(lock_);
  std::vector<Trial> found;
  for (Index column = 0; column < outcomes_.size(); ++column) {
    const Word guess = node_.word(column);
    const Cost cost = outcomes_[column].cost;
    if (cost > 0) found.push_back({guess, cost, guess == best_guess_ && cost == best_});
  }
  return found;
}

void RootSearch::learn(const Trial& trial) {
  const Index column = node_.table->column_of(trial.guess);
  const std::scoped_lock guard(lock_);
  if (column >= outcomes_.size()) return;
  outcomes_[column].cost = std::max(outcomes_[column].cost, trial.cost);
  if (trial.is_exact && trial.cost < std::min<Cost>(best_, budget_)) {
    best_ = trial.cost;
    best_guess_ = trial.guess;
  }
}

std::pair<Words, Cost> RootSearch::open_guesses() const {
  const std::scoped_lock guard(lock_);
  Words open;
  for (std::size_t i = 0; may_win(i); ++i) {
    if (is_open(i, std::min<Cost>(budget_, best_))) open.push_back(options_[i].word);
  }
  return {open, trial_limit()};
}

RootSearch::Status RootSearch::status() const {
  const std::scoped_lock guard(lock_);
  const Cost limit = std::min<Cost>(best_, budget_);
  const std::size_t to_try = options_below(limit);
  if (first_unsettled_ >= to_try) return {std::max(known_lower_, limit), best_, best_guess_, 1};
  // Until the first guess is settled, the others say little of how long the search will take.
  const auto end =
      settled_.begin() + static_cast<std::ptrdiff_t>(first_unsettled_ == 0 ? 0 : to_try);
  return {
      std::max(known_lower_, options_[first_unsettled_].bound), best_, best_guess_,
      static_cast<double>(std::count(settled_.begin(), end, true)) / static_cast<double>(to_try)};
}

}  // namespace cluewise
