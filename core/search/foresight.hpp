// Before a large class is searched, a scan must list its options. Foresight makes those lists for
// the classes of many guesses in one batch, at the budgets that they are likely to get.
#pragma once

#include <unordered_map>

#include "search/batch.hpp"
#include "search/cache_view.hpp"

namespace cluewise {

class Search;

class Foresight {
 public:
  // About so many guesses fill a batch.
  static constexpr std::size_t kGuessesAtOnce = 34;

  // Forgets the earlier lists. The guesses have been screened, and are about to be tried.
  void prepare(Search& search, const Node& node, BatchScanner& batches,
               const std::vector<Option>& guesses, Cost budget);

  // Returns the guesses that may cost less than the budget, if it has listed them all.
  std::optional<std::vector<Option>> options(CacheView cache, const Node& node, Cost budget);

 private:
  struct List {
    Cost budget;
    std::vector<Option> options;
  };
  std::uint64_t table_ = 0;  // The number of the table whose columns the options have.
  std::size_t guesses_ = 0;
  std::size_t asked_ = 0;  // So many lists were asked for, in the trials of those guesses.
  std::unordered_map<CacheKey, List, CacheKey::Hash> lists_;
};

}  // namespace cluewise
