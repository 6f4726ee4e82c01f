#include "search/traps.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cluewise {
namespace {

constexpr std::size_t kMostLegalBytes = std::size_t{24} << 20U;
constexpr std::size_t kMostTraps = 200'000;
constexpr std::size_t kWinSlots = 1U << 15U;
// With more turns, shrinking a trap takes more time than it saves.
constexpr int kMostTurnsToShrink = 2;
constexpr std::size_t kSample = 512;
constexpr std::size_t kPicks = 8;

Bits fingerprint_of(const Words& secrets) {
  Bits bits;
  for (const Word secret : secrets) bits.add((secret * 0x9e3779b1U) >> 24U);
  return bits;
}

// A short list of questions.
struct Listing {
  explicit Listing(const Bits& bits) {
    bits.for_each(
        [&](std::size_t question) { numbers[count++] = static_cast<std::uint8_t>(question); });
  }
  std::array<std::uint8_t, Bits::kCount> numbers;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  std::size_t count = 0;
};

}  // namespace

std::unique_ptr<Traps> Traps::of(const Game& game) {
  if (game.reveals() != Reveals::tiles || game.mode() == Mode::strict) return nullptr;
  auto traps = std::make_unique<Traps>();
  std::vector<std::size_t> numbers(possible_questions(game), Bits::kCount);
  traps->asks_.resize(game.size());
  for (Word word = 0; word < game.size(); ++word) {
    for_each_question(game, word, [&](std::size_t question) {
      if (numbers[question] == Bits::kCount) numbers[question] = traps->questions_++;
      traps->asks_[word].add(numbers[question] % Bits::kCount);
      traps->lists_.push_back(static_cast<std::uint8_t>(numbers[question]));
    });
    if (traps->questions_ > Bits::kCount) return nullptr;
  }
  traps->is_hard_ = game.mode() == Mode::hard;
  traps->asked_by_a_word_ = traps->lists_.size() / game.size();
  traps->wins_.resize(kWinSlots);
  traps->last_visits_.resize(game.size());
  return traps;
}

std::shared_ptr<const Traps::Guesses> Traps::legal_under(const Bits& demands) {
  if (const auto known = legal_.find(demands); known != legal_.end()) return known->second;
  auto legal = std::make_shared<Guesses>();
  for (Word word = 0; word < asks_.size(); ++word) {
    if (asks_[word].includes(demands)) legal->words.push_back(word);
  }
  legal->askers.resize(((legal->words.size() / Bits::kCount) + 1) * questions_);
  for (std::size_t i = 0; i < legal->words.size(); ++i) {
    Bits* block = &legal->askers[i / Bits::kCount * questions_];
    const std::uint8_t* asked = &lists_[legal->words[i] * asked_by_a_word_];
    for (std::size_t q = 0; q < asked_by_a_word_; ++q) block[asked[q]].add(i % Bits::kCount);
  }
  meter_->spend((2 * asks_.size()) + (15 * legal->words.size()));
  legal_bytes_ += legal->askers.size() * sizeof(Bits);
  if (legal_bytes_ > kMostLegalBytes) {
    legal_.clear();
    legal_bytes_ = 0;
  }
  return legal_[demands] = legal;
}

Bits Traps::open_on(const Words& secrets) const {
  Bits all = asks_[secrets[0]];
  Bits some;
  for (const Word secret : secrets) {
    all = all & asks_[secret];
    some = some | asks_[secret];
  }
  return some - all;
}

// In hard mode a table has every legal guess, the secrets among them.
Bits Traps::demands_at(const Node& node) const {
  Bits demands = is_hard_ ? asks_[node.word(0)] : Bits();
  for (Index column = 0; column < node.table->columns() && demands.any(); ++column) {
    demands = demands & asks_[node.word(column)];
  }
  return demands;
}

