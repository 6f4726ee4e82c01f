#include "search/search.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "search/screen.hpp"
#include "search/symmetry.hpp"

namespace cluewise {
namespace {

// Up to this size, trying the candidates is quicker than a look in the cache.
constexpr Index kMostForCandidateTest = 8;
// With this many guesses to try, it is worth building a table without the dominated ones.
constexpr std::size_t kOptionsWorthATable = 500;
// In a smaller set, preselecting the guesses takes as long as searching them all.
constexpr Index kFewestToPreselect = 40;

// Narrows a search until the end of the scope.
class ScopedNarrowing {
 public:
  ScopedNarrowing(CacheView& view, int factor)
      : view_(view), before_(std::exchange(view, view.narrowed_by(factor))) {}
  ScopedNarrowing(const ScopedNarrowing&) = delete;
  ScopedNarrowing& operator=(const ScopedNarrowing&) = delete;
  ~ScopedNarrowing() { view_ = before_; }

 private:
  CacheView& view_;
  CacheView before_;
};

// Returns the exact cost of the classes of one or two words, which are played heaviest first.
Cost small_classes_cost(const Node& node, const Split& split) {
  const Cost unfound =
      (node.turns < 2 ? split.small_heaviest : 0) + (node.turns < 3 ? split.small_others : 0);
  if (node.objective == Objective::misses) return unfound;
  return unfound > 0 ? kImpossible : split.small_heaviest + (2 * split.small_others);
}

// With few feedbacks, the bounds of small classes rise most for the work that they take.
bool goes_smallest_first(const Node& node) {
  return node.game().has_few_codes() && node.objective == Objective::total;
}

Cost cost_of_a_loss(const Node& node) {
  return node.objective == Objective::total ? kImpossible : node.lightest();
}

// Where a sure win is not the whole question, traps get only a brief look.
std::int64_t tries_for(const Node& node, CacheView cache) {
  return node.objective == Objective::misses && cache.is_exhaustive() ? INT64_MAX : 50;
}

void keep_if_better(Bound& best, Word guess, const Outcome& outcome) {
  if (outcome.cost < best.value) best = {outcome.cost, guess, Known::exact};
}

}  // namespace

// A RecursionLevel counts one level of the recursion, and gives it a Split that is reused.
class Search::RecursionLevel {
 public:
  explicit RecursionLevel(Search& search) : search_(search) {
    if (search.depth_ >= kMaxDepth) throw std::overflow_error("the search is too deep");
    if (search.depth_ == search.splits_.size()) search.splits_.emplace_back();
    split_ = &search.splits_[search.depth_++];
  }
  RecursionLevel(const RecursionLevel&) = delete;
  RecursionLevel& operator=(const RecursionLevel&) = delete;
  ~RecursionLevel() { --search_.depth_; }

  [[nodiscard]] Split& split() const { return *split_; }

