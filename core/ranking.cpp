#include "ranking.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace cluewise {
namespace {

// Gives each guess's codes on some secrets, in the order of the guesses.
class Scorer {
 public:
  Scorer(const Game& game, const Words& guesses, const Words& secrets)
      : game_(game), guesses_(guesses), secrets_(secrets), codes_(secrets.size()) {
    if (!by_rows()) planes_ = game.planes(secrets);
  }

  const std::vector<Code>& codes(std::size_t index) {
    if (!by_rows()) {
      game_.score(guesses_[index], planes_, codes_);
      return codes_;
    }
    if (index % kGuessesAtOnce == 0) fill_rows(index);
    const std::uint8_t* column = cells_.data() + (index % kGuessesAtOnce);
    for (std::size_t i = 0; i < codes_.size(); ++i) codes_[i] = column[i * kGuessesAtOnce];
    return codes_;
  }

 private:
  static constexpr std::size_t kGuessesAtOnce = 3 * kBlockCells;

  // Few secrets would leave most lanes of the kernel empty, so the guesses take the lanes.
  [[nodiscard]] bool by_rows() const {
    return !game_.wide_cells() && secrets_.size() < kBlockCells && guesses_.size() > kBlockCells;
  }

  void fill_rows(std::size_t first) {
    const Word* start = &guesses_[first];
    planes_ = game_.planes(Words(start, start + std::min(kGuessesAtOnce, guesses_.size() - first)));
    cells_.resize(secrets_.size() * kGuessesAtOnce);
    for (std::size_t i = 0; i < secrets_.size(); ++i) {
      game_.fill_row(planes_, secrets_[i], &cells_[i * kGuessesAtOnce]);
    }
  }

  const Game& game_;
  const Words& guesses_;
  const Words& secrets_;
  Planes planes_;
  std::vector<std::uint8_t> cells_;
  std::vector<Code> codes_;
};

}  // namespace

std::vector<Quality> measure(const Game& game, const Words& guesses, const Words& secrets) {
  struct Class {
    Cost weight = 0;
    Cost size = 0;
  };
  Scorer scorer(game, guesses, secrets);
  std::vector<Cost> weights;
  std::vector<double> logs{0};
  Cost total_weight = 0;
  for (const Word secret : secrets) {
    total_weight += weights.emplace_back(game.weight(secret));
    logs.push_back(std::log2(static_cast<double>(logs.size())));
  }

  std::vector<Quality> qualities;
  qualities.reserve(guesses.size());
  std::vector<Class> classes(game.codes());
  std::vector<Code> every_code(game.codes());
  std::iota(every_code.begin(), every_code.end(), 0);
  for (std::size_t index = 0; index < guesses.size(); ++index) {
    const std::vector<Code>& codes = scorer.codes(index);
    for (std::size_t i = 0; i < codes.size(); ++i) {
      Class& found = classes[codes[i]];
      found = {found.weight + weights[i], found.size + 1};
    }
    Quality quality{0, 0, 0, 0};
    // Visits each class once or more, and leaves it empty.
    for (const Code code : codes.size() < every_code.size() ? codes : every_code) {
      const Class found = std::exchange(classes[code], {});
      const auto size = static_cast<double>(found.size);
      quality.max_n = std::max(quality.max_n, size);
      quality.mean_n += static_cast<double>(found.weight) * size;
      quality.mean_entropy += static_cast<double>(found.weight) * logs[found.size];
      quality.parts += std::min(size, 1.0);
    }
    quality.mean_n /= static_cast<double>(total_weight);
    quality.mean_entropy /= static_cast<double>(total_weight);
    qualities.push_back(quality);
  }
  return qualities;
}

}  // namespace cluewise
