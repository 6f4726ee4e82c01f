#include "search/split.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace cluewise {

void Split::gather(const Node& node, Index column) {
  if (codes_.size() < node.size) {
    codes_.resize(node.size);
    firsts_.resize(node.size + 1);
    by_size_.resize(node.size + 1);
    rows_.resize(std::size_t{2} * node.size);
    counts_.resize(node.game().codes());
  }
  node.table->gather(node.rows, node.size, column, codes_.data());
}

Node Split::largest_class(const Node& node, Index column) {
  gather(node, column);
  std::uint64_t largest = 0;  // This packs a size above a 16-bit code.
  for (Index i = 0; i < node.size; ++i) {
    const std::uint64_t size = ++counts_[codes_[i]];
    largest = std::max(largest, (size << 16U) | codes_[i]);
  }
  Node found{node.table, rows_.data(), 0, 0, node.objective, node.turns - 1, node.fanout};
  for (Index i = 0; i < node.size; ++i) {
    counts_[codes_[i]] = 0;
    rows_[found.size] = node.rows[i];
    found.size += codes_[i] == static_cast<Code>(largest) ? 1 : 0;
  }
  for (Index i = 0; i < found.size; ++i) found.weight += node.table->weight(rows_[i]);
  return found;
}

void Split::make(const Node& node, Index column, Index smallest) {
  const Table& table = *node.table;
  const Index size = node.size;
  gather(node, column);
  const Code* codes = codes_.data();
  Index* counts = counts_.data();
  Index* firsts = firsts_.data();
  Index classes = 0;
  for (Index i = 0; i < size; ++i) {
    firsts[classes] = i;
    classes += counts[codes[i]]++ == 0 ? 1 : 0;
  }
  Index& winners = counts[node.game().win()];
  wins = std::exchange(winners, 0) > 0;
  Cost heaviest = 0;
  std::size_t large = 0;
  for (Index i = 0; i < classes; ++i) {
    const Code code = codes[firsts[i]];
    const Index count = counts[code];
    heaviest += count < smallest ? table.weight(node.rows[firsts[i]]) : 0;
    by_size_[large] = (std::uint64_t{count} << 16U) | (kMostCodes - code);
    large += count < smallest ? 0 : 1;
    counts[code] = size;  // From here on, this is where the class's next row goes.
  }
  const auto end = by_size_.begin() + static_cast<std::ptrdiff_t>(large);
  std::sort(by_size_.begin(), end, std::greater<>());
  branches.clear();
  Index placed = 0;
  for (auto packed = by_size_.begin(); packed != end; ++packed) {
    const auto code = static_cast<Code>(kMostCodes - (*packed & kMostCodes));
    const auto count = static_cast<Index>(*packed >> 16U);
    branches.push_back(
        {{&table, &rows_[placed], count, 0, node.objective, node.turns - 1, node.fanout},
         code,
         {}});
    counts[code] = std::exchange(placed, placed + count);
  }
  // The rows of the small classes land on each other, past those of the branches.
  Index* rows = rows_.data();
  for (Index i = 0; large > 0 && i < size; ++i) rows[counts[codes[i]]++] = node.rows[i];
  for (Index i = 0; i < classes; ++i) counts[codes[firsts[i]]] = 0;

  small_heaviest = heaviest - (wins ? table.weight(column) : 0);
  small_others = node.weight - heaviest;
  for (Branch& branch : branches) {
    for (Index i = 0; i < branch.node.size; ++i)
      branch.node.weight += table.weight(branch.node.rows[i]);
    small_others -= branch.node.weight;
  }
}

}  // namespace cluewise
