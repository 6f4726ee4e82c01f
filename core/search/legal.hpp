// In the hard modes, each feedback to a guess leaves only some guesses legal.
#pragma once

#include <memory>
#include <unordered_map>

#include "search/node.hpp"

namespace cluewise {

struct Legal {
  Words words;
  Key key;
};

// LegalGuesses belongs to one thread. It keeps the lists, for many clues make the same demands.
class LegalGuesses {
 public:
  explicit LegalGuesses(Meter& meter) : meter_(meter) {}

  // Returns the guesses that stay legal in a class of this guess, or null if they all do.
  std::shared_ptr<const Legal> after(Index column, const Node& part);

  // Moves the class to a new table of those guesses, and returns it. Returns null if they all stay.
  std::unique_ptr<Table> restrict(Index column, Node& part);

 private:
  Meter& meter_;
  std::unordered_map<Key, std::shared_ptr<const Legal>, Key::Hash> known_;
  std::size_t known_words_ = 0;
  // These are the hints that each column of the last table offers, after the last guess.
  std::vector<Hints> offered_;
  std::pair<std::uint64_t, Index> offered_for_{0, 0};
};

}  // namespace cluewise
