#include "search/certifier.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace cluewise {
namespace {

// A scan is exact with two turns left, so with three the checker needs no help.
constexpr int kMostTurnsWithoutClaims = 3;

// Counts as the checker does, for the classes of one node.
class Counter {
 public:
  explicit Counter(const Node& node) : node_(node), codes_(node.size), seen_(node.game().codes()) {
    Cost room = 1;
    for (int turn = 1; ranks_.size() < node.size; ++turn) {
      ranks_.resize(ranks_.size() + static_cast<std::size_t>(room), turn < node.turns ? turn : 0);
      room = std::min<Cost>(room * std::max<Index>(1, node.fanout), node.size);
    }
  }

  [[nodiscard]] Cost of_class(const Node& part) const {
    Cost sum = 0;
    for (Index i = 0; i < part.size; ++i) sum += part.table->weight(part.rows[i]) * ranks_[i];
    return ranks_[part.size - 1] == 0 ? kImpossible : sum;
  }

  Cost with_guess(Index column) {
    node_.table->gather(node_.rows, node_.size, column, codes_.data());
    Cost sum = node_.weight;
    bool is_late = false;
    classes_ = 0;
    for (Index i = 0; i < node_.size; ++i) {
      if (codes_[i] == node_.game().win()) continue;
      const Index rank = seen_[codes_[i]]++;
      classes_ += rank == 0 ? 1 : 0;
      is_late |= ranks_[rank] == 0;
      sum += node_.table->weight(node_.rows[i]) * ranks_[rank];
    }
    for (const Code code : codes_) seen_[code] = 0;
    return is_late ? kImpossible : sum;
  }

  // Returns the losing classes of the last guess.
  [[nodiscard]] Index classes() const { return classes_; }

 private:
  Node node_;
  std::vector<Code> codes_;
  std::vector<Index> seen_;
  std::vector<Cost> ranks_;
  Index classes_ = 0;
};

// With many feedbacks, finding the fanout gains too little, and the checker does not do it either.
Index fanout_of(const Node& node) {
  if (!node.game().has_few_codes()) return node.game().feedbacks();
  Counter counter(node);
  Index most = 1;
  for (Index column = 0; column < node.table->columns(); ++column) {
    counter.with_guess(column);
    most = std::max(most, counter.classes());
  }
  return most;
}

// Returns, by column, a bound that is no higher than the Counter's.
std::vector<Cost> quick_bounds(Search& search, const Node& node) {
  std::vector<Cost> bounds(node.table->columns());
  const Cost most = (2 * node.weight) + search.scanner().add_savings(node, bounds);
  for (Cost& bound : bounds) bound = most - bound;
  for (Index i = 0; i < node.size; ++i) bounds[node.rows[i]] -= node.table->weight(node.rows[i]);
  return bounds;
}

}  // namespace

Certifier::SetKey Certifier::key_of(const Node& node) {
  Key key = node.table->legal();
  for (Index i = 0; i < node.size; ++i) key += node.table->key(node.rows[i]);
  return {key.low, key.high, node.turns, std::min(node.fanout, node.size)};
}

Cost Certifier::scan(Search& search, const Node& node) {
  const SetKey key = key_of(node);
  {
    const std::scoped_lock guard(lock_);
    if (const auto found = scans_.find(key); found != scans_.end()) return found->second;
  }
  Cost least = kImpossible;
  if (node.game().has_few_codes()) {
    const std::vector<Cost> quick = quick_bounds(search, node);
    Counter counter(node);
    for (Index column = 0; column < quick.size(); ++column) {
      if (quick[column] < least) least = std::min(least, counter.with_guess(column));
    }
  } else {
    least = search.scanner().bound_by_scan(node, kImpossible).value;
  }
  const std::scoped_lock guard(lock_);
  return scans_[key] = least;
}

std::vector<Claim> Certifier::refute(Search& search, Node node, const Words& guesses, Cost cost) {
  std::vector<Claim> claims;
  if (node.turns <= kMostTurnsWithoutClaims || node.size < 3) return claims;
  node.fanout = fanout_of(node);
  const std::vector<Cost> quick = quick_bounds(search, node);
  std::vector<bool> is_asked(node.game().size());
  for (const Word guess : guesses) is_asked[guess] = true;
  Split split;
  for (Index column = 0; column < quick.size(); ++column) {
    if (quick[column] < cost && is_asked[node.word(column)]) {
      refute_guess(search, node, column, cost, split, claims);
    }
  }
  return claims;
}

