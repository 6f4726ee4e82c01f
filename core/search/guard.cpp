#include "search/guard.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>
#include <tuple>

#include "search/search.hpp"

namespace cluewise {
namespace {

constexpr std::size_t kBytesOfCache = std::size_t{16} << 20U;
constexpr Width kWidths[] = {1, 4, 16, kAllGuesses};
constexpr std::int64_t kWorkForATie = 2'000'000;
constexpr double kUnlimited = std::numeric_limits<double>::infinity();

// An Excess is what a strategy costs beyond the ideal, which has the least total for the likely
// words alone and misses nothing.
struct Excess {
  Cost total = 0;
  Cost missed = 0;
};

struct Choice {
  Word guess = kNoWord;  // This is kNoWord if no guess stays within the budget.
  Excess excess;
};

struct GuardOption {
  Cost bound;    // A lower bound on the total of the likely words.
  Cost surplus;  // The surplus on the unlikely words. A lower one splits them better.
  Word word;
  Index column;
};

// A MixedSet holds both likely and unlikely words. The likely rows come first in its table, so each
// kind is a node with its heaviest first, as the search needs. `whole` is not in that order, so it
// is only ever split and never searched.
struct MixedSet {
  Node whole;
  Node likely;
  Node unlikely;
};

class Guard {
 public:
  Guard(const Game& game, const GuardQuery& query, Cache& cache, Control& control, Width width)
      : query_(query),
        is_likely_(game.size()),
        totals_(game, {cache, kAllGuesses}, control),
        misses_(game, {cache, width}, control) {
    for (const Word word : query.likely) is_likely_[word] = true;
  }

  [[nodiscard]] double value(Excess excess) const {
    return static_cast<double>(excess.total) + (query_.price * static_cast<double>(excess.missed));
  }

  Cost least_total(const Node& node) {
    return totals_.cost(by_likelihood(node).likely, kImpossible);
  }

  // Keeps in `best` the best first guess so far, so that a Stopped loses nothing.
  void improve_first(const Node& node, Choice& best) {
    const MixedSet set = by_likelihood(node);
    const Cost least = totals_.cost(set.likely, kImpossible);
    const Index favourite = node.table->column_of(query_.favourite);
    if (query_.fixed || may_open(set, favourite)) consider(set, least, favourite, kUnlimited, best);
    if (query_.fixed || is_perfect(best)) return;
    std::vector<GuardOption> others = scanned_options(set, node.columns_to_try());
    const auto barred = [&](const GuardOption& option) { return !may_open(set, option.column); };
    others.erase(std::remove_if(others.begin(), others.end(), barred), others.end());
    consider_options(set, least, others, kUnlimited, best);
  }

  // Among equally good guesses, keeps the favourite or a likely word, and otherwise takes the first
  // as the game numbers them.
  void break_tie(const Node& node, Choice& best) {
    const MixedSet set = by_likelihood(node);
    if (best.guess == query_.favourite || is_likely_[best.guess]) return;
    const Cost least = totals_.cost(set.likely, kImpossible);
    std::vector<GuardOption> earlier = scanned_options(set, node.table->columns());
    const auto out = [&](const GuardOption& option) {
      return option.word >= best.guess || option.bound > least + best.excess.total ||
             !may_open(set, option.column);
    };
    earlier.erase(std::remove_if(earlier.begin(), earlier.end(), out), earlier.end());
    std::sort(earlier.begin(), earlier.end(), [](auto& a, auto& b) { return a.word < b.word; });
    const double budget = value(best.excess) + (std::min(1.0, query_.price) / 2);
    for (const GuardOption& option : earlier) {
      Choice other;
      consider(set, least, option.column, budget, other);
      if (other.guess != kNoWord && other.excess.total <= best.excess.total &&
          other.excess.missed <= best.excess.missed) {
        best = other;
        return;
      }
    }
  }

  [[nodiscard]] static bool is_perfect(const Choice& choice) {
    return choice.guess != kNoWord && choice.excess.total == 0 && choice.excess.missed == 0;
  }

 private:
  [[nodiscard]] MixedSet by_likelihood(const Node& node) const {
    MixedSet set{node, node, node};
    set.likely.size = 0;
    set.likely.weight = 0;
    while (set.likely.size < node.size && is_likely_[node.word(node.rows[set.likely.size])]) {
      set.likely.weight += node.table->weight(node.rows[set.likely.size++]);
    }
    set.unlikely.rows += set.likely.size;
    set.unlikely.size -= set.likely.size;
    set.unlikely.weight -= set.likely.weight;
    set.unlikely.objective = Objective::misses;
    return set;
  }

