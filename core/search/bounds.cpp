#include "search/bounds.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace cluewise {
namespace {

Cost guess_bound(const Node& node, Cost surplus, Cost finds) {
  if (node.objective == Objective::misses) return node.turns == 2 ? surplus : 0;
  return node.turns == 2 && surplus > 0 ? kImpossible : (2 * node.weight) - finds + surplus;
}

// Returns the least surplus at which a guess that finds this weight must cost `budget` or more.
Cost surplus_cap(const Node& node, Cost budget, Cost finds) {
  if (node.objective == Objective::misses) return node.turns == 2 ? budget : kImpossible;
  const Cost cap = budget - (2 * node.weight) + finds;
  return node.turns == 2 ? std::min<Cost>(cap, 1) : cap;
}

bool attains_bound(const Node& node, Index largest_class) {
  if (node.turns == 2) return node.objective == Objective::misses || largest_class == 1;
  return largest_class <= 2;
}

// A tally knows nothing of unequal weights, and in a small set pairs are quicker to compare.
bool is_tallied(const Node& node) {
  return can_tally(node) && node.objective == Objective::total &&
         node.size > node.game().feedbacks() && node.heaviest() == node.lightest();
}

// Returns how many words of a class can be found within one turn, two turns, and so on.
std::vector<Index> capacities(const Node& node) {
  std::vector<Index> thresholds;
  for (std::uint64_t threshold = 1; threshold < node.size;
       threshold = (threshold * node.fanout) + 1) {
    thresholds.push_back(static_cast<Index>(threshold));
  }
  return thresholds;
}

}  // namespace

ScanPlan plan_scan(const Game& game, Index size, Cost weight, Cost heaviest, Cost cap) {
  ScanPlan best{ScanBy::marks, Work{190} * size};
  const auto consider = [&](ScanBy method, bool fits, Work effort) {
    if (fits && effort < best.effort) best = {method, effort};
  };
  // A scan by pairs ends a block when it reaches the cap, so with a low cap it reads few rows.
  const auto words_to_cap =
      static_cast<Work>(std::max<Cost>(cap, 0) / ((weight + size - 1) / size));
  const Work rows = std::min<Work>(size, (2 * words_to_cap) + 6);
  consider(ScanBy::pairs, cap + heaviest < Cost{1} << (8 * game.cell_bytes()),
           rows * (rows + 16) * game.cell_bytes() * 2 / 5);
  if (game.wide_cells()) return best;
  const Cost heaviest_sum = std::min(weight, heaviest * game.feedbacks());
  consider(ScanBy::slots8, heaviest_sum <= UINT8_MAX, (Work{45} * size) + 500);
  consider(ScanBy::slots16, heaviest_sum <= UINT16_MAX, (Work{50} * size) + 1000);
  consider(ScanBy::slots32, heaviest_sum <= UINT32_MAX, (Work{60} * size) + 2000);
  return best;
}

// One guess is made on the first turn, and each guess leads to at most `fanout` on the next. So
// turn d finds at most fanout^(d-1) secrets, and at best they are the heaviest ones left.
Bound bound_by_size(const Node& node) {
  Cost left = node.weight;
  Cost total = 0;
  std::size_t found = 0;
  std::uint64_t room = 1;
  for (int turn = 0; turn < node.turns && left > 0; ++turn, room *= node.fanout) {
    total += left;
    if (room >= node.size - found) {
      left = 0;
    } else {
      for (std::size_t i = 0; i < room; ++i) left -= node.table->weight(node.rows[found++]);
    }
  }
  const bool exact =
      node.size <= 2 || node.turns < 2 ||
      (node.objective == Objective::misses && node.size <= static_cast<Index>(node.turns));
  if (left > 0) total = kImpossible;
  const Cost value = node.objective == Objective::total ? total : left;
  return exact ? Bound{value, node.word(node.rows[0]), Known::exact_by_candidates} : Bound{value};
}

