#include "search/lost.hpp"

#include <algorithm>
#include <utility>

namespace cluewise {

void LostClasses::gather(Index column) {
  meter_.spend(std::size_t{3} * (node_.size + lost_.size()));
  codes_.resize(node_.size);
  node_.table->gather(node_.rows, node_.size, column, codes_.data());
}

void LostClasses::add(Index column, const Culprit& culprit) {
  gather(column);
  Lost lost{culprit.cost, {}, {}};
  for (Index i = 0; i < node_.size; ++i) {
    if (codes_[i] == culprit.feedback) lost.places.push_back(i);
  }
  if (culprit.narrowed) {
    const Game& game = node_.game();
    meter_.spend(std::size_t{4} * node_.table->columns());
    const std::vector<Hints> offered = game.hints_kept(node_.word(column), node_.table->planes());
    const Hints demanded = game.hints(node_.word(column), culprit.feedback);
    for (Index other = 0; other < node_.table->columns(); ++other) {
      if (!keeps(offered[other], demanded)) lost.illegal.push_back(other);
    }
  }
  lost_.push_back(std::move(lost));
}

bool LostClasses::refute(Index column, Cost budget) {
  if (lost_.empty()) return false;
  gather(column);
  const Game& game = node_.game();
  std::vector<Hints> offered;
  return std::any_of(lost_.begin(), lost_.end(), [&](const Lost& lost) {
    const Code feedback = codes_[lost.places[0]];
    const auto stays = [&](Index place) { return codes_[place] == feedback; };
    if (lost.cost < budget || !std::all_of(lost.places.begin(), lost.places.end(), stays)) {
      return false;
    }
    if (lost.illegal.empty()) return true;
    if (offered.empty()) {
      meter_.spend(std::size_t{3} * node_.table->columns());
      offered = game.hints_kept(node_.word(column), node_.table->planes());
    }
    const Hints demanded = game.hints(node_.word(column), feedback);
    return std::none_of(lost.illegal.begin(), lost.illegal.end(),
                        [&](Index other) { return keeps(offered[other], demanded); });
  });
}

}  // namespace cluewise
