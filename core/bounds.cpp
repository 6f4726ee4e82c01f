#include "bounds.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace cluewise {
namespace {

Cost guess_bound(const Node& node, Cost surplus, Cost finds) {
  if (node.goal == Goal::misses) return node.turns == 2 ? surplus : 0;
  return node.turns == 2 && surplus > 0 ? kImpossible : (2 * node.weight) - finds + surplus;
}

// The least surplus at which a guess that finds `finds` is sure to cost `budget` or more.
Cost surplus_cap(const Node& node, Cost budget, Cost finds) {
  if (node.goal == Goal::misses) return node.turns == 2 ? budget : kImpossible;
  const Cost cap = budget - (2 * node.weight) + finds;
  return node.turns == 2 ? std::min<Cost>(cap, 1) : cap;
}

bool attains_bound(const Node& node, Index largest_class) {
  if (node.turns == 2) return node.goal == Goal::misses || largest_class == 1;
  return largest_class <= 2;
}

// The work of scanning one block of guesses, fitted to the AVX2 kernels' times.
std::size_t scan_effort(const Node& node, Cost cap) {
  const std::size_t cell_bytes = node.game().cell_bytes();
  const bool sums_fit_cells = cap + node.heaviest() < Cost{1} << (8 * cell_bytes);
  if (!sums_fit_cells || node.size * cell_bytes > 256) return std::size_t{190} * node.size;
  // A scan by pairs leaves a block at the cap, which a low one makes early.
  const auto words_to_cap = static_cast<std::size_t>(cap * node.size / node.weight);
  const std::size_t rows = std::min<std::size_t>(node.size, (2 * words_to_cap) + 6);
  return rows * (rows + 8) * cell_bytes / 3;
}

}  // namespace

// One guess is made on the first turn, and each guess leads to at most `fanout` on the next. So
// turn d finds at most fanout^(d-1) secrets, and at best they are the heaviest ones left.
Bound bound_by_size(const Node& node) {
  Cost left = node.weight;
  Cost total = 0;
  std::size_t found = 0;
  std::size_t room = 1;
  for (int turn = 0; turn < node.turns && left > 0; ++turn, room *= node.fanout) {
    total += left;
    if (room >= node.size - found) {
      left = 0;
    } else {
      for (std::size_t i = 0; i < room; ++i) left -= node.table->weight(node.rows[found++]);
    }
  }
  const bool exact = node.size <= 2 || node.turns < 2 ||
                     (node.goal == Goal::misses && node.size <= static_cast<Index>(node.turns));
  if (left > 0) total = kImpossible;
  const Cost value = node.goal == Goal::total ? total : left;
  return exact ? Bound{value, node.word(node.rows[0]), Known::plain} : Bound{value};
}

Scanner::Scanner(const Game& game, Meter& meter)
    : meter_(meter), sizes_(game.codes()), marks_((kMarkLanes * game.codes()) + 1) {}

Scanner::Shape Scanner::shape(const Node& node, Index column) {
  if (codes_.size() < node.size) codes_.resize(node.size);
  node.table->gather(node.rows, node.size, column, codes_.data());
  Shape shape{0, 0};
  for (Index i = 0; i < node.size; ++i) {
    const Index earlier = sizes_[codes_[i]]++;
    shape.surplus += node.table->weight(node.rows[i]) & -static_cast<Cost>(earlier > 0);
    shape.largest = std::max(shape.largest, earlier + 1);
  }
  for (Index i = 0; i < node.size; ++i) sizes_[codes_[i]] = 0;
  return shape;
}

// The first candidate with the least bound, if that is below `ceiling`.
Scanner::Candidate Scanner::best_candidate(const Node& node, Cost ceiling) {
  Candidate best{ceiling, node.rows[0], false};
  for (Index i = 0; i < node.size; ++i) {
    const Index column = node.rows[i];
    const Cost finds = node.table->weight(column);
    if (guess_bound(node, 0, finds) >= best.bound) break;  // The rest are no heavier.
    meter_.spend(10 + (std::size_t{3} * node.size));
    const Shape split = shape(node, column);
    const Cost bound = guess_bound(node, split.surplus, finds);
    if (bound < best.bound) best = {bound, column, attains_bound(node, split.largest)};
  }
  return best;
}

Bound Scanner::bound_by_candidates(const Node& node) {
  const Cost outsider = guess_bound(node, 0, 0);  // No other guess does better.
  const Candidate best = best_candidate(node, outsider + 1);
  if (best.attains) return {best.bound, node.word(best.column), Known::plain};
  return {std::min(best.bound, outsider)};
}