Scanner::Scanner(const Game& game, Meter& meter)
    : meter_(meter), sizes_(game.codes()), marks_((kMarkLanes * game.codes()) + 1) {}

Scanner::SplitShape Scanner::shape(const Node& node, Index column) {
  if (codes_.size() < node.size) codes_.resize(node.size);
  node.table->gather(node.rows, node.size, column, codes_.data());
  SplitShape shape{0, 0};
  for (Index i = 0; i < node.size; ++i) {
    const Index earlier = sizes_[codes_[i]]++;
    shape.surplus += node.table->weight(node.rows[i]) & -static_cast<Cost>(earlier > 0);
    shape.largest = std::max(shape.largest, earlier + 1);
  }
  for (Index i = 0; i < node.size; ++i) sizes_[codes_[i]] = 0;
  return shape;
}

// Returns the first candidate with the least bound, if that is below `ceiling`.
Scanner::CandidateBound Scanner::best_candidate(const Node& node, Cost ceiling) {
  CandidateBound best{ceiling, node.rows[0], false};
  for (Index i = 0; i < node.size; ++i) {
    const Index column = node.rows[i];
    const Cost finds = node.table->weight(column);
    if (guess_bound(node, 0, finds) >= best.bound) break;  // The rest are no heavier.
    meter_.spend(10 + (std::size_t{3} * node.size));
    const SplitShape split = shape(node, column);
    const Cost bound = guess_bound(node, split.surplus, finds);
    if (bound < best.bound) best = {bound, column, attains_bound(node, split.largest)};
  }
  return best;
}

Bound Scanner::bound_by_candidates(const Node& node) {
  const Cost non_candidate = guess_bound(node, 0, 0);  // No guess outside the set costs less.
  const CandidateBound best = best_candidate(node, non_candidate + 1);
  if (best.attains) return {best.bound, node.word(best.column), Known::exact_by_candidates};
  return {std::min(best.bound, non_candidate)};
}

Bound Scanner::bound_by_scan(const Node& node, Cost enough) {
  if (node.objective == Objective::misses && node.turns > 2) {
    // Every guess's bound is 0, so all there is to learn is which to try first.
    Node by_total = node;
    by_total.objective = Objective::total;
    const Bound best = bound_by_scan(by_total, kImpossible);
    return {0, best.guess, best.is_exact() ? Known::exact : Known::scanned};
  }
  if (is_tallied(node)) return bound_by_tally(node, enough);
  // Few sets can be split into single words, and a scan rules that out faster than trying the
  // candidates does.
  const bool needs_singles = node.objective == Objective::misses && enough <= node.lightest();
  if (needs_singles) {
    const Hit* end = scan(node, node.table->undominated_columns(), enough, true);
    if (end == hits_.data()) return {enough};
  }
  const CandidateBound best = best_candidate(node, enough);
  const Hit* end =
      scan(node, node.table->undominated_columns(), surplus_cap(node, best.bound, 0), true);
  if (end != hits_.data()) {
    // This guess is not a candidate, or best_candidate would have given it a lower bound still.
    const Hit& hit = end[-1];
    const bool exact = attains_bound(node, shape(node, hit.column).largest);
    return {guess_bound(node, hit.surplus, 0), node.word(hit.column),
            exact ? Known::exact : Known::scanned};
  }
  if (best.bound < enough) {
    return {best.bound, node.word(best.column), best.attains ? Known::exact : Known::scanned};
  }
  // With two turns the total is either at most 2W or impossible.
  const bool impossible =
      node.objective == Objective::total && node.turns == 2 && enough > 2 * node.weight;
  return {impossible ? kImpossible : enough};
}

