#include "search/foresight.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/search.hpp"

namespace cluewise {
namespace {

constexpr Index kSmallestClass = 40;
constexpr std::size_t kFewestScansSaved = 60;
constexpr double kMargin = 1.3;

}  // namespace

void Foresight::prepare(Search& search, const Node& node, BatchScanner& batches,
                        const std::vector<Option>& guesses, Cost budget) {
  lists_.clear();
  // In the hard modes the lists are so long that they take more time than they save.
  if (budget > kImpossible / 2 || node.game().mode() != Mode::normal) return;
  table_ = node.table->number();
  // Many guesses fail before any large class is searched. The last ones show if these will too.
  const std::size_t asked = std::exchange(asked_, 0) * guesses.size();
  if (asked < kFewestScansSaved * std::max<std::size_t>(1, std::exchange(guesses_, guesses.size())))
    return;
  std::vector<Split> splits(guesses.size());
  std::vector<Subset> sets;
  std::vector<CacheKey> keys;
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    search.meter().spend(500 + (std::size_t{8} * node.size));
    splits[i].make(node, guesses[i].column, kSmallestClass);
    // This follows Search::raise_by_shares. A wrong estimate costs only time.
    const Cost surplus = std::max(node.heaviest(), guesses[i].bound - (3 * node.weight));
    const double rise = kMargin * excess_of_shares(node.game()) *
                        static_cast<double>(budget - guesses[i].bound) /
                        static_cast<double>(surplus);
    for (const Branch& branch : splits[i].branches) {
      const CacheKey key = search.cache().key(branch.node);
      const Bound known = search.cache().find(key);
      if (known.known != Known::scanned || known.value >= kImpossible || sets.size() == kBatchSets)
        continue;
      const Cost share = std::llround(std::min(1.0, rise) *
                                      static_cast<double>(known.value - (2 * branch.node.weight)));
      sets.push_back({branch.node, nullptr, {}, known.value + share + branch.node.heaviest()});
      keys.push_back(key);
    }
  }
  std::vector<Subset*> batch;
  batch.reserve(sets.size());
  for (Subset& set : sets) batch.push_back(&set);
  if (batch.empty() || !batches.scan(batch)) return;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    lists_[keys[i]] = {sets[i].budget, std::move(sets[i].options)};
  }
}

std::optional<std::vector<Option>> Foresight::options(CacheView cache, const Node& node,
                                                      Cost budget) {
  if (node.table->number() != table_ || node.size < kSmallestClass) return std::nullopt;
  ++asked_;
  const auto list = lists_.find(cache.key(node));
  if (list == lists_.end() || list->second.budget < budget) return std::nullopt;
  std::vector<Option> found;
  for (const Option& option : list->second.options) {
    if (option.bound < budget) found.push_back(option);
  }
  return found;
}

}  // namespace cluewise