void Certifier::refute_guess(Search& search, const Node& node, Index column, Cost cost,
                             Split& split, std::vector<Claim>& claims) {
  search.meter().spend(100 + (std::size_t{10} * node.size));
  split.make(node, column, 3);
  std::vector<Branch>& branches = split.branches;
  if (!branches.empty() && branches[0].node.size == node.size) return;
  const Counter counter(node);
  Cost sum = node.weight + split.small_heaviest + (2 * split.small_others);
  for (Branch& branch : branches) {
    branch.bound = {counter.of_class(branch.node)};
    sum = std::min(sum + branch.bound.value, kImpossible);
  }
  std::vector<std::unique_ptr<Table>> tables;
  // One lost class is enough, and the smallest is the quickest to check.
  if (cost == kImpossible) std::reverse(branches.begin(), branches.end());
  for (Branch& branch : branches) {
    if (sum >= cost) return;
    tables.push_back(search.legal().restrict(column, branch.node));
    if (cost < kImpossible) {
      const Cost scanned = std::max(branch.bound.value, scan(search, branch.node));
      sum += scanned - std::exchange(branch.bound.value, scanned);
      continue;
    }
    Node trial = branch.node;
    trial.objective = Objective::misses;
    if (search.cost(trial, 1) > 0) {
      claims.push_back(
          {node.word(column), trial.word(trial.rows[0]), prove(search, branch.node, cost)});
      return;
    }
  }
  if (sum < cost) raise(search, node.word(column), branches, cost - sum, claims);
}

// The claims that a bound needs grow steeply with its rise. So each class first gets only its share
// of the shortfall, the smallest first, and then the largest make up what is left.
void Certifier::raise(Search& search, Word guess, std::vector<Branch>& branches, Cost shortfall,
                      std::vector<Claim>& claims) {
  const auto room = [](const Branch& branch) {
    return std::max<Cost>(0, branch.bound.value - (2 * branch.node.weight));
  };
  std::vector<Cost> rises(branches.size());
  const auto ask = [&](std::size_t i, Cost more) {
    const Cost before = branches[i].bound.value + rises[i];
    const Cost rise = std::min(search.cost(branches[i].node, before + more) - before, more);
    rises[i] += rise;
    shortfall -= rise;
  };
  for (bool has_risen = true; has_risen && shortfall > 0;) {
    const Cost before = shortfall;
    Cost rest = 0;
    for (const Branch& branch : branches) rest += branch.bound.is_exact() ? 0 : room(branch);
    for (std::size_t i = branches.size(); i-- > 0 && shortfall > 0 && rest > 0;) {
      if (branches[i].bound.is_exact()) continue;
      const double share = static_cast<double>(room(branches[i])) / static_cast<double>(rest);
      const Cost more = std::llround(share * static_cast<double>(shortfall));
      const Cost goal = shortfall - more;
      if (more > 0) ask(i, more);
      if (shortfall > goal) branches[i].bound.known = Known::exact;
      rest -= room(branches[i]);
    }
    has_risen = shortfall < before;
  }
  for (std::size_t i = 0; i < branches.size() && shortfall > 0; ++i) ask(i, shortfall);
  if (shortfall > 0) throw std::logic_error("a guess costs less than the bound to certify");
  for (std::size_t i = 0; i < branches.size(); ++i) {
    const Node& part = branches[i].node;
    if (rises[i] == 0) continue;
    claims.push_back(
        {guess, part.word(part.rows[0]), prove(search, part, branches[i].bound.value + rises[i])});
  }
}

Certifier::Body Certifier::prove(Search& search, const Node& node, Cost cost) {
  // A higher bound would serve, but would repeat more claims than this one needs.
  SetKey key = key_of(node);
  std::get<0>(key) += static_cast<std::uint64_t>(cost);
  {
    const std::scoped_lock guard(lock_);
    if (const auto found = bodies_.find(key); found != bodies_.end()) return found->second;
  }
  const Body body = std::make_shared<Claim::Body>(
      Claim::Body{cost, refute(search, node, node.table->words(), cost)});
  const std::scoped_lock guard(lock_);
  return bodies_[key] = body;
}

}  // namespace cluewise
