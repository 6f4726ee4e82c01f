// A Node is what the search puts a cost on: a set of candidates, the legal guesses and the turns
// left.
#pragma once

#include <algorithm>
#include <memory>

#include "search/table.hpp"

namespace cluewise {

// A node owns nothing. Its table and its rows belong to a caller further up the stack.
struct Node {
  const Table* table;
  const Index* rows;  // These are in rising order, which puts the heaviest first.
  Index size;
  Cost weight;
  Objective objective;
  int turns;
  // No undominated guess splits this set into more losing classes than this. A dominated one may,
  // but the bounds that use the fanout hold while every guess stays legal, and the hard modes can
  // only cost more.
  Index fanout;

  static Node whole(const Table& table, Objective objective, int turns) {
    Node node{&table, table.rows().data(), 0, 0, objective, turns, table.game().feedbacks() - 1};
    for (const Index row : table.rows()) node.weight += table.weight(row);
    node.size = static_cast<Index>(table.rows().size());
    return node;
  }

  [[nodiscard]] const Game& game() const { return table->game(); }
  [[nodiscard]] Cost heaviest() const { return table->weight(rows[0]); }
  [[nodiscard]] Cost lightest() const { return table->weight(rows[size - 1]); }
  [[nodiscard]] Word word(Index column) const { return table->words()[column]; }

  // Returns what one more guess adds to the cost.
  [[nodiscard]] Cost step() const { return objective == Objective::total ? weight : 0; }

  // Returns the weight of the secret that this guess would find, or 0 if it is not a candidate.
  [[nodiscard]] Cost finds(Index column) const {
    return std::binary_search(rows, rows + size, column) ? table->weight(column) : 0;
  }

  // In the hard modes a dominated guess may be the best, for it leaves more guesses legal.
  [[nodiscard]] Index columns_to_try() const {
    return game().mode() == Mode::normal ? table->undominated_columns() : table->columns();
  }

  // In the hard modes, a bound that leaves every guess legal is weak. It is worth its work only
  // where it also serves many dominated guesses.
  [[nodiscard]] bool is_worth_relaxing() const {
    return game().mode() == Mode::normal || table->undominated_columns() < table->columns() / 5 * 4;
  }

  [[nodiscard]] Words secrets() const {
    Words words(size);
    for (Index i = 0; i < size; ++i) words[i] = word(rows[i]);
    return words;
  }

  // Gives the node a table of its own, which the caller keeps for as long as it uses the node.
  [[nodiscard]] std::unique_ptr<Table> move_to(const Words& guesses, Key legal, Dominated dominated,
                                               Meter& meter) {
    auto own = std::make_unique<Table>(game(), secrets(), guesses, legal, dominated, meter);
    table = own.get();
    rows = own->rows().data();
    return own;
  }
};

// Known says how much a Bound tells about a node's cost, from least to most.
enum class Known : std::uint8_t {
  bound,    // The cost is at least the value.
  scanned,  // The cost is at least the value, and a scan would not raise that.
  exact,
  // The cost is exact, and is reached by guessing only candidates, which every mode allows.
  exact_by_candidates,
};

struct Bound {
  Cost value = 0;
  // If the value is exact, this guess reaches it. Otherwise it is the guess to try first.
  Word guess = kNoWord;
  Known known = Known::bound;

  [[nodiscard]] bool is_exact() const { return known >= Known::exact; }

  // Combines this with another bound on the same node.
  void merge(const Bound& other) {
    if (is_exact()) return;
    value = std::max(value, other.value);
    known = std::max(known, other.known);
    if (other.guess != kNoWord || other.is_exact()) guess = other.guess;
  }
};

}  // namespace cluewise
