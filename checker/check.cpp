// Checks a cluewise certificate, and trusts nothing in it. docs/proofs.md describes the format.
//
//   c++ -std=c++17 -O3 -pthread check.cpp -o check && gunzip -c proof.gz | ./check
//
// A state is a set of secrets, the legal guesses and the turns left. Its cost is the least sum,
// over the secrets, of weight times guesses; it is kNever if no strategy finds them all in time.
// The strategy in the file bounds that from above. Five rules, marked RULE, bound it from below.
#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <future>
#include <iomanip>
#include <iostream>
#include <map>
#include <mutex>
#include <numeric>
#include <set>
#include <sstream>
#include <string>
#include <thread>
#include <unordered_map>
#include <utility>
#include <vector>

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !__SANITIZE_ADDRESS__
#define WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WIDE_VECTORS
#endif

namespace {

using std::size_t, std::string, std::to_string, std::uint8_t, std::uint16_t, std::vector;
using Cost = std::int64_t;
using Words = vector<size_t>;  // Words are numbered in the order of the file.

// A finite cost is at most kMostWeight times the secrets and the opening, which is below kNever.
constexpr Cost kNever = Cost{1} << 60U, kMostWeight = 10'000'000'000'000, kMostSecrets = 65'535;
constexpr Cost kMostWords = 1'000'000, kMostClaims = 100'000'000, kMostDepth = 1000;

void require(bool holds, const string& problem) {
  if (holds) return;
  static std::mutex only_one_thread_tells;
  only_one_thread_tells.lock();
  std::cout << "Not valid: " << problem << ".\n" << std::flush;
  std::_Exit(1);
}

string token() {
  string text;
  require(static_cast<bool>(std::cin >> std::setw(1000) >> text), "the file ends too soon");
  for (const unsigned char sign : text) require(sign > ' ' && sign != 127, "the file is not text");
  return text;
}

void keyword(const string& name) { require(token() == name, "expected the word " + name); }

Cost number(Cost most, const string& what, bool is_labelled = false) {
  if (is_labelled) keyword(what);
  const string text = token();
  if (text == "never" && most == kNever) return kNever;
  const bool is_short = text.size() <= 18 && text.find_first_not_of("0123456789") == string::npos;
  require(is_short && std::stoll(text) <= most, what + " needs a number up to " + to_string(most));
  return std::stoll(text);
}

string choice(const string& name, const std::set<string>& choices) {
  keyword(name);
  string text = token();
  require(choices.count(text) > 0, "unknown " + name + ": " + text);
  return text;
}

// Returns the first 64 bits of the SHA-256 (FIPS 180-4) of the text.
string sha256(string text) {
  using U = std::uint32_t;
  const auto fraction = [](double root) { return static_cast<U>(std::fmod(root, 1) * 0x1p32); };
  const auto turn = [](U x, U by) { return x >> by | x << (32 - by); };
  vector<U> constants;
  vector<U> hash;
  for (int n = 2; constants.size() < 64; ++n) {
    int divisor = 2;
    while (n % divisor != 0) ++divisor;
    if (divisor == n) constants.push_back(fraction(std::cbrt(n)));
    if (divisor == n && hash.size() < 8) hash.push_back(fraction(std::sqrt(n)));
  }
  const std::uint64_t bits = std::uint64_t{8} * text.size();
  text += '\x80' + string((119 - (text.size() % 64)) % 64, '\0');
  for (int shift = 56; shift >= 0; shift -= 8) text += static_cast<char>(bits >> shift);
  for (size_t start = 0; start < text.size(); start += 64) {
    std::array<U, 64> w{};
    for (size_t i = 0; i < 64; ++i)
      w[i / 4] = w[i / 4] << 8U | static_cast<unsigned char>(text[start + i]);
    vector<U> v = hash;
    for (size_t i = 0; i < 64; ++i) {
      if (i >= 16) {
        w[i] = w[i - 16] + w[i - 7] + (turn(w[i - 15], 7) ^ turn(w[i - 15], 18) ^ w[i - 15] >> 3U) +
               (turn(w[i - 2], 17) ^ turn(w[i - 2], 19) ^ w[i - 2] >> 10U);
      }
      const U first = v[7] + (turn(v[4], 6) ^ turn(v[4], 11) ^ turn(v[4], 25)) +
                      ((v[4] & v[5]) ^ (~v[4] & v[6])) + constants[i] + w[i];
      v[7] = first + (turn(v[0], 2) ^ turn(v[0], 13) ^ turn(v[0], 22)) +
             ((v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]));
      v[3] += first;
      std::rotate(v.begin(), v.end() - 1, v.end());
    }
    for (size_t i = 0; i < 8; ++i) hash[i] += v[i];
  }
  std::ostringstream digits;
  digits << std::hex << std::setfill('0') << std::setw(8) << hash[0] << std::setw(8) << hash[1];
  return digits.str();
}

