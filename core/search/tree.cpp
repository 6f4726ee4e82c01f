#include "search/tree.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>
#include <utility>

#include "heuristics/ranking.hpp"
#include "search/root_search.hpp"

namespace cluewise {
namespace {

// From this size, a set gets a table of its own, which knows its dominated guesses.
constexpr Index kFewestForOwnTable = 40;
// In a game this long, the feedback tells so little that choosing guesses with care does not help.
constexpr int kLastGreedyTurn = 64;
constexpr Move kFirstMove{-1, 0, 0, 1, 0};

Move child_of(const Tree& tree, std::size_t parent, Feedback feedback) {
  return {static_cast<std::int32_t>(parent), static_cast<std::int32_t>(feedback), 0,
          tree[parent].turn + 1, 0};
}

std::size_t append(Tree& tree, Move move, Word guess, bool wins) {
  if (move.turn > kMaxDepth) throw std::overflow_error("the strategy is too deep");
  move.guess = static_cast<std::int32_t>(guess);
  move.wins = wins ? 1 : 0;
  tree.push_back(move);
  return tree.size() - 1;
}

// Samples `tries` candidates at even steps, and returns the one that leaves the least entropy.
Word best_of_some(const Game& game, const Words& secrets, std::size_t tries) {
  if (tries == 1 || secrets.size() <= 2) return secrets[0];
  Words drawn(std::min(tries, secrets.size()));
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    drawn[i] = secrets[evenly(i, drawn.size(), secrets.size())];
  }
  const std::vector<Quality> qualities = measure(game, drawn, secrets);
  constexpr double kRounding = 1e-9;
  std::size_t best = 0;
  for (std::size_t i = 1; i < drawn.size(); ++i) {
    if (game.shuns(drawn[i])) continue;
    const bool is_better = qualities[i].mean_entropy < qualities[best].mean_entropy - kRounding;
    if (is_better || game.shuns(drawn[best])) best = i;
  }
  return drawn[best];
}

void grow_hastily(Tree& tree, const Game& game, Words all_secrets, Move first,
                  Word opener = kNoWord, std::size_t tries = 1) {
  std::vector<std::pair<Words, Move>> waiting{{std::move(all_secrets), first}};
  while (!waiting.empty()) {
    const auto [secrets, move] = std::move(waiting.back());
    waiting.pop_back();
    const Word guess = opener == kNoWord
                           ? best_of_some(game, secrets, move.turn > kLastGreedyTurn ? 1 : tries)
                           : std::exchange(opener, kNoWord);
    const bool wins = std::find(secrets.begin(), secrets.end(), guess) != secrets.end();
    const std::size_t index = append(tree, move, guess, wins);
    if (wins && secrets.size() == 1) continue;
    const std::vector<Feedback> given = game.feedback(guess, game.planes(secrets));
    std::map<Feedback, Words> classes;
    for (std::size_t i = 0; i < secrets.size(); ++i) {
      if (secrets[i] != guess) classes[given[i]].push_back(secrets[i]);
    }
    for (auto& [feedback, words] : classes) {
      waiting.emplace_back(std::move(words), child_of(tree, index, feedback));
    }
  }
}

enum class Policy : std::uint8_t { greedy, informed, optimal };

class TreeBuilder {
 public:
  explicit TreeBuilder(Search& search) : search_(search) {}

  Tree whole(const Node& node, Word first, Policy policy, int spare_turns) {
    if (first == kNoWord) {
      grow(node, kFirstMove, policy, spare_turns);
    } else {
      play(node, node.table->column_of(first), kFirstMove, policy, spare_turns);
    }
    return std::move(tree_);
  }

 private:
  void play(const Node& node, Index column, Move move, Policy policy, int spare_turns) {
    Split split;
    split.make(node, column, 1);
    const std::size_t index = append(tree_, move, node.word(column), split.wins);
    for (Branch& branch : split.branches) {
      const auto own_table =
          branch.node.size > 2 ? search_.legal().restrict(column, branch.node) : nullptr;
      grow(branch.node, child_of(tree_, index, feedback_of(branch, node.word(column))), policy,
           spare_turns);
    }
  }

  static Feedback feedback_of(const Branch& branch, Word guess) {
    const Game& game = branch.node.game();
    if (!game.renumbers()) return branch.feedback;
    return game.feedback(guess, game.planes({branch.node.word(branch.node.rows[0])}))[0];
  }

