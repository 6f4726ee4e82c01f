#include "search/search.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "search/symmetry.hpp"

namespace cluewise {
namespace {

// Up to this size, trying the candidates is quicker than a look in the cache.
constexpr Index kMostForCandidateTest = 8;
// Up to this size, even a narrow search tries every guess.
constexpr Index kMostAlwaysExhaustive = 8;
// With this many guesses to try, a smaller table without the dominated ones pays for itself.
constexpr std::size_t kOptionsWorthATable = 100;
// In a smaller set, a narrow search is no dearer than the heats that would narrow it more.
constexpr Index kFewestForHeats = 40;

// Gives a search another width for a while.
class Narrowed {
 public:
  Narrowed(std::size_t& width, std::size_t narrower)
      : width_(width), before_(std::exchange(width, narrower)) {}
  Narrowed(const Narrowed&) = delete;
  Narrowed& operator=(const Narrowed&) = delete;
  ~Narrowed() { width_ = before_; }

 private:
  std::size_t& width_;
  std::size_t before_;
};

std::size_t width_at(const Node& node, std::size_t width) {
  return node.size > kMostAlwaysExhaustive ? width : kAllGuesses;
}

Key key_of(const Node& node, std::size_t width) {
  // A useful guess shrinks the set, so turns beyond its size change nothing.
  const std::uint64_t turns = std::min(static_cast<Index>(node.turns), node.size);
  const std::uint64_t objective =
      (width_at(node, width) << 33U) | (turns << 1U) | static_cast<std::uint64_t>(node.goal);
  Key key = random_key(KeyKind::objective, objective);
  key += node.table->legal();
  for (Index i = 0; i < node.size; ++i) key += node.table->key(node.rows[i]);
  return key;
}

// The cost of the classes of one or two words, which are played heaviest first.
Cost small_classes_cost(const Node& node, const Split& split) {
  const Cost unfound = (node.turns < 2 ? split.firsts : 0) + (node.turns < 3 ? split.seconds : 0);
  if (node.goal == Goal::misses) return unfound;
  return unfound > 0 ? kImpossible : split.firsts + (2 * split.seconds);
}

// With few feedbacks, the bounds of small classes rise most for the work that they take.
bool goes_smallest_first(const Node& node) {
  return node.game().rule() != Rule::tiles && node.goal == Goal::total;
}

void keep_if_better(Bound& best, Word guess, const Outcome& outcome) {
  if (outcome.cost < best.value) best = {outcome.cost, guess, Known::exact};
}

}  // namespace

// Lends a level of the recursion its Split.
class Search::Frame {
 public:
  explicit Frame(Search& search) : search_(search) {
    if (search.depth_ >= kMaxDepth) throw std::overflow_error("the search is too deep");
    if (search.depth_ == search.splits_.size()) search.splits_.emplace_back();
    split_ = &search.splits_[search.depth_++];
  }
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame() { --search_.depth_; }

  [[nodiscard]] Split& split() const { return *split_; }

