// A batch scans many subsets of one table at once.
//
// A plain scan reads the cells of one set. A batch reads each cell once for all its sets: a row has
// a bit for every set that holds it, and a class collects the bits of its rows. Its work grows with
// the rows that any of its sets holds, so it should have sets that are alike.
#pragma once

#include <vector>

#include "search/bounds.hpp"
#include "search/legal.hpp"

namespace cluewise {

// Estimates the least surplus that any guess has on a set. The result is not a bound.
Cost likely_surplus(const Node& set);

struct Subset {
  Node node;
  std::shared_ptr<const Legal> legal;  // Null means all the guesses of the node's table.
  Bound bound;
  // If this is above 0, a batch does not find the bound. It lists the undominated options that may
  // cost less, and lowers the budget if they are too many.
  Cost budget = 0;
  // NOLINTNEXTLINE(readability-redundant-member-init): GCC then lets callers leave it out.
  std::vector<Option> options = {};
};

// A BatchScanner belongs to one thread.
class BatchScanner {
 public:
  // The sets must be subsets of this node.
  BatchScanner(const Node& whole, Scanner& scanner, Meter& meter)
      : whole_(whole), scanner_(scanner), meter_(meter) {}

  // Gives each of at most kBatchSets sets the bound of Scanner::bound_by_scan, or else its options.
  // They must have the objective total and more than two turns. Returns false, and does nothing, if
  // they are quicker to scan one by one.
  bool scan(const std::vector<Subset*>& sets);

 private:
  template <class Cell>
  void list_codes(Index columns);
  void find_legal(const std::vector<Subset*>& sets);

  Node whole_;
  Scanner& scanner_;
  Meter& meter_;
  std::vector<Code> codes_;  // See BatchJob. The first batch fills these.
  std::vector<std::size_t> code_starts_;
  std::vector<SetBits> class_sets_;
  std::vector<Index> columns_;  // By word.
  std::vector<SetBits> legal_;
};

// Puts the sets in an order in which each run of kBatchSets holds few rows.
void order_for_batches(std::vector<Subset*>& sets, Meter& meter);

}  // namespace cluewise
