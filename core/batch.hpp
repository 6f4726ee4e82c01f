// Scans many subsets of one table at once.
//
// A scan reads each of a set's cells. A batch reads each cell once for all its sets: a row carries
// a bit for every set that holds it, and a class meets the sets whose bits its rows carry. So a
// batch of the large classes of twenty openers takes less time than scanning those of one.
#pragma once

#include <vector>

#include "node.hpp"

namespace cluewise {

class Batch {
 public:
  // For subsets of this node, with one turn fewer.
  explicit Batch(const Node& whole);

  // Whether a full batch would scan a set of this size sooner than a scan of its own.
  [[nodiscard]] bool suits(Index size) const { return size >= smallest_; }
  [[nodiscard]] bool suits_any() const { return smallest_ <= whole_.size / 4; }
  [[nodiscard]] std::size_t room() const { return kBatchSets - sets_.size(); }
  [[nodiscard]] bool holds(Key key) const;
  void add(const Node& set, Key key);

  struct Set {
    Key key;
    Index size;
    Cost weight;
    Bound bound;  // As Scanner::bound_by_scan gives it, but never exact.
  };
  // Empties the batch. Returns nothing if its sets are too few to repay it.
  std::vector<Set> scan(Meter& meter);

 private:
  [[nodiscard]] std::size_t effort() const;

  Node whole_;
  std::vector<WeightLevel> levels_;
  Index smallest_ = ~Index{0};
  std::vector<Set> sets_;
  std::vector<Members> members_;  // By row of the table.
};

}  // namespace cluewise