struct Game {
  string rule = choice("rule", {"tiles", "pegs", "shared", "peaks", "table"});
  string mode = choice("mode", {"normal", "hard", "strict"}), title;
  bool is_peaks = rule == "peaks";
  vector<string> names;
  vector<Cost> weights;
  std::map<string, char32_t> alphabet;  // Letters are numbered in the order of their bytes.
  vector<std::u32string> letters;
  vector<vector<uint16_t>> table;  // It has a row for each secret, and in strict mode each word.

  Game() {
    require(mode != "hard" || rule == "tiles", "hard mode needs the rule tiles");
    Cost sum = 0;
    for (Cost left = number(kMostWords, "words", true); left > 0; --left) {
      const string name = token();
      require(names.empty() || names.back() < name, "the words are out of order at " + name);
      names.push_back(name);
      sum += weights.emplace_back(number(kMostWeight - sum, "the weight of " + name));
      for (const string& letter : spelled(name)) alphabet[letter] = 0;
    }
    require(sum > 0, "there is no secret");
    char32_t next = 0;
    for (auto& entry : alphabet) entry.second = next++;
    const bool is_weighted = *std::max_element(weights.begin(), weights.end()) > 1;
    const size_t length = std::min<size_t>(spelled(names[0]).size(), 16);
    string secrets;
    string guesses;
    for (size_t at = 0; at < names.size(); ++at) {
      std::u32string& own = letters.emplace_back();
      for (const string& letter : spelled(names[at])) own += alphabet[letter];
      require(own.size() == length, "wrong length: " + names[at]);
      guesses += names[at] + "\n";
      if (weights[at] > 0)
        secrets += names[at] + (is_weighted ? " " + to_string(weights[at]) : "") + "\n";
    }
    require(std::set(letters.begin(), letters.end()).size() == names.size(), "a word is repeated");
    title = "Rule: " + (rule == "table" ? read_table() : rule) + ", in " + mode +
            " mode.\nSecrets: " + to_string(std::count(secrets.begin(), secrets.end(), '\n')) +
            (is_weighted ? " weighted" : "") + ", hash " + sha256(secrets) +
            ". Guesses: " + to_string(names.size()) + ", hash " + sha256(guesses) + ".\n";
  }

  static vector<string> spelled(const string& name) {
    vector<string> parts;
    std::istringstream text(name);
    const int width = name.find(',') == string::npos ? 1 : 0;
    for (string part; width > 0 ? text >> std::setw(width) >> part : getline(text, part, ',');)
      parts.push_back(part);
    return parts;
  }

  string read_table() {
    keyword("table");
    string hashes;
    for (const Cost weight : weights) {
      vector<uint16_t>& row = table.emplace_back();
      string line;
      while ((weight > 0 || mode == "strict") && row.size() < names.size())
        line += to_string(row.emplace_back(number(UINT16_MAX, "a feedback"))) + "\n";
      if (!row.empty()) hashes += sha256(line) + "\n";
    }
    return "the table with hash " + sha256(hashes);
  }

  [[nodiscard]] size_t read_word() const {
    const string name = token();
    const auto found = std::lower_bound(names.begin(), names.end(), name);
    require(found != names.end() && *found == name, name + " is not among the words");
    return found - names.begin();
  }