Bound Scanner::bound_by_scan(const Node& node, Cost enough) {
  if (node.goal == Goal::misses && node.turns > 2) {
    // Every guess's bound is 0, so all there is to learn is which to try first.
    Node by_total = node;
    by_total.goal = Goal::total;
    const Bound best = bound_by_scan(by_total, kImpossible);
    return {0, best.guess, best.is_exact() ? Known::exact : Known::scanned};
  }
  const Candidate best = best_candidate(node, enough);
  const Hit* end = scan(node, node.table->strong_columns(), surplus_cap(node, best.bound, 0), true);
  if (end != hits_.data()) {
    // It is no candidate, or it would have been counted above with a lower bound still.
    const Hit& hit = end[-1];
    const bool exact = attains_bound(node, shape(node, hit.column).largest);
    return {guess_bound(node, hit.surplus, 0), node.word(hit.column),
            exact ? Known::exact : Known::scanned};
  }
  if (best.bound < enough) {
    return {best.bound, node.word(best.column), best.attains ? Known::exact : Known::scanned};
  }
  // With two turns, a total that is not 2W or less is impossible.
  const bool impossible = node.goal == Goal::total && node.turns == 2 && enough > 2 * node.weight;
  return {impossible ? kImpossible : enough};
}

// Suppose that no legal guess parts more than c words of a set from its largest class. Answering
// with that class each time costs any subset at most c words a turn, and later guesses are among
// today's. So if more than one word is left after all turns but the last, one is missed.
bool Scanner::is_trap(const Node& family) {
  const Index most_parted = (family.size - 2) / static_cast<Index>(family.turns - 1);
  for (Index column = 0; column < family.table->columns(); ++column) {
    meter_.spend(10 + (std::size_t{3} * family.size));
    if (family.size - shape(family, column).largest > most_parted) return false;
  }
  return true;
}

// Any subset that cannot be won bounds the set. Families are merely the ones worth a look.
Bound Scanner::bound_by_families(const Node& node) {
  const auto turns = static_cast<Index>(node.turns);
  if (node.size <= turns) return {};
  meter_.spend(std::size_t{30} * node.size * node.game().length());
  members_.clear();
  for (Index i = 0; i < node.size; ++i) {
    for (int place = 0; place < node.game().length(); ++place) {
      members_.emplace_back(node.game().family(node.word(node.rows[i]), place), node.rows[i]);
    }
  }
  std::sort(members_.begin(), members_.end());
  members_.erase(std::unique(members_.begin(), members_.end()), members_.end());
  for (auto member = members_.begin(); member != members_.end();) {
    family_rows_.clear();
    for (const Index family = member->first; member != members_.end() && member->first == family;
         ++member) {
      family_rows_.push_back(member->second);
    }
    Node family = node;  // Its weight is not needed.
    family.rows = family_rows_.data();
    family.size = static_cast<Index>(family_rows_.size());
    if (family.size > turns && is_trap(family)) {
      return {node.goal == Goal::total ? kImpossible : node.table->weight(family_rows_.back())};
    }
  }
  return {};
}

const Hit* Scanner::scan(const Node& node, Index columns, Cost cap, bool tighten) {
  if (hits_.size() < columns) hits_.resize(columns);
  // A guess with the largest possible surplus leaves one class, and is of no use.
  cap = std::min(cap, node.weight - node.heaviest());
  if (cap <= 0) return hits_.data();
  cells_.resize(node.size);
  weights_.resize(node.size);
  for (Index i = 0; i < node.size; ++i) {
    cells_[i] = node.table->cells(node.rows[i]);
    weights_[i] = node.table->weight(node.rows[i]);
  }
  const Game& game = node.game();
  ScanJob job{cells_.data(), weights_.data(), node.size,     0,           0, game.codes(),
              cap,           tighten,         marks_.data(), hits_.data()};
  const std::size_t effort = scan_effort(node, cap);
  constexpr std::size_t kCellsBetweenPolls = std::size_t{1} << 23U;
  const std::size_t stride = padded((kCellsBetweenPolls / node.size) + 1);
  for (; job.first < columns && job.cap > 0; job.first = job.last) {
    job.last = std::min<std::size_t>(job.first + stride, columns);
    game.kernels().scan(job);
    meter_.spend(padded(job.last - job.first) * effort / kBlockCells);
  }
  return job.hits;
}

