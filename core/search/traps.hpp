// A trap is a few secrets that cannot all be found in so many turns, once hard mode demands certain
// answers of every guess. Traps decides whether a win is sure by learning such sets.
//
// A strategy for a set also serves its subsets, and more turns or fewer demands never hurt. So a
// guess loses if it asks no question that is open on a trap of one turn fewer, and leaves its
// demands in force. One trap rules out hundreds of guesses, in every set that holds it. If no guess
// is left, the words of the traps that were used make a new one.
//
// It works with all of the game's words as guesses. So a loss holds for any list of legal guesses
// that meet the demands, but a win is only a hint.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "game/questions.hpp"
#include "search/node.hpp"

namespace cluewise {

// Only one thread may use it at a time.
class Traps {
 public:
  // Returns null unless the feedback reveals every answer, and the questions are few.
  static std::unique_ptr<Traps> of(const Game& game);

  struct Verdict {
    bool is_lost = false;
    Word guess = kNoWord;  // If it has found a sure win, this starts it.
  };
  // `tries` limits the guesses that it tries in all.
  Verdict judge(const Node& node, std::int64_t tries, Meter& meter);

  class Sieve;

 private:
  struct Trap {
    Words secrets;
    Bits demands;
    Bits open;
  };
  struct Listed {
    Bits fingerprint;  // A bit for each of its secrets.
    std::shared_ptr<const Trap> trap;
  };
  // The guesses that meet some demands, in blocks. Each has the askers of every question.
  struct Guesses {
    Words words;
    std::vector<Bits> askers;
  };
  using Found = std::shared_ptr<const Trap>;

  std::shared_ptr<const Guesses> legal_under(const Bits& demands);
  [[nodiscard]] Bits open_on(const Words& secrets) const;
  [[nodiscard]] Bits demands_at(const Node& node) const;
  template <class Visit>
  void for_each_within(const Words& secrets, int turns, Visit visit);
  Found find(const Words& secrets, const Bits& demands, int turns);
  std::optional<Words> search(const Words& secrets, const Bits& demands, int turns);
  Found learn(Words secrets, Bits demands, int turns);

  bool is_hard_ = false;
  std::size_t questions_ = 0;
  std::size_t asked_by_a_word_ = 0;
  std::vector<Bits> asks_;           // By word.
  std::vector<std::uint8_t> lists_;  // The same, as a list for each word.
  std::map<Bits, std::shared_ptr<const Guesses>> legal_;
  std::size_t legal_bytes_ = 0;
  std::vector<std::vector<std::vector<Listed>>> traps_;  // By turns, and by their first secret.
  std::size_t trap_count_ = 0;
  std::vector<std::pair<Key, Word>> wins_;  // A cache.
  std::vector<std::uint64_t> last_visits_;  // By word: the last look-up whose set held it.
  std::uint64_t visit_ = 0;
  Meter* meter_ = nullptr;
  std::int64_t tries_ = 0;
  Word winner_ = kNoWord;
};

// A Sieve holds the guesses of one set that tell something, and that no trap has ruled out.
class Traps::Sieve {
 public:
  Sieve(Traps& traps, const Node& node, Meter& meter);

  [[nodiscard]] bool has(Word guess) const;
  // Returns true only if the guess cannot win in time, or tells nothing.
  bool refutes(Word guess, std::int64_t tries, Meter& meter);

 private:
  friend class Traps;
  Sieve(Traps& traps, Words secrets, const Bits& demands, int turns);

  void start();
  bool remove(const Bits& open, const Bits& demands);
  void use(const Trap& trap);
  bool refute(Word guess);
  bool refute_by_a_pair(const std::vector<std::uint64_t>& sorted);
  Words promising();

  Traps& traps_;
  Words secrets_;
  Bits demands_;
  int turns_;
  std::shared_ptr<const Guesses> legal_;
  std::vector<Bits> left_;
  std::vector<std::size_t> blocks_left_;
  Words used_;  // The secrets of the traps that have ruled out a guess.
};

}  // namespace cluewise