 private:
  Search& search_;
  Split* split_;
};

Search::Search(const Game& game, CacheView cache, Control& control)
    : cache_(cache),
      meter_(control),
      scanner_(game, meter_),
      shortlist_(game, scanner_, meter_),
      legal_(meter_) {}

Bound Search::recall(const Node& node) {
  meter_.spend(80 + node.size);
  return cache_.find(node);
}

Bound Search::recall_proof(const Node& node) {
  meter_.spend(80 + node.size);
  return cache_.find_proven(node);
}

void Search::remember(const Node& node, const Bound& bound) {
  cache_.store(cache_.key(node), bound, node.size);
}

void Search::look_up(const Node& node, Bound& bound) {
  if (node.size <= kMostForCandidateTest) bound.merge(scanner_.bound_by_candidates(node));
  if (!bound.is_exact()) bound.merge(recall(node));
}

void Search::scan(const Node& node, Bound& bound, Cost budget) {
  if (bound.known >= Known::scanned || bound.value >= budget) return;
  bound.merge(scanner_.bound_by_scan(node, budget));
  remember(node, bound);
}

Bound Search::bound(const Node& node, Cost enough) {
  Bound bound = bound_by_size(node);
  if (!bound.is_exact()) look_up(node, bound);
  scan(node, bound, enough);
  return bound;
}

Cost Search::cost(const Node& node, Cost budget) {
  Bound known = bound(node, budget);
  expand(node, known, budget);
  return known.value;
}

std::vector<Option> Search::unsorted_options(Node& node, Cost budget) {
  const Width width = cache_.width_at(node);
  std::vector<Option> options;
  if (width == kAllGuesses) {
    auto foreseen = foresight_.options(cache_, node, budget);
    options =
        foreseen ? *std::move(foreseen) : scanner_.options(node, node.columns_to_try(), budget);
    drop_symmetric_options(node, options, meter_);
  } else {
    options = shortlist_.best(node, width);
    if (node.objective == Objective::total && node.size >= kFewestToPreselect) {
      preselect(node, options);
    }
  }
  return options;
}

std::vector<Option> Search::options(Node& node, Cost budget) {
  std::vector<Option> options = unsorted_options(node, budget);
  meter_.spend(60 * options.size());
  sort_options(options);
  return options;
}

// A much narrower search ranks guesses far better than their estimates do, at little cost. So it
// tries all the options, and only the best few are kept for the search at full width.
void Search::preselect(const Node& node, std::vector<Option>& options) {
  const std::size_t keep_count = std::max<std::size_t>(2, cache_.width() / 16);
  if (options.size() <= keep_count) return;
  const ScopedNarrowing narrowed(cache_, 8);
  const auto cheaper = [](const Option& a, const Option& b) { return a.priority < b.priority; };
  std::vector<Option> best;
  for (Option option : options) {
    const Cost to_beat = best.size() < keep_count ? kImpossible : best.back().priority;
    option.priority = try_guess(node, option.column, to_beat).cost;
    best.insert(std::upper_bound(best.begin(), best.end(), option, cheaper), option);
    if (best.size() > keep_count) best.pop_back();
  }
  options = std::move(best);
}

Traps* Search::traps_for(const Node& node, Cost budget) {
  const bool needs_a_win = node.objective == Objective::total || budget <= node.lightest();
  if (!needs_a_win || node.turns < 3 || node.size <= static_cast<Index>(node.turns)) return nullptr;
  // With more turns, the limit seldom has any bearing on the total.
  const int most_turns = node.game().mode() == Mode::normal ? 3 : 5;
  if (node.objective == Objective::total && node.turns > most_turns) return nullptr;
  if (!traps_) traps_ = cache_.borrow_traps(node.game());
  return traps_->get();
}

// Searches the node. Afterwards `bound` is either exact, or a lower bound that is at least the
// budget.
void Search::expand(const Node& node, Bound& bound, Cost budget) {
  scan(node, bound, budget);
  if (bound.is_exact() || bound.value >= budget) return;
  if (Traps* traps = traps_for(node, budget)) {
    const Traps::Verdict verdict = traps->judge(node, tries_for(node, cache_), meter_);
    if (verdict.is_lost) {
      bound.merge({cost_of_a_loss(node)});
      remember(node, bound);
      return;
    }
    if (node.objective == Objective::misses && verdict.guess != kNoWord)
      bound.guess = verdict.guess;
  }
  // An unlimited budget stays unlimited, whatever the other classes have taken off it.
  Bound best{budget > kImpossible / 2 ? kImpossible : budget};
  // The guess that the scan liked best usually is the best, and its cost rules out most others
  // without a trial. But where feedback is a count the bounds say little, so a narrow search skips
  // it.
  if (cache_.width_at(node) != kAllGuesses && can_tally(node)) bound.guess = kNoWord;
  const Index favourite = node.table->column_of(bound.guess);
  if (favourite < node.table->columns()) {
    keep_if_better(best, bound.guess, try_guess(node, favourite, best.value));
  }
  if (best.value > bound.value) try_other_guesses(node, bound, best);
  bound.merge(best);
  remember(node, bound);
}

// Returns the guesses to try. If they are many, it moves the node to a table of its own.
std::vector<Option> Search::options_in_best_table(Node& node, Cost budget,
                                                  std::unique_ptr<Table>& own_table) {
  const Table& shared = *node.table;
  const bool may_move = !shared.knows_dominance() || node.size < shared.rows().size() * 2 / 3;
  // For misses, no bound rules a guess out before the last two turns.
  const bool tries_all =
      node.objective == Objective::misses && cache_.is_exhaustive() && !can_tally(node);
  std::vector<Option> options;
  if (!may_move || !tries_all || node.columns_to_try() < kOptionsWorthATable) {
    options = unsorted_options(node, budget);
    if (!may_move || options.size() < kOptionsWorthATable) return options;
  }
  const Words guesses(shared.words().begin(), shared.words().begin() + node.columns_to_try());
  const Dominated dominated =
      node.game().mode() == Mode::normal ? Dominated::dropped : Dominated::kept_last;
  own_table = node.move_to(guesses, shared.legal(), dominated, meter_);
  // A shortlist, or one guess of each orbit, might lack the dominator of a guess that is dropped.
  if (options.empty() || !cache_.is_exhaustive() || node.game().spellings().are_symmetric()) {
    return unsorted_options(node, budget);
  }
  move_options(*own_table, options);
  return options;
}

// Tries every guess but `known.guess`. If any costs less than `best.value`, `best` becomes the
// exact cost of the node. Otherwise it is unchanged, and its value is a lower bound.
void Search::try_other_guesses(Node node, const Bound& known, Bound& best) {
  std::unique_ptr<Table> own_table;
  std::vector<Option> options = options_in_best_table(node, best.value, own_table);
  meter_.spend(60 * options.size());
  sort_options(options);
  std::vector<Cost> relaxed(node.table->undominated_columns());
  const auto may_win = [&](const Option& option) {
    return std::max(option.bound, known.value) < best.value;
  };
  const auto is_refuted = [&](const Option& option) {
    return !may_win(option) || option.word == known.guess ||
           relaxed[node.table->dominator(option.column)] >= best.value;
  };
  Refutations refutations(node, meter_);
  BatchScanner batches(node, scanner_, meter_);
  for (auto next = options.begin(); next != options.end() && may_win(*next);) {
    auto count =
        static_cast<std::size_t>(std::partition_point(next, options.end(), may_win) - next);
    const bool screens = is_worth_screening(*this, node, count);
    if (screens) count = std::min(count, next_run(node, next - options.begin()));
    std::vector<Option> run(next, next + static_cast<std::ptrdiff_t>(count));
    next += static_cast<std::ptrdiff_t>(count);
    if (screens) {
      run.erase(std::remove_if(run.begin(), run.end(), is_refuted), run.end());
      screen(*this, node, batches, run, best.value, relaxed);
      run.erase(std::remove_if(run.begin(), run.end(), is_refuted), run.end());
      sort_options(run);
    }
    for (const Option& option : run) {
      if (is_refuted(option)) continue;
      const Outcome outcome = try_guess(node, option.column, best.value, refutations);
      keep_if_better(best, option.word, outcome);
      if (option.column < relaxed.size())
        relaxed[option.column] = std::max(relaxed[option.column], outcome.relaxed);
    }
  }
}

// The work of raising a bound grows steeply with the rise. So before any class is solved outright,
// each is searched just far enough to make up somewhat more than its share of the `shortfall`,
// which is how far the sum of the bounds is below the budget. The shares follow the surplus,
// because bounds are too low about in proportion to it. Returns how much the sum of the lower
// bounds rose.
Cost Search::raise_by_shares(std::vector<Branch>& branches, Cost shortfall) {
  const auto surplus = [](const Branch& branch) {
    return branch.bound.is_exact()
               ? 0
               : std::max<Cost>(0, branch.bound.value - (2 * branch.node.weight));
  };
  const double excess = excess_of_shares(branches[0].node.game());
  Cost rest = 0;
  for (const Branch& branch : branches) rest += surplus(branch);
  Cost rise = 0;
  for (std::size_t i = 0; i < branches.size() && rise < shortfall; ++i) {
    Branch* branch = &branches[goes_smallest_first(branches[0].node) ? i : branches.size() - 1 - i];
    const Cost own = surplus(*branch);
    if (own == 0) continue;
    const double fraction =
        std::min(1.0, excess * static_cast<double>(own) / static_cast<double>(rest));
    const Cost before = branch->bound.value;
    const Cost share = std::llround(fraction * static_cast<double>(shortfall - rise));
    if (share > 0) expand_branch(*branch, before + share);
    rise += branch->bound.value - before;
    rest -= own;
  }
  return rise;
}

Cost Search::bound_by_largest_class(const Node& node, Index column, Cost enough) {
  meter_.spend(50 + (std::size_t{4} * node.size));
  const RecursionLevel level(*this);
  const Node largest = level.split().largest_class(node, column);
  return largest.size > 2 ? bound(largest, enough).value : 0;
}

Outcome Search::try_guess(const Node& node, Index column, Cost budget, Refutations& refutations) {
  if (Traps* traps = traps_for(node, budget)) {
    Traps::Sieve& sieve = refutations.sieve(*traps);
    const Word guess = node.word(column);
    const std::int64_t tries = tries_for(node, cache_);
    // Most guesses fail on their total, which is quicker to show than that they win in time.
    const bool is_total = node.objective == Objective::total;
    if (is_total ? !sieve.has(guess) : sieve.refutes(guess, tries, meter_)) {
      return {cost_of_a_loss(node), node.game().mode() == Mode::normal ? cost_of_a_loss(node) : 0};
    }
    const Outcome outcome = try_guess(node, column, budget);
    if (is_total && outcome.cost >= kImpossible) sieve.refutes(guess, tries, meter_);
    return outcome;
  }
  // If a single miss refutes the guess and a scan solves each class, the largest class alone
  // usually shows that miss.
  if (node.objective == Objective::misses && node.turns == 3 && budget <= node.lightest()) {
    const Cost least = bound_by_largest_class(node, column, budget);
    if (least >= budget) {
      meter_.count_node();
      return {least, least};
    }
  }
  if (!cache_.is_exhaustive() || !Refutations::are_worthwhile_at(node)) {
    return try_guess(node, column, budget);
  }
  if (refutations.refute(column, budget)) return {budget, 0};
  const Outcome outcome = try_guess(node, column, budget);
  if (outcome.refutation.cost >= budget) refutations.add(column, outcome.refutation);
  return outcome;
}

void Search::scan_branch(Branch& branch, Cost room) {
  if (branch.bound.known >= Known::scanned || branch.bound.value >= room) return;
  if (branch.legal && branch.node.turns > 2 && traps_for(branch.node, room) == nullptr) {
    move_restricted(branch);
    branch.bound.merge(scanner_.bound_by_families(branch.node));
  }
  // For misses, a scan raises no bound before the last two turns.
  if (branch.node.objective == Objective::total || branch.node.turns == 2) {
    move_restricted(branch);
    scan(branch.node, branch.bound, room);
  }
}

// If the branch loses some legal guesses, its old value is still a lower bound. But it may no
// longer be exact, and its guess may be illegal.
void Search::recall_restricted(Branch& branch, Index column) {
  branch.legal = legal_.after(column, branch.node);
  if (!branch.legal) return;
  meter_.spend(80 + branch.node.size);
  branch.bound = {branch.bound.value};
  branch.bound.merge(cache_.find(cache_.key(branch.node, branch.legal->key)));
}

void Search::move_restricted(Branch& branch) {
  if (!branch.legal || branch.own_table) return;
  branch.own_table =
      branch.node.move_to(branch.legal->words, branch.legal->key, Dominated::not_sought, meter_);
}

void Search::expand_branch(Branch& branch, Cost room) {
  if (branch.bound.is_exact() || branch.bound.value >= room) return;
  move_restricted(branch);
  expand(branch.node, branch.bound, room);
}

// Raises the classes' bounds in stages, each slower than the last, and returns a lower bound as
// soon as their sum reaches the budget. Most guesses never get to the recursion. If the sum is
// still below the budget at the end, every class is solved and the sum is exact.
Outcome Search::try_guess(const Node& node, Index column, Cost budget) {
  meter_.count_node();
  meter_.spend(100 + (std::size_t{10} * node.size));
  const RecursionLevel level(*this);
  Split& split = level.split();
  split.make(node, column, 3);
  if (goes_smallest_first(node)) std::reverse(split.branches.begin(), split.branches.end());

  Cost total = node.step() + small_classes_cost(node, split);
  Refutation refutation;
  const auto refuted_by = [&](auto raise) {
    for (auto branch = split.branches.begin(); branch != split.branches.end() && total < budget;
         ++branch) {
      if (branch->bound.known == Known::exact_by_candidates) continue;
      const Cost others = total - branch->bound.value;
      raise(*branch, budget - others);
      total = others + branch->bound.value;
      refutation = {branch->bound.value, branch->feedback, branch->legal != nullptr};
    }
    total = std::min(total, kImpossible);
    return total >= budget;
  };

  // These stages let the classes use all of this node's guesses. Fewer guesses can only cost more,
  // so the bounds hold in the hard modes too.
  const auto scan_stage = [&](Branch& branch, Cost room) { scan_branch(branch, room); };
  const bool hard = node.game().mode() != Mode::normal;
  if (refuted_by([](Branch& branch, Cost) { branch.bound = bound_by_size(branch.node); }) ||
      refuted_by([&](Branch& branch, Cost) { look_up(branch.node, branch.bound); }) ||
      (node.is_worth_relaxing() && refuted_by(scan_stage))) {
    return {total, total, refutation};
  }
  const Cost relaxed = total;
  if (hard && (refuted_by([&](Branch& branch, Cost) { recall_restricted(branch, column); }) ||
               refuted_by(scan_stage))) {
    return {total, relaxed, refutation};
  }

  if (node.objective == Objective::total && budget < kImpossible / 2 && cache_.is_exhaustive() &&
      !split.branches.empty()) {
    total += raise_by_shares(split.branches, budget - total);
  }
  refuted_by([&](Branch& branch, Cost room) { expand_branch(branch, room); });
  return {total, hard ? relaxed : total, refutation};
}

}  // namespace cluewise