std::vector<Option> Scanner::options(Node& node, Index columns, Cost budget) {
  const Hit* end = scan(node, columns, surplus_cap(node, budget, node.heaviest()), false);
  meter_.spend(static_cast<std::size_t>(end - hits_.data()) * 10);
  std::vector<Option> options;
  Cost least_surplus = kImpossible;
  const Index* row = node.rows;  // Hits and rows both rise, so one pass finds the candidates.
  const Index* rows_end = node.rows + node.size;
  for (const Hit* hit = hits_.data(); hit != end; ++hit) {
    while (row != rows_end && *row < hit->column) ++row;
    const Cost finds = row != rows_end && *row == hit->column ? node.table->weight(*row) : 0;
    const Cost bound = guess_bound(node, hit->surplus, finds);
    least_surplus = std::min(least_surplus, hit->surplus);
    if (bound < budget) {
      options.push_back({bound, hit->surplus - finds, node.word(hit->column), hit->column});
    }
  }
  if (!options.empty() && columns >= node.table->strong_columns()) {
    // The classes' heaviest words weigh W - s together, and none is lighter than the last row.
    const Cost classes = (node.weight - least_surplus) / node.table->weight(rows_end[-1]);
    node.fanout = static_cast<Index>(std::min<Cost>(node.fanout, classes));
  }
  return options;
}

// A word in a class of m is taken to need 2 - 1/m more guesses, and one more each time m grows by
// the number of feedbacks. Integers keep ties exact.
Cost Scanner::estimate(const Node& node, Index column) {
  constexpr double kUnit = 4096;
  while (estimates_.size() <= node.size) {
    const double size = std::max(1.0, static_cast<double>(estimates_.size()));
    const double growth = std::log(std::max(1.0, size / 2)) / std::log(node.game().feedbacks());
    estimates_.push_back(std::llround(kUnit * (2 - (1 / size) + growth)));
  }
  meter_.spend(20 + (std::size_t{7} * node.size));
  if (codes_.size() < node.size) codes_.resize(node.size);
  node.table->gather(node.rows, node.size, column, codes_.data());
  for (Index i = 0; i < node.size; ++i) ++sizes_[codes_[i]];
  sizes_[node.game().win()] = 0;
  Cost total = 0;
  for (Index i = 0; i < node.size; ++i) {
    const Index size = sizes_[codes_[i]];
    total += size == 0 ? 0 : node.table->weight(node.rows[i]) * estimates_[size];
  }
  for (Index i = 0; i < node.size; ++i) sizes_[codes_[i]] = 0;
  return total;
}

std::vector<Option> Scanner::likely_options(Node& node, std::size_t count) {
  std::vector<Option> all = options(node, node.columns_to_try(), kImpossible);
  const auto by_promise = [](const Option& a, const Option& b) {
    return std::tie(a.promise, a.word) < std::tie(b.promise, b.word);
  };
  if (all.empty()) return all;
  // Estimates are dear: make them only for guesses with nearly the most classes.
  const Cost best = std::min_element(all.begin(), all.end(), by_promise)->promise;
  const Cost worst_kept = best + ((node.weight - best) / 6);
  const auto kept = std::partition(
      all.begin(), all.end(), [&](const Option& option) { return option.promise <= worst_kept; });
  const auto wanted = all.begin() + static_cast<std::ptrdiff_t>(std::min(count, all.size()));
  if (kept < wanted) std::nth_element(kept, wanted, all.end(), by_promise);
  std::vector<Option> likely(all.begin(), std::max(kept, wanted));
  for (Option& option : likely) option.promise = estimate(node, option.column);
  const auto last = likely.begin() + (wanted - all.begin());
  std::partial_sort(likely.begin(), last, likely.end(), by_promise);
  likely.erase(last, likely.end());
  return likely;
}

Word Scanner::likely_candidate(const Node& node) {
  std::pair<Cost, Index> best{kImpossible, 0};
  for (Index i = 0; i < node.size; ++i) {
    best = std::min(best, {estimate(node, node.rows[i]), node.rows[i]});
  }
  return node.word(best.second);
}

void sort_options(std::vector<Option>& options) {
  std::sort(options.begin(), options.end(), [](const Option& a, const Option& b) {
    return std::tie(a.bound, a.promise, a.word) < std::tie(b.bound, b.promise, b.word);
  });
}

}  // namespace cluewise
