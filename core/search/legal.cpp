#include "search/legal.hpp"

#include <algorithm>

#include "game/questions.hpp"

namespace cluewise {
namespace {

constexpr std::size_t kMostKnownWords = std::size_t{1} << 22U;

// Returns a key that is equal only for clues that make the same demands.
Key demands_of(const Game& game, Word guess, Word secret) {
  if (game.mode() == Mode::strict)
    return random_key(KeyKind::question, (guess * std::uint64_t{game.size()}) + secret);
  std::array<std::size_t, std::size_t{2} * kMaxLength> answers{};
  std::size_t* end = answers.data();
  for_each_question(game, secret, [&](std::size_t question) { *end++ = question; });
  Key key;
  for_each_question(game, guess, [&](std::size_t question) {
    if (std::find(answers.data(), end, question) != end)
      key += random_key(KeyKind::question, question);
  });
  return key;
}

}  // namespace

std::shared_ptr<const Legal> LegalGuesses::after(Index column, const Node& part) {
  const Table& table = *part.table;
  const Game& game = part.game();
  if (game.mode() == Mode::normal) return nullptr;
  meter_.spend(150);
  Key key = demands_of(game, part.word(column), part.word(part.rows[0]));
  key += table.legal();
  if (const auto known = known_.find(key); known != known_.end()) return known->second;

  if (offered_for_ != std::pair(table.number(), column)) {
    meter_.spend(2000 + (std::size_t{3} * table.columns()));
    offered_ = game.hints_kept(part.word(column), table.planes());
    offered_for_ = {table.number(), column};
  }
  meter_.spend(200 + table.columns());
  // Each word of the class offers the very hints that its feedback demands.
  const Demand demand = game.demand(offered_[part.rows[0]]);
  Words words(table.columns());
  std::size_t count = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    words[count] = table.words()[i];
    count += demand.is_met_by(offered_[i]) ? 1 : 0;
  }
  known_words_ += count + 32;
  if (known_words_ > kMostKnownWords) {
    known_.clear();
    known_words_ = 0;
  }
  if (count == words.size()) return known_[key] = nullptr;
  words.resize(count);
  return known_[key] = std::make_shared<Legal>(Legal{words, game.legal_key(words)});
}

std::unique_ptr<Table> LegalGuesses::restrict(Index column, Node& part) {
  const std::shared_ptr<const Legal> legal = after(column, part);
  return legal ? part.move_to(legal->words, legal->key, Dominated::not_sought, meter_) : nullptr;
}

}  // namespace cluewise