  // Equal numbers stand for equal feedback. Only the secret itself gets all bits, as -1. Tiles have
  // two bits a place: is it green, and, if it has the guess's n-th copy of a letter, does the
  // secret have n? Wordle's colours tell just that, for its yellows go to the leftmost copies.
  [[nodiscard]] Cost feedback(size_t guess, size_t secret) const {
    if (guess == secret) return -1;
    if (!table.empty()) return table[secret][guess];
    const std::u32string_view asked = letters[guess];
    const std::u32string_view hidden = letters[secret];
    Cost code = 0;
    for (size_t i = 0; i < asked.size(); ++i) {
      const auto copies = std::count(hidden.begin(), hidden.end(), asked[i]);
      const Cost shown = copies > std::count(asked.begin(), asked.begin() + i, asked[i]) ? 1 : 0;
      const Cost green = asked[i] == hidden[i] ? 1 : 0;
      if (rule[0] == 't') code = (4 * code) + (2 * green) + shown;
      if (rule[0] == 's') code += shown;
      if (rule[2] == 'g') code += (100 * green) + shown;
      if (is_peaks) code = (4 * code) + (2 * green) + (asked[i] < hidden[i] ? 1 : 0);
    }
    return code;
  }

  // Is a word still legal after a guess, if as the secret it would give `offered`? In strict mode
  // it must give the same. In hard mode it must keep each green, and each copy that was coloured.
  [[nodiscard]] bool allows(Cost given, Cost offered) const {
    return (mode[0] == 'h' ? offered & given : offered) == given;
  }
};

// A claim is that the class of `secret` after `guess`, in the state of an earlier claim, costs at
// least `cost`. Claim 0 is the statement itself.
struct Claim {
  size_t secret;
  Cost cost;
  std::multimap<size_t, size_t> later;  // The claims after each guess.
};

string name_of(size_t claim) { return "claim " + to_string(claim); }

struct Statement : Game {
  Words secrets, legal, played, opening;  // The heaviest secret comes first.
  Cost turns = 0, value = 0;
  string kind;
  vector<Claim> claims;

  Statement() {
    for (size_t word = 0; word < names.size(); ++word)
      if (weights[word] > 0) secrets.push_back(word);
    for (Cost left = number(kMostDepth, "clues", true); left > 0; --left) {
      const size_t guess = played.emplace_back(read_word());
      const size_t secret = read_word();
      const bool fits = guess != secret && std::count(secrets.begin(), secrets.end(), secret) > 0;
      require(fits, "a clue's secret does not fit");
      const Cost given = feedback(guess, secret);
      const auto differs = [&](size_t word) { return feedback(guess, word) != given; };
      secrets.erase(std::remove_if(secrets.begin(), secrets.end(), differs), secrets.end());
      title +=
          "Played: " + names[guess] + ", with the feedback that " + names[secret] + " gives.\n";
    }
    for (size_t word = 0; word < names.size(); ++word)
      if (is_legal(word, played, secrets[0])) legal.push_back(word);
    std::sort(secrets.begin(), secrets.end(),
              [&](size_t a, size_t b) { return weights[a] > weights[b]; });
    require(secrets.size() <= kMostSecrets && secrets.size() <= (1U << 31U) / names.size(),
            "the game is too large");
    turns = number(kMostWords, "turns", true);
    title += turns > 0 ? "Turns left: " + to_string(turns) + ".\n" : "There is no turn limit.\n";
    for (Cost left = number(kMostDepth, "opening", true); left > 0; --left) {
      title += "Next, unless it or an earlier fixed word is illegal, comes " +
               names[opening.emplace_back(read_word())] + ".\n";
    }
    // Guessing a candidate rules one out, so more turns than this would be of no use.
    if (turns == 0) turns = static_cast<Cost>(secrets.size() + opening.size());
    kind = choice("shows", {"total", "depth", "no-win"});
    if (kind != "no-win") read_strategy();
    if (kind == "depth") turns = value - 1;
    claims.push_back({0, kind == "total" ? value : kNever, {}});
    for (Cost left = number(kMostClaims, "claims", true); left > 0; --left) {
      const string name = name_of(claims.size());
      const Cost parent = number(static_cast<Cost>(claims.size()) - 1, "the parent of " + name);
      claims[static_cast<size_t>(parent)].later.emplace(read_word(), claims.size());
      claims.push_back({read_word(), number(kNever, "the cost of " + name), {}});
    }
    keyword("end");
  }