  [[nodiscard]] bool may_play(const MixedSet& set, Index column) const {
    const auto is_shunned = [&](Index one) { return set.whole.game().shuns(set.whole.word(one)); };
    if (column >= set.whole.table->columns()) return false;
    return !query_.shuns || !is_shunned(column) ||
           (set.likely.finds(column) > 0 &&
            std::all_of(set.likely.rows, set.likely.rows + set.likely.size, is_shunned));
  }

  [[nodiscard]] bool may_open(const MixedSet& set, Index column) const {
    return may_play(set, column) && (!query_.likely_first || set.likely.finds(column) > 0);
  }

  [[nodiscard]] double to_beat(const Choice& best, double budget) const {
    return best.guess == kNoWord ? budget : value(best.excess);
  }

  // Rounds a budget up to a whole cost, or to kImpossible if it is unlimited.
  static Cost whole_budget(double budget) {
    const bool is_real = budget < static_cast<double>(kImpossible) / 4;
    return is_real ? static_cast<Cost>(std::ceil(budget)) : kImpossible;
  }

  // Returns the least excess of a class whose likely words can be won in time, or nothing if that
  // is not below the budget. Both answers are exact if the search is exhaustive. A narrow search
  // returns the excess of a real strategy, and proves nothing by returning nothing.
  std::optional<Excess> least_excess(Node node, double budget) {
    MixedSet set = by_likelihood(node);
    if (set.likely.size == 0) {
      const Cost most = whole_budget(budget / query_.price);
      const Cost missed = misses_.cost(set.unlikely, most);
      return missed < most ? std::optional(Excess{0, missed}) : std::nullopt;
    }
    if (node.turns == 1) return Excess{0, set.unlikely.weight};
    const Cost least = totals_.cost(set.likely, kImpossible);
    Choice best;
    const Index favourite = node.table->column_of(totals_.bound(set.likely, kImpossible).guess);
    if (may_play(set, favourite)) consider(set, least, favourite, budget, best);
    if (is_perfect(best)) return best.excess;

    std::unique_ptr<Table> own_table;
    if (node.game().mode() == Mode::normal && node.turns > 2 && node.size > 2) {
      const Table& shared = *node.table;
      const Words guesses(shared.words().begin(), shared.words().begin() + node.columns_to_try());
      own_table = node.move_to(guesses, shared.legal(), Dominated::dropped, totals_.meter());
      set = by_likelihood(node);
    }
    std::vector<GuardOption> others = scanned_options(set, node.columns_to_try());
    consider_options(set, least, others, budget, best);
    return best.guess == kNoWord ? std::nullopt : std::optional(best.excess);
  }

  // Returns an option for each column, from one scan of each kind of word. A guess that a scan
  // leaves out does not split those words.
  std::vector<GuardOption> scanned_options(const MixedSet& set, Index columns) {
    totals_.meter().spend(std::size_t{5} * columns);
    std::vector<GuardOption> all(columns);
    const auto unsplit = [](const Node& node) {
      return node.size == 0 ? 0 : node.weight - node.heaviest();
    };
    for (Index column = 0; column < columns; ++column) {
      all[column] = {(2 * set.likely.weight) + unsplit(set.likely), unsplit(set.unlikely),
                     set.whole.word(column), column};
    }
    if (set.likely.size == 1) all[set.likely.rows[0]].bound = set.likely.weight;
    const auto scan_options = [&](Node node, Objective objective, int turns) {
      node.objective = objective;
      node.turns = turns;
      return node.size < 2 ? std::vector<Option>()
                           : totals_.scanner().options(node, columns, kImpossible);
    };
    for (const Option& option : scan_options(set.likely, Objective::total, 3)) {
      all[option.column].bound = option.bound;
    }
    // With two turns, the bound on the misses is the surplus.
    for (const Option& option : scan_options(set.unlikely, Objective::misses, 2)) {
      all[option.column].surplus = option.bound;
    }
    return all;
  }