 private:
  Search& search_;
  Split* split_;
};

Search::Search(const Game& game, Cache& cache, Control& control, std::size_t width)
    : cache_(cache),
      width_(width),
      meter_(control),
      scanner_(game, meter_),
      shortlist_(game, scanner_, meter_) {}

Bound Search::recall(const Node& node, std::size_t width) {
  meter_.spend(80 + node.size);
  return cache_.find(key_of(node, width));
}

void Search::remember(const Node& node, const Bound& bound) {
  cache_.store(key_of(node, width_), bound, node.size);
}

void Search::look_up(const Node& node, Bound& bound) {
  if (node.size <= kMostForCandidateTest) bound.merge(scanner_.bound_by_candidates(node));
  if (!bound.is_exact()) bound.merge(recall(node, width_));
}

void Search::scan(const Node& node, Bound& bound, Cost budget) {
  if (bound.known >= Known::scanned || bound.value >= budget) return;
  bound.merge(scanner_.bound_by_scan(node, budget));
  remember(node, bound);
}

// Foresees which classes a refutation will scan. A wrong guess at that costs only time.
void Search::enlist(const Node& node, Index column, Cost budget, Batch& batch) {
  meter_.spend(100 + (std::size_t{10} * node.size));
  const Frame frame(*this);
  Split& split = frame.split();
  split.make(node, column, 3);
  Cost lacking = budget - node.step() - small_classes_cost(node, split);
  for (Part& part : split.parts) {
    part.bound = bound_by_size(part.node);
    if (batch.suits(part.node, kImpossible)) part.bound.merge(recall(part.node, width_));
    lacking -= part.bound.value;
    if (lacking <= 0) return;
  }
  for (const Part& part : split.parts) {
    if (!batch.suits(part.node, lacking)) break;
    if (part.bound.known >= Known::scanned) continue;
    batch.add(part.node, key_of(part.node, width_));
    lacking -=
        std::max<Cost>(0, (2 * part.node.weight) + likely_surplus(part.node) - part.bound.value);
  }
}

void Search::scan(Batch& batch) {
  for (const Batch::Set& set : batch.scan(meter_)) cache_.store(set.key, set.bound, set.size);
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
  const std::size_t width = width_at(node, width_);
  std::vector<Option> options;
  if (width == kAllGuesses) {
    options = scanner_.options(node, node.columns_to_try(), budget);
    drop_mirror_images(node, options, meter_);
  } else {
    options = shortlist_.best(node, width);
    if (node.goal == Goal::total && node.size >= kFewestForHeats) run_heats(node, options);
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
// tries them all, and only its best few get the full width.
void Search::run_heats(const Node& node, std::vector<Option>& options) {
  const std::size_t finalists = std::max<std::size_t>(2, width_ / 16);
  if (options.size() <= finalists) return;
  const Narrowed narrowed(width_, std::max<std::size_t>(1, width_ / 8));
  const auto cheaper = [](const Option& a, const Option& b) { return a.promise < b.promise; };
  std::vector<Option> best;
  for (Option option : options) {
    const Cost to_beat = best.size() < finalists ? kImpossible : best.back().promise;
    option.promise = try_guess(node, option.column, to_beat).cost;
    best.insert(std::upper_bound(best.begin(), best.end(), option, cheaper), option);
    if (best.size() > finalists) best.pop_back();
  }
  options = std::move(best);
}

// Leaves `bound` exact, or at least the budget.
void Search::expand(const Node& node, Bound& bound, Cost budget) {
  scan(node, bound, budget);
  if (bound.is_exact() || bound.value >= budget) return;
  // An unlimited budget stays unlimited, whatever the other classes have taken off it.
  Bound best{budget > kImpossible / 2 ? kImpossible : budget};
  // The scan's favourite is usually the best, and its cost rules out most of the rest unseen.
  // But bounds tell little of a split by counts, so a narrow search spends nothing on that guess.
  if (width_at(node, width_) != kAllGuesses && can_tally(node)) bound.guess = kNoWord;
  const Index favourite = node.table->column_of(bound.guess);
  if (favourite < node.table->columns()) {
    keep_if_better(best, bound.guess, try_guess(node, favourite, best.value));
  }
  if (best.value > bound.value) challenge_with_the_rest(node, bound, best);
  bound.merge(best);
  remember(node, bound);
}

void Search::challenge_with_the_rest(Node node, const Bound& known, Bound& best) {
  const Table& shared = *node.table;
  const bool may_move = !shared.sought_weak() || node.size < shared.rows().size() * 2 / 3;
  // For misses, no bound rules a guess out before the last two turns.
  const bool tries_all = node.goal == Goal::misses && width_ == kAllGuesses && !can_tally(node);
  bool moves = may_move && tries_all && node.columns_to_try() >= kOptionsWorthATable;
  std::vector<Option> rest;
  if (!moves) {
    rest = unsorted_options(node, best.value);
    moves = may_move && rest.size() >= kOptionsWorthATable;
  }
  std::unique_ptr<Table> own_table;
  if (moves) {
    const Words guesses(shared.words().begin(), shared.words().begin() + node.columns_to_try());
    const Weak weak = node.game().mode() == Mode::normal ? Weak::dropped : Weak::last;
    own_table = node.move_to(guesses, shared.legal(), weak, meter_);
    rest = unsorted_options(node, best.value);
  }
  meter_.spend(60 * rest.size());
  sort_options(rest);
  const bool has_weak = node.columns_to_try() > node.table->strong_columns();
  std::vector<Cost> relaxed(has_weak ? node.table->strong_columns() : 0);
  LostClasses lost(node, meter_);
  for (const Option& option : rest) {
    if (std::max(option.bound, known.value) >= best.value) break;
    if (option.word == known.guess) continue;
    if (has_weak && relaxed[node.table->dominator(option.column)] >= best.value) continue;
    const Outcome outcome = try_guess(node, option.column, best.value, lost);
    keep_if_better(best, option.word, outcome);
    if (option.column < relaxed.size()) relaxed[option.column] = outcome.relaxed;
  }
}

// The work of raising a bound grows steeply with the rise. So before any class is solved outright,
// each is asked for its share of what a refutation lacks, and half as much again, from the smallest
// up. Bounds fall short about in proportion to the surplus. Returns the rise.
Cost Search::share_out(std::vector<Part>& parts, Cost lacking) {
  const auto surplus = [](const Part& part) {
    return part.bound.is_exact() ? 0 : std::max<Cost>(0, part.bound.value - (2 * part.node.weight));
  };
  Cost rest = 0;
  for (const Part& part : parts) rest += surplus(part);
  Cost rise = 0;
  for (std::size_t i = 0; i < parts.size() && rise < lacking; ++i) {
    Part* part = &parts[goes_smallest_first(parts[0].node) ? i : parts.size() - 1 - i];
    const Cost own = surplus(*part);
    if (own == 0) continue;
    const double fraction =
        std::min(1.0, 1.5 * static_cast<double>(own) / static_cast<double>(rest));
    const Cost before = part->bound.value;
    const Cost share = std::llround(fraction * static_cast<double>(lacking - rise));
    if (share > 0) expand(part->node, part->bound, before + share);
    rise += part->bound.value - before;
    rest -= own;
  }
  return rise;
}

Cost Search::bound_by_largest_class(const Node& node, Index column, Cost enough) {
  meter_.spend(50 + (std::size_t{4} * node.size));
  const Frame frame(*this);
  const Node largest = frame.split().largest_class(node, column);
  return largest.size > 2 ? bound(largest, enough).value : 0;
}

Outcome Search::try_guess(const Node& node, Index column, Cost budget, LostClasses& lost) {
  // Where one miss is too many and a scan settles each class, the largest mostly shows a miss.
  if (node.goal == Goal::misses && node.turns == 3 && budget <= node.lightest()) {
    const Cost least = bound_by_largest_class(node, column, budget);
    if (least >= budget) {
      meter_.count_node();
      return {least, least};
    }
  }
  if (width_ != kAllGuesses || !LostClasses::pay_at(node)) return try_guess(node, column, budget);
  if (lost.refute(column, budget)) return {budget, 0};
  const Outcome outcome = try_guess(node, column, budget);
  if (outcome.culprit.cost >= budget) lost.add(column, outcome.culprit);
  return outcome;
}

void Search::scan_part(Part& part, Cost room) {
  // For misses, a scan raises no bound before the last two turns.
  if (part.node.goal == Goal::total || part.node.turns == 2) scan(part.node, part.bound, room);
}

// With fewer legal guesses, the class keeps its bound's value but not what was known of its
// guesses.
void Search::bound_narrowed(Part& part, Cost room) {
  part.bound = {part.bound.value};
  part.bound.merge(recall(part.node, width_));
  if (part.bound.value < room && part.node.turns > 2) {
    part.bound.merge(scanner_.bound_by_families(part.node));
  }
  scan_part(part, room);
}

// Raises the classes' bounds in stages, each dearer than the last, and leaves as soon as their sum
// reaches the budget. Most guesses never get to the recursion.
Outcome Search::try_guess(const Node& node, Index column, Cost budget) {
  meter_.count_node();
  meter_.spend(100 + (std::size_t{10} * node.size));
  const Frame frame(*this);
  Split& split = frame.split();
  split.make(node, column, 3);
  if (goes_smallest_first(node)) std::reverse(split.parts.begin(), split.parts.end());

  Cost total = node.step() + small_classes_cost(node, split);
  Culprit culprit;
  const auto refuted_by = [&](auto raise) {
    for (auto part = split.parts.begin(); part != split.parts.end() && total < budget; ++part) {
      if (part->bound.known == Known::plain) continue;
      const Cost others = total - part->bound.value;
      raise(*part, budget - others);
      total = others + part->bound.value;
      culprit = {part->bound.value, part->feedback, part->node.table != node.table};
    }
    total = std::min(total, kImpossible);
    return total >= budget;
  };

  // These stages give the classes this node's guesses. Fewer guesses can only cost more, so the
  // bounds hold in the hard modes too.
  if (refuted_by([](Part& part, Cost) { part.bound = bound_by_size(part.node); }) ||
      refuted_by([&](Part& part, Cost) { look_up(part.node, part.bound); }) ||
      refuted_by([&](Part& part, Cost room) { scan_part(part, room); })) {
    return {total, total, culprit};
  }
  const Cost relaxed = total;

  std::vector<std::unique_ptr<Table>> own_tables;
  const bool hard = node.game().mode() != Mode::normal;
  const auto is_open = [](const Part& part) { return part.bound.known != Known::plain; };
  if (hard && std::any_of(split.parts.begin(), split.parts.end(), is_open)) {
    Legality legality(*node.table, column, meter_);
    const auto narrow = [&](Part& part, Cost room) {
      if (own_tables.emplace_back(legality.narrow(part, meter_))) bound_narrowed(part, room);
    };
    if (refuted_by(narrow)) return {total, relaxed, culprit};
  }

  if (node.goal == Goal::total && budget < kImpossible / 2 && width_ == kAllGuesses) {
    total += share_out(split.parts, budget - total);
  }
  refuted_by([&](Part& part, Cost room) { expand(part.node, part.bound, room); });
  return {total, hard ? relaxed : total, culprit};
}

}  // namespace cluewise