  [[nodiscard]] bool is_legal(size_t word, const Words& before, size_t secret) const {
    return mode == "normal" || std::all_of(before.begin(), before.end(), [&](size_t guess) {
             return allows(feedback(guess, secret), feedback(guess, word));
           });
  }

  // The games make a strategy if each guess is legal, and depends only on the feedback before it.
  void read_strategy() {
    value = number(kNever - 1, "the " + kind);
    std::set<size_t> unplayed(secrets.begin(), secrets.end());
    std::map<vector<Cost>, size_t> guess_after;
    Cost reached = 0;
    for (Cost left = number(kMostSecrets, "games", true); left > 0; --left) {
      const Cost length = number(std::min(turns, kMostDepth), "the length of a game");
      Words guesses(static_cast<size_t>(length));
      for (size_t& guess : guesses) guess = read_word();
      require(length > 0 && unplayed.erase(guesses.back()) > 0, "a game finds no new secret");
      const size_t secret = guesses.back();
      reached = kind == "depth" ? std::max(reached, length) : reached + (length * weights[secret]);
      Words before = played;
      vector<Cost> seen;
      bool is_fixed = true;
      for (const size_t guess : guesses) {
        is_fixed &= seen.size() < opening.size() && is_legal(opening[seen.size()], before, secret);
        require((!is_fixed || guess == opening[seen.size()]) && is_legal(guess, before, secret) &&
                    guess_after.try_emplace(seen, guess).first->second == guess &&
                    (seen.empty() || seen.back() != -1),
                "the strategy fails on " + names[secret] + " at " + names[guess]);
        seen.push_back(feedback(before.emplace_back(guess), secret));
      }
    }
    require(unplayed.empty(), "the strategy lacks a secret");
    require(reached == value, "claim 0: the strategy's " + kind + " is not " + to_string(value));
  }
};

using Set = std::u16string;  // Places in Statement::secrets.
constexpr size_t kLanes = 32;

// For a block of guesses, sums the weights of the secrets that share a class with an earlier one.
// With `any`, it may stop once every guess has some.
template <class Cell>
WIDE_VECTORS auto surplus(const vector<const Cell*>& rows, const vector<uint16_t>& weights,
                          size_t start, bool any) {
  std::array<uint16_t, kLanes> sums{};
  const bool by_marks = sizeof(Cell) == 1 && rows.size() > 64 && !any;
  vector<uint8_t> marks(by_marks ? 256 * kLanes : 0);
  for (size_t i = 0; i < rows.size(); ++i) {
    const Cell* own = rows[i] + start;
#if defined(__GNUC__) || defined(__clang__)  // This is the loop below, and several times faster.
    using Block [[gnu::vector_size(kLanes * sizeof(Cell)), gnu::aligned(1), gnu::may_alias]] = Cell;
    const Block mine = *reinterpret_cast<const Block*>(own);
    Block same{};
    for (size_t j = 0; !by_marks && j < i; ++j)
      same |= Block(mine == *reinterpret_cast<const Block*>(rows[j] + start));
#else
    std::array<Cell, kLanes> same{};
    for (size_t j = 0; !by_marks && j < i; ++j)
      for (size_t k = 0; k < kLanes; ++k) same[k] |= own[k] == rows[j][start + k];
#endif
    for (size_t k = 0; by_marks && k < kLanes; ++k)
      same[k] = std::exchange(marks[(own[k] * kLanes) + k], 1);
    for (size_t k = 0; k < kLanes; ++k) sums[k] += (same[k] & 1) * weights[i];
    if (any && i % 4 == 3 && std::count(sums.begin(), sums.end(), 0) == 0) break;
  }
  return sums;
}