// Visits the known traps of exactly so many turns, until `visit` returns true.
template <class Visit>
void Traps::for_each_within(const Words& secrets, int turns, Visit visit) {
  if (static_cast<std::size_t>(turns) >= traps_.size() || traps_[turns].empty()) return;
  const Bits fingerprint = fingerprint_of(secrets);
  ++visit_;
  for (const Word secret : secrets) last_visits_[secret] = visit_;
  const auto is_member = [&](Word secret) { return last_visits_[secret] == visit_; };
  std::size_t looked_at = 0;
  const auto ends = [&](const Listed& one) {
    return fingerprint.includes(one.fingerprint) &&
           std::all_of(one.trap->secrets.begin(), one.trap->secrets.end(), is_member) &&
           visit(one.trap);
  };
  for (const Word secret : secrets) {
    const std::vector<Listed>& listed = traps_[turns][secret];
    looked_at += listed.size();
    if (std::any_of(listed.begin(), listed.end(), ends)) break;
  }
  meter_->spend((10 * secrets.size()) + (4 * looked_at));
}

// Returns a trap within the set, or null if it has found none.
Traps::Found Traps::find(const Words& secrets, const Bits& demands, int turns) {
  if (secrets.size() <= static_cast<std::size_t>(turns)) return nullptr;
  Key key = random_key(KeyKind::terms, turns);
  for (const Word secret : secrets) key += random_key(KeyKind::secret, secret);
  demands.for_each([&](std::size_t question) { key += random_key(KeyKind::question, question); });
  auto& [known_key, known_guess] = wins_[slot_of(key.low, kWinSlots)];
  winner_ = known_guess;
  if (known_key == key) return nullptr;

  Found found;
  for_each_within(secrets, turns, [&](const Found& trap) {
    if (demands.includes(trap->demands)) found = trap;
    return found != nullptr;
  });
  if (found) return found;
  if (std::optional<Words> lost = search(secrets, demands, turns))
    return learn(*std::move(lost), demands, turns);
  if (tries_ >= 0) {
    known_key = key;
    known_guess = winner_;
  }
  return nullptr;
}

// Returns a subset that is lost. It returns nothing after a win, or once the tries have run out.
std::optional<Words> Traps::search(const Words& secrets, const Bits& demands, int turns) {
  if (secrets.size() <= static_cast<std::size_t>(turns)) return std::nullopt;
  Sieve sieve(*this, secrets, demands, turns);
  while (!sieve.blocks_left_.empty()) {
    for (const Word guess : sieve.promising()) {
      if (!sieve.has(guess) || sieve.refute(guess)) continue;
      winner_ = guess;
      return std::nullopt;
    }
  }
  std::sort(sieve.used_.begin(), sieve.used_.end());
  sieve.used_.erase(std::unique(sieve.used_.begin(), sieve.used_.end()), sieve.used_.end());
  return std::move(sieve.used_);
}

// Keeps a lost set as a trap. The fewer its words and demands, the more guesses it rules out.
Traps::Found Traps::learn(Words secrets, Bits demands, int turns) {
  if (turns <= kMostTurnsToShrink) {
    for (Word next = 0;;) {
      Words fewer = secrets;
      const auto dropped = std::lower_bound(fewer.begin(), fewer.end(), next);
      if (dropped == fewer.end()) break;
      next = *dropped + 1;
      fewer.erase(dropped);
      if (std::optional<Words> lost = search(fewer, demands, turns)) secrets = *std::move(lost);
    }
    Bits(demands).for_each([&](std::size_t question) {
      Bits one;
      one.add(question);
      if (search(secrets, demands - one, turns)) demands = demands - one;
    });
  }
  if (++trap_count_ > kMostTraps) {
    traps_.clear();
    trap_count_ = 0;
  }
  traps_.resize(std::max<std::size_t>(traps_.size(), turns + 1));
  traps_[turns].resize(asks_.size());
  auto trap = std::make_shared<const Trap>(Trap{secrets, demands, open_on(secrets)});
  traps_[turns][secrets[0]].push_back({fingerprint_of(secrets), trap});
  return trap;
}

Traps::Verdict Traps::judge(const Node& node, std::int64_t tries, Meter& meter) {
  meter_ = &meter;
  tries_ = tries;
  winner_ = node.word(node.rows[0]);
  if (find(node.secrets(), demands_at(node), node.turns)) return {true};
  return {false, tries_ >= 0 ? winner_ : kNoWord};
}