Bound Scanner::bound_by_tally(const Node& node, Cost enough) {
  // A slack of one keeps every guess with the least surplus, since a candidate among them has a
  // lower bound than the rest.
  const Cost cap = surplus_cap(node, enough, node.heaviest());
  const Hit* end = tally(node, node.table->undominated_columns(), cap, capacities(node), 1);
  const std::vector<Option> options = options_from(node, end, enough);
  if (options.empty()) return {enough};
  const Option& best = *std::min_element(options.begin(), options.end(),
                                         [](auto& a, auto& b) { return a.bound < b.bound; });
  const bool exact = attains_bound(node, shape(node, best.column).largest);
  return {best.bound, best.word, exact ? Known::exact : Known::scanned};
}

// Returns true only if the family cannot be won in time. Suppose that no legal guess splits more
// than c of its words off from the largest class. If the feedback is that class's each time, any
// subset loses at most c words a turn, since later legal guesses are among the present ones. So if
// more than one word is left after all turns but the last, one is missed.
bool Scanner::is_unwinnable(const Node& family) {
  const Index most_split_off = (family.size - 2) / static_cast<Index>(family.turns - 1);
  for (Index column = 0; column < family.table->columns(); ++column) {
    meter_.spend(10 + (std::size_t{3} * family.size));
    if (family.size - shape(family, column).largest > most_split_off) return false;
  }
  return true;
}

// Any subset that cannot be won gives a bound on the set, under every rule. Families are merely the
// subsets that are most worth testing.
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
    if (family.size > turns && is_unwinnable(family)) {
      return {node.objective == Objective::total ? kImpossible
                                                 : node.table->weight(family_rows_.back())};
    }
  }
  return {};
}

template <class Kernel>
const Hit* Scanner::run_in_strides(const Node& node, Index columns, Cost cap, bool tighten,
                                   ScanPlan plan, Kernel kernel) {
  if (hits_.size() < columns) hits_.resize(columns);
  if (cap <= 0) return hits_.data();
  cells_.resize(node.size);
  weights_.resize(node.size);
  for (Index i = 0; i < node.size; ++i) {
    cells_[i] = node.table->cells(node.rows[i]);
    weights_[i] = node.table->weight(node.rows[i]);
  }
  ScanJob job{
      cells_.data(), weights_.data(), node.size,     0,           0, node.game().codes(), cap,
      plan.method,   tighten,         marks_.data(), hits_.data()};
  constexpr std::size_t kCellsBetweenPolls = std::size_t{1} << 23U;
  const std::size_t stride = padded((kCellsBetweenPolls / node.size) + 1);
  for (; job.first < columns && job.cap > 0; job.first = job.last) {
    job.last = std::min<std::size_t>(job.first + stride, columns);
    kernel(job);
    meter_.spend(padded(job.last - job.first) * plan.effort / kBlockCells);
  }
  return job.hits;
}

// The surplus of each hit counts every word at the weight of the lightest.
const Hit* Scanner::tally(const Node& node, Index columns, Cost cap, const Thresholds& thresholds,
                          Cost slack) {
  const Game& game = node.game();
  const std::vector<Code>& codes = game.tally_codes();
  TallyJob job{codes.data(), codes.size(), thresholds.data(), thresholds.size(), slack, 0};
  Cost of_one_class = 0;
  for (const Index threshold : thresholds) of_one_class += node.size - threshold;
  const Cost unit = node.lightest();
  const Cost words = std::min(of_one_class, (cap + unit - 1) / unit);
  const Work effort =
      codes.size() * (node.size + 12 + (2 * thresholds.size())) * game.cell_bytes() * 3 / 4;
  const Hit* end = run_in_strides(node, columns, words, true, {{}, effort},
                                  [&](ScanJob& scan) { game.kernels().tally(scan, job); });
  for (Hit* hit = hits_.data(); hit != end; ++hit) hit->surplus *= unit;
  tallied_fanout_ = job.most_classes;
  return end;
}

const Hit* Scanner::scan(const Node& node, Index columns, Cost cap, bool tighten) {
  // A guess with the largest possible surplus leaves one class, and is of no use.
  cap = std::min(cap, node.weight - node.heaviest());
  const ScanPlan plan = plan_scan(node.game(), node.size, node.weight, node.heaviest(), cap);
  return run_in_strides(node, columns, cap, tighten, plan, node.game().kernels().scan);
}

