#include "ranking.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace cluewise {

std::vector<Quality> measure(const Game& game, const Words& guesses, const Words& secrets) {
  struct Class {
    Cost weight = 0;
    Cost size = 0;
  };
  const Planes planes = game.planes(secrets);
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
  std::vector<Code> codes;
  std::vector<Code> every_code(game.codes());
  std::iota(every_code.begin(), every_code.end(), 0);
  for (const Word guess : guesses) {
    game.score(guess, planes, codes);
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