using Option = std::pair<size_t, Cost>;  // A guess, and a lower bound on its cost.

struct State {
  Set set;
  std::shared_ptr<const Words> legal;
  Cost turns;
  Cost fanout = 1;   // No legal guess makes more losing classes of the set. So it holds later too.
  size_t fixed = 0;  // The place of its guess in the opening, if it has one.
  Cost depth = 0;
};

template <class Cell>
struct Bounds {
  const Statement& said;
  vector<Cell> cells;  // A row for each secret numbers its class under each guess. The win is 0.
  size_t width = cells.size() / said.secrets.size();
  static inline std::mutex lock;
  static inline std::unordered_map<Set, Cost> known;

  [[nodiscard]] Cost weight(char16_t row) const { return said.weights[said.secrets[row]]; }

  // Returns the classes that do not win.
  [[nodiscard]] vector<Set> classes(const Set& set, size_t guess) const {
    thread_local vector<size_t> places(size_t{1} << 16U);
    vector<Set> parts;
    for (const char16_t row : set) {
      const Cell cell = cells[(row * width) + guess];
      if (cell != 0 && places[cell] == 0) parts.resize(places[cell] = parts.size() + 1);
      if (cell != 0) parts[places[cell] - 1] += row;
    }
    for (const Set& part : parts) places[cells[(part[0] * width) + guess]] = 0;
    return parts;
  }

  // RULE 1, counting. A strategy finds at most one secret with its first guess, `fanout` with its
  // second, `fanout` squared with its third, and so on. At best the heaviest are found first.
  [[nodiscard]] Cost by_counting(const Set& set, Cost turns, Cost fanout) const {
    Cost sum = 0;
    Cost room = 1;
    for (auto [row, turn] = std::pair(set.begin(), 1); row != set.end(); ++turn, room *= fanout) {
      if (turn > turns) return kNever;
      for (Cost n = 0; n < room && row != set.end(); ++n) sum += weight(*row++) * turn;
    }
    return sum;
  }

  // RULE 2, one guess. It costs the weight of the set, and then each losing class has its own cost.
  // Here that is bounded by rule 1.
  [[nodiscard]] Cost with_guess(const State& at, const vector<Set>& parts) const {
    Cost sum = 0;
    for (const char16_t row : at.set) sum += weight(row);
    for (const Set& part : parts)
      sum = std::min(kNever, sum + by_counting(part, at.turns - 1, at.fanout));
    return sum;
  }