Cost Scanner::add_savings(const Node& node, std::vector<Cost>& saved) {
  const Cost most = node.weight - node.heaviest();
  const Hit* end = scan(node, static_cast<Index>(saved.size()), most, false);
  meter_.spend(static_cast<std::size_t>(end - hits_.data()));
  for (const Hit* hit = hits_.data(); hit != end; ++hit) saved[hit->column] += most - hit->surplus;
  return most;
}

std::vector<Option> Scanner::options_from(const Node& node, const Hit* end, Cost budget) {
  meter_.spend(static_cast<std::size_t>(end - hits_.data()) * 10);
  std::vector<Option> options;
  options.reserve(end - hits_.data());
  const Index* row = node.rows;  // Hits and rows both rise, so one pass finds the candidates.
  const Index* rows_end = node.rows + node.size;
  for (const Hit* hit = hits_.data(); hit != end; ++hit) {
    while (row != rows_end && *row < hit->column) ++row;
    const Cost finds = row != rows_end && *row == hit->column ? node.table->weight(*row) : 0;
    const Cost bound = guess_bound(node, hit->surplus, finds);
    if (bound < budget) {
      options.push_back({bound, hit->surplus - finds, node.word(hit->column), hit->column});
    }
  }
  return options;
}

std::vector<Option> Scanner::options(Node& node, Index columns, Cost budget) {
  if (node.objective == Objective::misses && can_tally(node)) {
    return options_by_entropy(node, columns, kImpossible);  // No guess has a bound above 0.
  }
  const Cost cap = surplus_cap(node, budget, node.heaviest());
  const Hit* end = is_tallied(node) ? tally(node, columns, cap, capacities(node), kImpossible)
                                    : scan(node, columns, cap, false);
  std::vector<Option> options = options_from(node, end, budget);
  if (options.empty() || columns < node.table->undominated_columns()) return options;
  if (is_tallied(node)) {
    node.fanout = std::min(node.fanout, tallied_fanout_);
    return options;
  }
  // The classes' heaviest words weigh W - s together, and none is lighter than the last row.
  Cost least_surplus = kImpossible;
  for (const Hit* hit = hits_.data(); hit != end; ++hit) {
    least_surplus = std::min(least_surplus, hit->surplus);
  }
  const Cost classes = (node.weight - least_surplus) / node.lightest();
  node.fanout = static_cast<Index>(std::min<Cost>(node.fanout, classes));
  return options;
}

// Thresholds that grow by a constant factor make a class of m words count about m log m.
std::vector<Option> Scanner::options_by_entropy(const Node& node, Index columns, Cost slack) {
  Thresholds thresholds;
  for (Index threshold = 1; threshold < node.size; threshold += (threshold + 2) / 3) {
    thresholds.push_back(threshold);
  }
  const Hit* end = tally(node, columns, kImpossible, thresholds, slack);
  std::vector<Option> options = options_from(node, end, kImpossible);
  for (Option& option : options) option.bound = 0;
  return options;
}

void move_options(const Table& table, std::vector<Option>& options) {
  std::vector<Index> columns(table.game().size(), kNoWord);
  for (Index column = 0; column < table.columns(); ++column)
    columns[table.words()[column]] = column;
  for (Option& option : options) option.column = columns[option.word];
  const auto is_lacking = [](const Option& option) { return option.column == kNoWord; };
  options.erase(std::remove_if(options.begin(), options.end(), is_lacking), options.end());
}

void sort_options(std::vector<Option>& options) {
  std::sort(options.begin(), options.end(), [](const Option& a, const Option& b) {
    return std::tie(a.bound, a.priority, a.word) < std::tie(b.bound, b.priority, b.word);
  });
}

}  // namespace cluewise
