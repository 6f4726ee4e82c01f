#include "search/screen.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <unordered_map>

#include "search/batch.hpp"
#include "search/search.hpp"

namespace cluewise {
namespace {

constexpr Index kFewestWords = 40;
constexpr std::size_t kFewestOptions = 40;
// A smaller class is scanned alone as quickly, and often need not be.
constexpr Index kSmallestClass = 14;
constexpr std::size_t kMostRowsOfARun = std::size_t{1} << 23U;

// Which classes are scanned, and when, rests on estimates. A wrong one costs only time.
class Screen {
 public:
  Screen(Search& search, const Node& node, BatchScanner& batches,
         const std::vector<Option*>& options, Cost budget, bool restricts)
      : search_(search), batches_(batches), budget_(budget), restricts_(restricts) {
    rows_.reserve(options.size() * node.size);  // The classes point into it.
    Split split;
    for (Option* option : options) {
      search.meter().spend(100 + (std::size_t{8} * node.size));
      split.make(node, option->column, kSmallestClass);
      Guess guess{option, node.weight + split.small_heaviest + (2 * split.small_others),
                  classes_.size(), 0};
      for (const Branch& branch : split.branches) {
        const Cost bound = bound_by_size(branch.node).value;
        guess.sum = std::min(guess.sum + bound, kImpossible);
        classes_.push_back({branch.node, bound});
        classes_.back().node.rows = rows_.data() + rows_.size();
        rows_.insert(rows_.end(), branch.node.rows, branch.node.rows + branch.node.size);
      }
      guess.end = classes_.size();
      guesses_.push_back(guess);
    }
  }

  void run() {
    do {
      wanted_.clear();
      sets_.clear();
      keys_.clear();
      places_.clear();
      for (Guess& guess : guesses_) choose_classes(guess);
    } while (scan_sets());
    for (const Guess& guess : guesses_)
      guess.option->bound = std::max(guess.option->bound, guess.sum);
  }

 private:
  struct Class {
    Node node;
    Cost bound;  // What it adds to the sum before its scan.
  };
  struct Guess {
    Option* option;
    Cost sum;
    std::size_t next;  // The classes from here to the end are yet to be chosen, the largest first.
    std::size_t end;
  };
  struct Wanted {
    Guess* guess;
    Cost before;
    std::size_t set;
  };

  static void raise(Guess& guess, Cost before, Cost bound) {
    guess.sum = std::min(guess.sum + std::max<Cost>(0, bound - before), kImpossible);
  }

  // Chooses as many classes as are likely to refute the guess.
  void choose_classes(Guess& guess) {
    for (Cost hoped = 0; guess.sum + hoped < budget_ && guess.next < guess.end; ++guess.next) {
      const auto& [set, before] = classes_[guess.next];
      search_.meter().spend(150 + set.size);
      const auto legal = restricts_ ? search_.legal().after(guess.option->column, set) : nullptr;
      const CacheKey key = search_.cache().key(set, legal ? legal->key : set.table->legal());
      auto place = places_.find(key);
      if (place == places_.end()) {
        if (const Bound known = search_.cache().find(key); known.known >= Known::scanned) {
          raise(guess, before, known.value);
          continue;
        }
        place = places_.emplace(key, sets_.size()).first;
        sets_.push_back({set, legal, {}});
        keys_.push_back(key);
      }
      wanted_.push_back({&guess, before, place->second});
      hoped += std::max<Cost>(0, (2 * set.weight) + likely_surplus(set) - before);
    }
  }

  // Returns whether it scanned any.
  bool scan_sets() {
    std::vector<Subset*> order;
    order.reserve(sets_.size());
    for (Subset& set : sets_) order.push_back(&set);
    order_for_batches(order, search_.meter());
    bool any = false;
    for (std::size_t first = 0; first < order.size(); first += kBatchSets) {
      const std::vector batch(order.data() + first,
                              order.data() + std::min(first + kBatchSets, order.size()));
      if (!batches_.scan(batch)) continue;
      any = true;
      for (const Subset* set : batch)
        search_.cache().store(keys_[set - sets_.data()], set->bound, set->node.size);
    }
    for (const Wanted& one : wanted_) raise(*one.guess, one.before, sets_[one.set].bound.value);
    return any;
  }

  Search& search_;
  BatchScanner& batches_;
  Cost budget_;
  bool restricts_;
  std::vector<Index> rows_;
  std::vector<Class> classes_;
  std::vector<Guess> guesses_;
  std::vector<Wanted> wanted_;
  std::vector<Subset> sets_;
  std::vector<CacheKey> keys_;
  std::unordered_map<CacheKey, std::size_t, CacheKey::Hash> places_;
};

}  // namespace

bool is_worth_screening(const Search& search, const Node& node, std::size_t options) {
  const bool scans_give_bounds =
      node.objective == Objective::total && node.turns > 3 && !can_tally(node);
  return scans_give_bounds && search.cache().is_exhaustive() && node.size >= kFewestWords &&
         options >= kFewestOptions;
}

std::size_t next_run(const Node& node, std::size_t done) {
  return std::clamp<std::size_t>(kMostRowsOfARun / node.size, 1, 10 * (done + 8));
}

void screen(Search& search, const Node& node, BatchScanner& batches, std::vector<Option>& options,
            Cost budget, std::vector<Cost>& relaxed) {
  // Neighbouring columns share their cache lines.
  std::sort(options.begin(), options.end(), [](auto& a, auto& b) { return a.column < b.column; });
  std::vector<Option*> open;
  for (Option& option : options) {
    if (option.column < node.table->undominated_columns()) open.push_back(&option);
  }
  if (node.is_worth_relaxing()) Screen(search, node, batches, open, budget, false).run();
  for (const Option* option : open)
    relaxed[option->column] = std::max(relaxed[option->column], option->bound);
  if (node.game().mode() == Mode::normal) return;

  open.clear();
  for (Option& option : options) {
    option.bound = std::max(option.bound, relaxed[node.table->dominator(option.column)]);
    if (option.bound < budget) open.push_back(&option);
  }
  if (open.size() >= kFewestOptions) Screen(search, node, batches, open, budget, true).run();
}

}  // namespace cluewise
