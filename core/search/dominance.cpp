#include "search/dominance.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "game/questions.hpp"

namespace cluewise {
namespace {

constexpr std::size_t kMostQuestions = std::size_t{2} * kMaxLength;
constexpr Index kClosed = ~Index{0};

struct Questions {
  std::array<Index, kMostQuestions> numbers;
  std::size_t count;
};

// Numbers the open questions of a set from 0.
class OpenQuestions {
 public:
  OpenQuestions(const Game& game, const Words& secrets)
      : game_(game), numbers_(possible_questions(game)) {
    for (const Word secret : secrets) {
      for_each_question(game, secret, [&](std::size_t question) { ++numbers_[question]; });
    }
    for (Index& yes : numbers_) yes = yes == 0 || yes == secrets.size() ? kClosed : count_++;
  }

  [[nodiscard]] std::size_t count() const { return count_; }

  [[nodiscard]] Questions of(Word word) const {
    Questions open;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::size_t count = 0;
    for_each_question(game_, word, [&](std::size_t question) {
      open.numbers[count] = numbers_[question];
      count += numbers_[question] == kClosed ? 0 : 1;
    });
    open.count = count;
    return open;
  }

 private:
  const Game& game_;
  std::vector<Index> numbers_;
  Index count_ = 0;
};

// Askers has, for each open question, a bit for each undominated guess that asks it.
class Askers {
 public:
  explicit Askers(std::size_t questions) : questions_(questions) {}

  void add(const Questions& asked) {
    const std::size_t index = count_++;
    if (index % kChunkBits == 0) chunks_.resize(chunks_.size() + questions_);
    Chunk* chunks = chunks_.data() + (index / kChunkBits * questions_);
    for (std::size_t i = 0; i < asked.count; ++i) {
      chunks[asked.numbers[i]][index % kChunkBits / 64] |= std::uint64_t{1} << (index % 64);
    }
  }

  [[nodiscard]] std::optional<Index> dominator(const Questions& asked) const {
    if (asked.count == 0) return 0;  // Such a guess splits nothing.
    for (std::size_t start = 0; start < count_; start += kChunkBits) {
      const Chunk* chunks = chunks_.data() + (start / kChunkBits * questions_);
      Chunk common = chunks[asked.numbers[0]];
      for (std::size_t i = 1; i < asked.count; ++i) {
        for (std::size_t w = 0; w < common.size(); ++w) common[w] &= chunks[asked.numbers[i]][w];
      }
      std::uint64_t any = 0;
      for (const std::uint64_t bits : common) any |= bits;
      for (std::size_t w = 0; any != 0 && w < common.size(); ++w) {
        if (common[w] != 0) {
          return static_cast<Index>(start + (w * 64) + lowest_bit(common[w]));
        }
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kChunkBits = 512;
  using Chunk = std::array<std::uint64_t, kChunkBits / 64>;

  std::size_t questions_;
  std::vector<Chunk> chunks_;
  std::size_t count_ = 0;
};

// Finds the guesses that ask the same open questions, for the rules that reveal only counts. Sets
// of questions are compared by their keys, as the cache compares sets.
Dominance find_equals(const Game& game, const OpenQuestions& open, const Words& secrets,
                      const Words& others, Meter& meter) {
  std::vector<Key> question_keys;
  question_keys.reserve(open.count());
  for (std::size_t i = 0; i < open.count(); ++i) {
    question_keys.push_back(random_key(KeyKind::question, i));
  }
  std::size_t slot_count = 2;
  while (slot_count < 2 * (secrets.size() + others.size())) slot_count *= 2;
  std::vector<Index> slots(slot_count, kClosed);
  std::vector<Key> keys;  // There is one for each undominated guess.
  const auto find = [&](Word word, Key& key) -> Index& {
    const Questions asked = open.of(word);
    for (std::size_t i = 0; i < asked.count; ++i) key += question_keys[asked.numbers[i]];
    std::size_t slot = slot_of(key.low, slot_count);
    while (slots[slot] != kClosed && !(keys[slots[slot]] == key)) {
      slot = (slot + 1) & (slot_count - 1);
    }
    return slots[slot];
  };

  Dominance found;
  for (const Words* words : {&secrets, &others}) {
    for (const Word word : *words) {
      Key key;
      Index& equal = find(word, key);
      if (equal != kClosed && words == &others) {
        found.dominated.push_back(word);
        found.dominators.push_back(equal);
      } else {
        equal = static_cast<Index>(keys.size());
        keys.push_back(key);
        found.undominated.push_back(word);
      }
    }
  }
  meter.spend(std::size_t{7} * game.length() * (secrets.size() + others.size()));
  return found;
}

}  // namespace

Dominance find_dominance(const Game& game, const Words& secrets, const Words& others,
                         Meter& meter) {
  constexpr std::uint64_t kMostBits = std::uint64_t{1} << 27U;  // Only huge alphabets need more.
  Dominance found{secrets, {}, {}};
  const auto none_dominated = [&] {
    found.undominated.insert(found.undominated.end(), others.begin(), others.end());
    return found;
  };
  if (game.reveals() == Reveals::unknown) return none_dominated();
  const OpenQuestions open(game, secrets);
  if (game.reveals() != Reveals::tiles) return find_equals(game, open, secrets, others, meter);
  const std::uint64_t guesses = secrets.size() + others.size();
  if (open.count() * guesses > kMostBits) return none_dominated();

  Askers askers(open.count());
  for (const Word secret : secrets) askers.add(open.of(secret));
  // A dominator asks at least as many questions, so this order visits it first.
  std::array<Words, kMostQuestions + 1> by_count;
  for (const Word guess : others) by_count[open.of(guess).count].push_back(guess);
  for (auto group = by_count.rbegin(); group != by_count.rend(); ++group) {
    for (const Word guess : *group) {
      meter.spend(80 + (found.undominated.size() / 64));
      const Questions asked = open.of(guess);
      if (const auto dominator = askers.dominator(asked)) {
        found.dominated.push_back(guess);
        found.dominators.push_back(*dominator);
      } else {
        askers.add(asked);
        found.undominated.push_back(guess);
      }
    }
  }
  return found;
}

}  // namespace cluewise