  void grow(Node node, Move move, Policy policy, int spare_turns) {
    if (node.size <= 2 || (policy != Policy::optimal && move.turn > kLastGreedyTurn)) {
      grow_hastily(tree_, node.game(), node.secrets(), move);
    } else if (node.turns <= 0 && policy == Policy::optimal) {
      find_missed(node, move, spare_turns);
    } else if (node.turns == 1) {
      play_last_turn(node, move, policy, spare_turns);
    } else if (policy == Policy::optimal) {
      std::unique_ptr<Table> own_table;
      if (node.size >= kFewestForOwnTable) {
        const Table& shared = *node.table;
        own_table =
            node.move_to(shared.words(), shared.legal(), Dominated::kept_last, search_.meter());
      }
      play(node, optimal_column(node), move, policy, spare_turns);
    } else {
      const Index recalled = policy == Policy::informed ? recalled_column(node) : kNoWord;
      const Index column = recalled < node.table->columns() ? recalled : greedy_column(node);
      play(node, search_.shortlist().unshunned_equivalent(node, column), move, policy, 0);
    }
  }

  Index optimal_column(const Node& node) {
    // This is usually a cache hit, and it leaves the exact cost where the root search will find it.
    search_.cost(node, kImpossible);
    const auto column = RootSearch(search_, node, kImpossible, false).run(search_);
    if (!column) throw std::logic_error("a class of a winning guess cannot be won");
    return *column;
  }

  Index recalled_column(const Node& node) {
    if (node.turns < 2) return kNoWord;
    Bound known = search_.recall_proof(node);
    if (!known.is_exact()) search_.look_up(node, known);
    return known.is_exact() ? node.table->column_of(known.guess) : kNoWord;
  }

  Index greedy_column(Node node) {
    Scanner& scanner = search_.scanner();
    node.objective = Objective::total;
    if (node.turns < 2) node.turns = static_cast<int>(node.size);
    Bound best = node.size <= 2 * node.fanout ? scanner.bound_by_scan(node, kImpossible) : Bound{};
    if (!best.is_exact() && node.turns == 2) {
      node.objective = Objective::misses;
      best = scanner.bound_by_scan(node, kImpossible);
    }
    if (best.is_exact()) return node.table->column_of(best.guess);
    return search_.shortlist().best(node, 1).front().column;
  }

  // On the last turn, all of the heaviest candidates win equally often. This prefers one that lets
  // the other words be found within the spare turns.
  void play_last_turn(Node node, Move move, Policy policy, int spare_turns) {
    const std::size_t start = tree_.size();
    play(node, node.rows[0], move, policy, spare_turns);
    if (spare_turns == 0 || !takes_more_than(1 + spare_turns, start)) return;
    node.turns += spare_turns;
    for (Index i = 1; i < node.size && node.table->weight(node.rows[i]) == node.heaviest(); ++i) {
      if (search_.try_guess(node, node.rows[i], 1).cost > 0) continue;
      tree_.resize(start);
      play(node, node.rows[i], move, Policy::optimal, 0);
      return;
    }
  }

  void find_missed(Node node, Move move, int spare_turns) {
    const std::size_t start = tree_.size();
    node.turns = spare_turns;
    grow(node, move, Policy::greedy, 0);
    if (spare_turns > 1 && takes_more_than(spare_turns, start) && search_.cost(node, 1) == 0) {
      tree_.resize(start);
      grow(node, move, Policy::optimal, 0);
    }
  }

  // Returns whether the subtree that was grown last, from move `start`, needs more turns than this.
  [[nodiscard]] bool takes_more_than(int turns, std::size_t start) const {
    return std::any_of(tree_.begin() + static_cast<std::ptrdiff_t>(start), tree_.end(),
                       [&](const Move& move) { return move.turn - tree_[start].turn >= turns; });
  }

  Search& search_;
  Tree tree_;
};

}  // namespace

Tree hasty_tree(const Game& game, const Words& secrets, Word first, std::size_t tries) {
  Tree tree;
  grow_hastily(tree, game, secrets, kFirstMove, first, tries);
  return tree;
}

Tree greedy_tree(Search& search, const Node& node, Word first, bool informed) {
  return TreeBuilder(search).whole(node, first, informed ? Policy::informed : Policy::greedy, 0);
}

Tree optimal_tree(Search& search, const Node& node, Word first, int spare_turns) {
  return TreeBuilder(search).whole(node, first, Policy::optimal, spare_turns);
}

}  // namespace cluewise
