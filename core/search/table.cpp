#include "search/table.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "search/dominance.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace cluewise {
namespace {

std::atomic<std::uint64_t> tables_made{0};

template <class Cell>
void gather_cells(const std::uint8_t* column, std::size_t row_bytes, const Index* rows, Index count,
                  Code* codes) {
  for (Index i = 0; i < count; ++i) {
    codes[i] = *reinterpret_cast<const Cell*>(column + (rows[i] * row_bytes));
  }
}

}  // namespace

void Table::Free::operator()(std::uint8_t* cells) const {
  ::operator delete(cells, std::align_val_t{alignment});
}

Table::Cells Table::allocate(std::size_t bytes) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20U;
  const std::size_t alignment = bytes >= kHugePage ? kHugePage : 64;
  void* memory = ::operator new(bytes, std::align_val_t{alignment});
#ifdef __linux__
  // Page faults on small pages would take longer than filling the table.
  if (alignment == kHugePage) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  return {static_cast<std::uint8_t*>(memory), Free{alignment}};
}

Table::Table(const Game& game, const Words& secrets, const Words& guesses, Key legal,
             Dominated dominated, Meter& meter)
    : game_(game),
      number_(++tables_made),
      legal_(legal),
      knows_dominance_(dominated != Dominated::not_sought) {
  choose_columns(secrets, guesses, dominated, meter);
  planes_ = game.planes(words_);
  // An odd number of blocks a row keeps the rows from competing for the same cache sets.
  row_bytes_ = (padded(words_.size()) * game.cell_bytes()) | kBlockCells;
  cells_ = allocate(bytes_of_rows(secrets.size(), row_bytes_));
  meter.spend(500 + (8 * guesses.size()));
  for (const Word secret : secrets) {
    const auto row = static_cast<Index>(rows_.size());
    rows_.push_back(row);
    weights_.push_back(game.weight(secret));
    keys_.push_back(random_key(KeyKind::secret, secret));
    if (!game.renumbers()) game.fill_row(planes_, secret, cells_.get() + (row * row_bytes_));
    meter.spend(row_bytes_ * game.length() / 6);
  }
  if (game.renumbers()) fill_by_columns(secrets, meter);
}

// A few columns are scored before any is written, so that each cache line is written once.
void Table::fill_by_columns(const Words& secrets, Meter& meter) {
  constexpr std::size_t kAtOnce = 32;
  static_assert(kBlockCells % kAtOnce == 0);
  const Planes planes = game_.planes(secrets);
  std::array<std::vector<Code>, kAtOnce> codes;
  for (std::size_t first = 0; first < padded(columns()); first += kAtOnce) {
    for (std::size_t i = 0; i < kAtOnce; ++i) {
      codes[i].assign(secrets.size(), 0);
      if (first + i < columns()) game_.score(words_[first + i], planes, codes[i]);
    }
    for (const Index row : rows_) {
      auto* cells = reinterpret_cast<Code*>(cells_.get() + (row * row_bytes_)) + first;
      for (std::size_t i = 0; i < kAtOnce; ++i) cells[i] = codes[i][row];
    }
    meter.spend(kAtOnce * 8 * padded(secrets.size()));
  }
}

void Table::choose_columns(const Words& secrets, const Words& guesses, Dominated dominated,
                           Meter& meter) {
  std::vector<bool> is_secret(game_.size());
  for (const Word secret : secrets) is_secret[secret] = true;
  Words others;
  others.reserve(guesses.size());
  for (const Word guess : guesses) {
    if (!is_secret[guess]) others.push_back(guess);
  }
  if (dominated == Dominated::not_sought) {
    words_ = secrets;
    words_.insert(words_.end(), others.begin(), others.end());
    undominated_columns_ = columns();
    return;
  }
  Dominance found = find_dominance(game_, secrets, others, meter);
  words_ = std::move(found.undominated);
  undominated_columns_ = columns();
  if (dominated == Dominated::kept_last) {
    words_.insert(words_.end(), found.dominated.begin(), found.dominated.end());
    dominators_ = std::move(found.dominators);
  }
}

Index Table::column_of(Word word) const {
  return static_cast<Index>(std::find(words_.begin(), words_.end(), word) - words_.begin());
}

void Table::gather(const Index* rows, Index count, Index column, Code* codes) const {
  const std::uint8_t* top = cells_.get() + (column * game_.cell_bytes());
  if (game_.wide_cells()) {
    gather_cells<std::uint16_t>(top, row_bytes_, rows, count, codes);
  } else {
    gather_cells<std::uint8_t>(top, row_bytes_, rows, count, codes);
  }
}

}  // namespace cluewise