  // Considers the options in rising order of bound. A narrow search skips a guess once it has tried
  // `width` others that split the unlikely words as well, so it still sees each trade of guesses
  // for safety.
  void consider_options(const MixedSet& set, Cost least, std::vector<GuardOption>& options,
                        double budget, Choice& best) {
    const auto is_hopeless = [&](const GuardOption& option) {
      const Cost missed = set.whole.turns == 2 ? option.surplus : 0;
      return value({std::max<Cost>(0, option.bound - least), missed}) >= to_beat(best, budget);
    };
    options.erase(std::remove_if(options.begin(), options.end(), is_hopeless), options.end());
    totals_.meter().spend(60 * options.size());
    std::sort(options.begin(), options.end(), [](const GuardOption& a, const GuardOption& b) {
      return std::tie(a.bound, a.surplus, a.word) < std::tie(b.bound, b.surplus, b.word);
    });
    const Width width = misses_.cache().width();
    std::priority_queue<Cost> least_surpluses;
    for (const GuardOption& option : options) {
      const bool is_full = width != kAllGuesses && least_surpluses.size() == width;
      if (is_full && option.surplus >= least_surpluses.top()) continue;
      if (is_hopeless(option) || !may_play(set, option.column)) continue;
      if (!consider(set, least, option.column, budget, best)) continue;
      if (is_full) least_surpluses.pop();
      least_surpluses.push(option.surplus);
    }
  }

  // Searches a guess, and stores it in `best` if it beats both `best` and the budget. Its excess is
  // then exact, or an upper bound in a narrow search. Returns false if the guess was ruled out
  // before any class was searched.
  bool consider(const MixedSet& set, Cost least, Index column, double budget, Choice& best) {
    const Node& node = set.whole;
    const double limit = to_beat(best, budget);
    const Cost most = std::min(kImpossible, least + whole_budget(limit));
    const Cost total = totals_.try_guess(set.likely, column, most).cost;
    if (total >= most) return false;
    totals_.meter().spend(300 + (std::size_t{20} * node.size));
    Split split;
    split.make(node, column, 1);
    // A guess that splits nothing only wastes a turn, unless it was asked about.
    if (!split.wins && split.branches.size() == 1 && !is_asked(node, column)) return false;
    Excess excess{total - least, 0};
    for (Branch& branch : split.branches) {
      if (is_safe(by_likelihood(branch.node))) continue;
      std::unique_ptr<Table> own_table;
      if (branch.node.turns > 1 && branch.node.size > 2) {
        own_table = totals_.legal().restrict(column, branch.node);
      }
      const std::optional<Excess> more = least_excess(branch.node, limit - value(excess));
      if (!more) return true;
      excess = {excess.total + more->total, excess.missed + more->missed};
      if (value(excess) >= limit) return true;
    }
    best = {node.word(column), excess};
    return true;
  }

  [[nodiscard]] bool is_asked(const Node& node, Index column) const {
    return query_.fixed && node.turns == query_.turns && node.word(column) == query_.favourite;
  }

  // Returns whether nothing can be missed. Up to two likely words are best guessed one after the
  // other, which leaves a turn for each unlikely word if the set is no larger than the turns left.
  static bool is_safe(const MixedSet& set) {
    return set.unlikely.size == 0 ||
           (set.likely.size <= 2 && set.whole.size <= static_cast<Index>(set.whole.turns));
  }

  const GuardQuery& query_;
  std::vector<bool> is_likely_;
  Search totals_;
  Search misses_;
};

}  // namespace

std::optional<GuardResult> guard(const Game& game, const GuardQuery& query, Control& control) {
  Words secrets = query.likely;
  secrets.insert(secrets.end(), query.unlikely.begin(), query.unlikely.end());
  Cache cache(kBytesOfCache);
  Choice best;
  Cost least = 0;
  bool exact = false;
  try {
    Meter meter(control);
    const Table table(game, secrets, query.guesses, game.legal_key(query.guesses),
                      Dominated::kept_last, meter);
    const Node root = Node::whole(table, Objective::total, query.turns);
    for (const Width width : kWidths) {
      Guard search(game, query, cache, control, width);
      least = search.least_total(root);
      if (least >= kImpossible) break;
      search.improve_first(root, best);
      exact = width == kAllGuesses || Guard::is_perfect(best);
      if (!exact) continue;
      control.work_limit = control.work + kWorkForATie;
      if (best.guess != kNoWord) search.break_tie(root, best);
      break;
    }
  } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): the best so far stands.
  }
  if (best.guess == kNoWord) return std::nullopt;
  return GuardResult{best.guess, least + best.excess.total, best.excess.total, best.excess.missed,
                     exact};
}

}  // namespace cluewise