  // Returns, for each legal guess, no more than rule 2 gives, and far sooner: the guess finds one
  // secret at most, each other takes two guesses, and one that is not first in its class three.
  // It leaves out the guesses whose bound is kNever.
  [[nodiscard]] vector<Option> quick_bounds(const State& at) const {
    const Cost whole = with_guess(at, {});
    const Cost unit = (whole / 65'536) + 1;  // The weights are rounded down to fit 16 bits.
    vector<const Cell*> rows;
    vector<uint16_t> weights;
    for (const char16_t row : at.set) {
      rows.push_back(&cells[row * width]);
      weights.push_back(static_cast<uint16_t>(weight(row) / unit));
    }
    vector<Option> bounds;
    const bool is_last = at.turns <= 2;
    for (auto guess = at.legal->begin(), end = at.legal->end(); guess != end;) {
      const size_t start = *guess / kLanes * kLanes;
      const auto sums = surplus(rows, weights, start, is_last);
      for (; guess != end && *guess < start + kLanes; ++guess) {
        const Cost more = unit * sums[*guess - start];
        if (more == 0 || !is_last) bounds.emplace_back(*guess, (2 * whole) + more);
      }
    }
    for (const char16_t row : at.set) {
      const auto own = std::lower_bound(bounds.begin(), bounds.end(), Option(said.secrets[row], 0));
      if (own != bounds.end() && own->first == said.secrets[row]) own->second -= weight(row);
    }
    return bounds;
  }

  // Keeps `shown`, and returns the best bound so far, for a state in which every guess is legal.
  Cost best_shown(const State& at, Cost fanout, Cost shown = 0) {
    if (at.legal->size() < said.names.size() || at.turns > kMostSecrets) return 0;
    const std::scoped_lock guard(lock);
    if (known.size() > 4'000'000) known.clear();
    Cost& kept = known[at.set + static_cast<char16_t>(at.turns) + static_cast<char16_t>(fanout)];
    return kept = std::max(kept, shown);
  }

  // RULE 3, every guess. A state costs the least that a legal guess does. Here those are bounded
  // by rule 2 alone. A fixed opening could only cost more.
  Cost by_scan(const State& at) {
    const Cost fanout = std::min(at.fanout, static_cast<Cost>(at.set.size()));
    if (const Cost kept = best_shown(at, fanout); kept > 0) return kept;
    Cost least = kNever;
    for (const auto& [guess, bound] : quick_bounds(at))
      if (bound < least) least = std::min(least, with_guess(at, classes(at.set, guess)));
    return std::max(least, best_shown(at, fanout, least));
  }

  // Checks a claim by rule 3, where each guess may lean on scans and on later claims.
  void check(size_t claim, State at, unsigned threads) {
    const Cost cost = said.claims[claim].cost;
    const Words& legal = *at.legal;
    require(at.depth <= kMostDepth, name_of(claim) + " lies too deep");
    if (by_counting(at.set, at.turns, at.fanout) >= cost) return;
    const size_t next = at.fixed < said.opening.size() ? said.opening[at.fixed] : width;
    const bool is_fixed = std::binary_search(legal.begin(), legal.end(), next);
    if (is_fixed) check_guess(claim, at, next, threads);
    if (is_fixed || best_shown(at, 0) >= cost) return;
    at.fixed = said.opening.size();
    size_t most = 1;  // Only a small fanout gains enough to be worth finding again.
    for (size_t i = 0; at.fanout <= 64 && i < legal.size(); ++i)
      most = std::max(most, classes(at.set, legal[i]).size());
    if (at.fanout <= 64) at.fanout = static_cast<Cost>(most);
    vector<Option> quick = quick_bounds(at);
    if (claim == 0) drop_mirror_images(quick);
    std::atomic<size_t> taken{0};
    const auto work = [&] {
      for (size_t i = taken++; i < quick.size(); i = taken++)
        if (quick[i].second < cost) check_guess(claim, at, quick[i].first, 1);
    };
    vector<std::future<void>> helpers(std::max(threads, 1U) - 1);
    for (std::future<void>& helper : helpers) helper = std::async(std::launch::async, work);
    work();
    for (std::future<void>& helper : helpers) helper.get();
    best_shown(at, 0, cost);
  }

  // Checks by rule 2 that this guess costs at least what the claim says.
  void check_guess(size_t claim, const State& at, size_t guess, unsigned threads) {
    vector<Set> parts = classes(at.set, guess);
    // RULE 4, no use. A guess that loses with one feedback for the whole set tells nothing. Without
    // it, a strategy is shorter, and its later guesses are still legal. That needs a free choice.
    if (at.fixed == said.opening.size() && parts.size() == 1 && parts[0] == at.set) return;
    const Cost cost = said.claims[claim].cost;
    Cost sum = with_guess(at, parts);
    vector<Cost> offered;
    const auto state_of = [&](const Set& set) {
      State later{set, at.legal, at.turns - 1, at.fanout, at.fixed + 1, at.depth + 1};
      if (said.mode == "normal") return later;
      while (offered.size() < at.legal->size())
        offered.push_back(said.feedback(guess, (*at.legal)[offered.size()]));
      const Cost given = said.feedback(guess, said.secrets[set[0]]);
      const auto legal = std::make_shared<Words>();
      for (size_t i = 0; i < offered.size(); ++i)
        if (said.allows(given, offered[i])) legal->push_back((*at.legal)[i]);
      later.legal = legal;
      return later;
    };
    const auto raised = [&](Set& set, Cost bound) {
      const Cost rise = std::max<Cost>(0, bound - by_counting(set, at.turns - 1, at.fanout));
      set.clear();  // No class is raised twice.
      return bound == kNever ? kNever : std::min(kNever, sum + rise);
    };
    for (auto [entry, end] = said.claims[claim].later.equal_range(guess); entry != end; ++entry) {
      const Claim& later = said.claims[entry->second];
      const auto is_secret = [&](char16_t row) { return said.secrets[row] == later.secret; };
      const auto is_its = [&](Set& set) { return std::any_of(set.begin(), set.end(), is_secret); };
      const auto part = std::find_if(parts.begin(), parts.end(), is_its);
      require(part != parts.end(), name_of(entry->second) + " names no class left");
      check(entry->second, state_of(*part), threads);
      sum = raised(*part, later.cost);
    }
    const auto is_smaller = [](const Set& a, const Set& b) { return a.size() < b.size(); };
    while (sum < cost) {
      const auto part = std::max_element(parts.begin(), parts.end(), is_smaller);
      if (part == parts.end() || part->size() <= 2)
        require(false, name_of(claim) + " is not shown for the guess " + said.names[guess]);
      sum = raised(*part, by_scan(state_of(*part)));
    }
  }

  // RULE 5, symmetry. Tiles, pegs and shared letters split alike if places or letters are swapped
  // in all words. If every string is a secret of one weight, that maps the start to itself. So
  // openers whose letters repeat alike cost the same, and the first of them stands for all.
  void drop_mirror_images(vector<Option>& bounds) const {
    size_t strings = 1;
    for (size_t i = 0; i < said.letters[0].size(); ++i)
      strings = std::min(strings * said.alphabet.size(), said.names.size() + 1);
    if (!said.played.empty() || said.is_peaks || said.rule == "table" ||
        strings != said.names.size() ||
        std::set(said.weights.begin(), said.weights.end()).size() > 1)
      return;
    std::set<std::multiset<Cost>> seen;
    for (auto& [guess, bound] : bounds) {
      const std::u32string& word = said.letters[guess];
      std::multiset<Cost> repeats;
      for (const char32_t letter : word)
        repeats.insert(std::count(word.begin(), word.end(), letter));
      if (!seen.insert(repeats).second) bound = kNever;
    }
  }
};

void check_claims(const Statement& said) {
  const size_t words = said.names.size();
  const size_t width = (words + kLanes - 1) / kLanes * kLanes;
  vector<uint16_t> cells(width * said.secrets.size());
  State start{Set(said.secrets.size(), 0), std::make_shared<Words>(said.legal), said.turns};
  std::iota(start.set.begin(), start.set.end(), 0);
  for (size_t guess = 0; guess < width; ++guess) {  // The last word fills the last block.
    std::unordered_map<Cost, uint16_t> numbers{{-1, 0}};
    for (const char16_t row : start.set) {
      const Cost feedback = said.feedback(std::min(guess, words - 1), said.secrets[row]);
      cells[(row * width) + guess] = numbers.try_emplace(feedback, numbers.size()).first->second;
    }
    start.fanout = std::max(start.fanout, static_cast<Cost>(numbers.size()) - 1);
  }
  const unsigned threads = std::thread::hardware_concurrency();
  if (start.fanout > 255) Bounds<uint16_t>{said, cells}.check(0, start, threads);
  if (start.fanout <= 255)
    Bounds<uint8_t>{said, {cells.begin(), cells.end()}}.check(0, start, threads);
}

}  // namespace

int main() try {
  std::ios::sync_with_stdio(false);
  require(token() == "cluewise-certificate", "this is no certificate");
  require(token() == "1", "the certificate has another version of the format than 1");
  keyword("by");
  token();
  const Statement said;
  check_claims(said);
  const string least = "among the strategies that find them all in time, the least " + said.kind +
                       " is " + to_string(said.value);
  std::cout << "Valid. Claims: " << said.claims.size() << ".\n"
            << said.title << "Shown for the " << said.secrets.size() << " secrets that fit: "
            << (said.kind == "no-win" ? "no strategy finds them all in time" : least) << ".\n";
} catch (const std::exception& problem) {
  require(false, problem.what());
}
