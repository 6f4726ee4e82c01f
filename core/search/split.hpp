// A guess splits the candidates by the feedback that each would give.
#pragma once

#include <memory>
#include <vector>

#include "search/legal.hpp"

namespace cluewise {

// A Branch is a class that does not win, with what is known of its cost.
struct Branch {
  Node node;
  Code feedback;
  Bound bound;
  // If the bound rests on fewer legal guesses than the guess had, these are they. The node moves to
  // a table of them only when it has to be searched.
  std::shared_ptr<const Legal> legal = nullptr;
  std::unique_ptr<Table> own_table = nullptr;
};

// A Split keeps its buffers from one call to the next, and its branches point into them.
class Split {
 public:
  // Splits the node by a guess. Classes smaller than `smallest` get no branch.
  void make(const Node& node, Index column, Index smallest);

  // Returns one of the largest classes, much faster than `make`. It invalidates the branches.
  Node largest_class(const Node& node, Index column);

  std::vector<Branch> branches;  // The largest comes first.
  bool wins = false;             // The guess is a candidate.
  // For the classes that got no branch, these sum the weights of each one's heaviest word, and of
  // its other words.
  Cost small_heaviest = 0;
  Cost small_others = 0;

 private:
  void gather(const Node& node, Index column);

  std::vector<Code> codes_;
  std::vector<Index> firsts_;  // Where each class first occurs among the codes.
  std::vector<std::uint64_t> by_size_;
  std::vector<Index> counts_;  // This is indexed by code, and is all 0 between calls.
  std::vector<Index> rows_;
};

}  // namespace cluewise
