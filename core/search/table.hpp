// A Table holds the feedback of some guesses on some secrets, with a row for each secret.
//
// A table is filled from the letters about as fast as it could be copied from a larger one, so
// there is no table of the whole game: a search makes small ones as its sets shrink.
#pragma once

#include <memory>
#include <vector>

#include "control.hpp"
#include "game/game.hpp"

namespace cluewise {

// A table may skip the search for dominated guesses (see dominance.hpp), keep them in its last
// columns, or drop them.
enum class Dominated : std::uint8_t { not_sought, kept_last, dropped };

// Rows are in falling order of weight, and column i is the word of row i. The other undominated
// columns follow, and then the dominated ones.
class Table {
 public:
  // `secrets` are heaviest first. `legal` is the key of all legal guesses, of which `guesses` may
  // lack dominated ones.
  Table(const Game& game, const Words& secrets, const Words& guesses, Key legal,
        Dominated dominated, Meter& meter);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const std::vector<Index>& rows() const { return rows_; }
  [[nodiscard]] const Words& words() const { return words_; }
  [[nodiscard]] const Planes& planes() const { return planes_; }
  [[nodiscard]] Index columns() const { return static_cast<Index>(words_.size()); }
  [[nodiscard]] Index undominated_columns() const { return undominated_columns_; }
  [[nodiscard]] bool knows_dominance() const { return knows_dominance_; }
  [[nodiscard]] std::uint64_t number() const { return number_; }  // No other table ever has it.
  [[nodiscard]] Key legal() const { return legal_; }
  [[nodiscard]] Cost weight(Index row) const { return weights_[row]; }
  [[nodiscard]] Key key(Index row) const { return keys_[row]; }

  // Returns an undominated column that splits at least as finely, which may be the column itself.
  [[nodiscard]] Index dominator(Index column) const {
    return column < undominated_columns_ ? column : dominators_[column - undominated_columns_];
  }
  // Returns columns() if the table lacks the word.
  [[nodiscard]] Index column_of(Word word) const;

  [[nodiscard]] const std::uint8_t* cells(Index row) const {
    return cells_.get() + (row * row_bytes_);
  }
  void gather(const Index* rows, Index count, Index column, Code* codes) const;

 private:
  struct Free {
    std::size_t alignment;
    void operator()(std::uint8_t* cells) const;
  };
  using Cells = std::unique_ptr<std::uint8_t, Free>;

  static Cells allocate(std::size_t bytes);

  void choose_columns(const Words& secrets, const Words& guesses, Dominated dominated,
                      Meter& meter);
  void fill_by_columns(const Words& secrets, Meter& meter);

  const Game& game_;
  std::uint64_t number_;
  Key legal_;
  bool knows_dominance_;
  Words words_;
  Index undominated_columns_ = 0;
  std::vector<Index> dominators_;
  std::vector<Index> rows_;
  std::vector<Cost> weights_;
  std::vector<Key> keys_;
  Planes planes_;
  std::size_t row_bytes_ = 0;
  Cells cells_;
};

}  // namespace cluewise
