// Screening bounds many guesses of one node at once, by scanning their classes in batches. It
// refutes most of them without a trial, and ranks the others far better than their own scan does.
#pragma once

#include <vector>

#include "search/batch.hpp"

namespace cluewise {

class Search;

// Returns whether a search with so many guesses to try should screen them.
bool is_worth_screening(const Search& search, const Node& node, std::size_t options);

// Returns how many guesses to screen next, once so many have been dealt with. The first are few,
// since each that lowers the budget makes the later ones quicker to refute.
std::size_t next_run(const Node& node, std::size_t done);

// Raises the options' bounds, but stops for each once it has reached the budget. It also raises
// `relaxed`, which bounds each undominated column as Outcome::relaxed does.
void screen(Search& search, const Node& node, BatchScanner& batches, std::vector<Option>& options,
            Cost budget, std::vector<Cost>& relaxed);

}  // namespace cluewise