Traps::Sieve::Sieve(Traps& traps, Words secrets, const Bits& demands, int turns)
    : traps_(traps), secrets_(std::move(secrets)), demands_(demands), turns_(turns) {
  start();
}

Traps::Sieve::Sieve(Traps& traps, const Node& node, Meter& meter)
    : traps_(traps),
      secrets_(node.secrets()),
      demands_(traps.demands_at(node)),
      turns_(node.turns) {
  traps.meter_ = &meter;
  start();
}

void Traps::Sieve::start() {
  legal_ = traps_.legal_under(demands_);
  const std::size_t count = legal_->words.size();
  left_.resize((count + Bits::kCount - 1) / Bits::kCount);
  for (std::size_t i = 0; i < count; i += 64) {
    left_[i / Bits::kCount].parts[i / 64 % 4] =
        ~std::uint64_t{0} >> (64 - std::min<std::size_t>(64, count - i));
  }
  blocks_left_.resize(left_.size());
  std::iota(blocks_left_.begin(), blocks_left_.end(), 0);
  // A guess that tells nothing can be left out of any strategy, for the set or for a subset.
  if (turns_ > 2) remove(traps_.open_on(secrets_), {});
  traps_.for_each_within(secrets_, turns_ - 1, [&](const Found& trap) {
    use(*trap);
    return blocks_left_.empty();
  });
}

bool Traps::Sieve::has(Word guess) const {
  const Words& words = legal_->words;
  const auto i =
      static_cast<std::size_t>(std::lower_bound(words.begin(), words.end(), guess) - words.begin());
  return left_[i / Bits::kCount].has(i % Bits::kCount);
}

// Rules out the guesses that ask none of the open questions, and all of the demanded ones. Returns
// whether there were any.
bool Traps::Sieve::remove(const Bits& open, const Bits& demands) {
  const Listing avoided(open);
  const Listing asked(demands);
  traps_.meter_->charge(20 + (blocks_left_.size() * (4 + avoided.count)));
  Bits any;
  std::size_t kept = 0;
  for (const std::size_t block : blocks_left_) {
    const Bits* askers = &legal_->askers[block * traps_.questions_];
    Bits splitting;
    for (std::size_t i = 0; i < avoided.count; ++i)
      splitting = splitting | askers[avoided.numbers[i]];
    Bits lost = left_[block] - splitting;
    for (std::size_t i = 0; i < asked.count; ++i) lost = lost & askers[asked.numbers[i]];
    any = any | lost;
    left_[block] = left_[block] - lost;
    blocks_left_[kept] = block;
    kept += left_[block].any() ? 1 : 0;
  }
  blocks_left_.resize(kept);
  return any.any();
}

void Traps::Sieve::use(const Trap& trap) {
  if (remove(trap.open, trap.demands - demands_))
    used_.insert(used_.end(), trap.secrets.begin(), trap.secrets.end());
}

bool Traps::Sieve::refutes(Word guess, std::int64_t tries, Meter& meter) {
  traps_.meter_ = &meter;
  traps_.tries_ = tries;
  used_.clear();
  return !has(guess) || refute(guess);
}

// Looks for a trap in each class of the guess, from the largest down.
bool Traps::Sieve::refute(Word guess) {
  if (--traps_.tries_ < 0) return false;
  traps_.meter_->count_node();
  traps_.meter_->spend(100 + (30 * secrets_.size()));
  const std::uint8_t* asked = &traps_.lists_[guess * traps_.asked_by_a_word_];
  std::vector<std::uint64_t> sorted;  // Each has the answers above a secret.
  sorted.reserve(secrets_.size());
  for (const Word secret : secrets_) {
    std::uint64_t answers = 0;
    for (std::size_t q = 0; q < traps_.asked_by_a_word_; ++q) {
      answers = (answers << 1U) | (traps_.asks_[secret].has(asked[q]) ? 1U : 0U);
    }
    sorted.push_back((answers << 32U) | secret);
  }
  std::sort(sorted.begin(), sorted.end());
  if (turns_ == 2) return refute_by_a_pair(sorted);
  std::vector<std::pair<std::size_t, std::size_t>> classes;  // Each is a size and a start.
  for (std::size_t first = 0, end = 0; first < sorted.size(); first = end) {
    while (end < sorted.size() && sorted[end] >> 32U == sorted[first] >> 32U) ++end;
    if (end - first >= static_cast<std::size_t>(turns_)) classes.emplace_back(end - first, first);
  }
  std::sort(classes.rbegin(), classes.rend());
  for (const auto& [size, first] : classes) {
    Words part(size);
    for (std::size_t i = 0; i < size; ++i) part[i] = static_cast<Word>(sorted[first + i]);
    const Bits shown = traps_.is_hard_ ? traps_.asks_[guess] & traps_.asks_[part[0]] : Bits();
    if (const Found trap = traps_.find(part, demands_ | shown, turns_ - 1)) {
      use(*trap);
      return true;
    }
  }
  return false;
}

// With one turn left, any two words are a trap. Those that are most alike rule out most guesses.
bool Traps::Sieve::refute_by_a_pair(const std::vector<std::uint64_t>& sorted) {
  std::size_t least = SIZE_MAX;
  std::array<Word, 2> pair{};
  Bits open;
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    for (std::size_t j = i; j > 0 && j + 3 > i && sorted[j - 1] >> 32U == sorted[i] >> 32U; --j) {
      const auto a = static_cast<Word>(sorted[j - 1]);
      const auto b = static_cast<Word>(sorted[i]);
      const Bits differences = traps_.asks_[a].with(traps_.asks_[b], std::bit_xor<>());
      std::size_t count = 0;
      differences.for_each([&](std::size_t) { ++count; });
      if (count >= least) continue;
      least = count;
      pair = {a, b};
      open = differences;
    }
  }
  if (least == SIZE_MAX) return false;
  remove(open, {});
  used_.insert(used_.end(), pair.begin(), pair.end());
  return true;
}

// Returns a few of the guesses that are left: the best of a sample, by how evenly their questions
// split the set.
Words Traps::Sieve::promising() {
  Words sample;
  for (std::size_t i = 0; i < blocks_left_.size() && sample.size() < (turns_ == 2 ? 1 : kSample);
       ++i) {
    const std::size_t block = blocks_left_[i * 7919 % blocks_left_.size()];
    const Word* words = &legal_->words[block * Bits::kCount];
    if (turns_ == 2) {
      const auto& parts = left_[block].parts;
      const std::size_t part =
          std::find_if(parts.begin(), parts.end(), [](auto bits) { return bits != 0; }) -
          parts.begin();
      return {words[(64 * part) + lowest_bit(parts[part])]};
    }
    left_[block].for_each([&](std::size_t bit) { sample.push_back(words[bit]); });
  }
  std::array<std::int64_t, Bits::kCount> worth{};
  const std::size_t each = traps_.asked_by_a_word_;
  for (const Word secret : secrets_) {
    for (std::size_t q = 0; q < each; ++q) ++worth[traps_.lists_[(secret * each) + q]];
  }
  const auto size = static_cast<std::int64_t>(secrets_.size());
  for (std::size_t q = 0; q < traps_.questions_; ++q) worth[q] *= size - worth[q];
  std::vector<std::pair<std::int64_t, Word>> ranked;
  ranked.reserve(sample.size());
  for (const Word guess : sample) {
    std::int64_t sum = 0;
    for (std::size_t q = 0; q < each; ++q) sum -= worth[traps_.lists_[(guess * each) + q]];
    ranked.emplace_back(sum, guess);
  }
  traps_.meter_->spend(300 + (12 * (sample.size() + secrets_.size())));
  sample.resize(std::min(sample.size(), kPicks));
  std::partial_sort(ranked.begin(), ranked.begin() + static_cast<std::ptrdiff_t>(sample.size()),
                    ranked.end());
  for (std::size_t i = 0; i < sample.size(); ++i) sample[i] = ranked[i].second;
  return sample;
}

}  // namespace cluewise
