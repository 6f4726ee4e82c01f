#include "search/batch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace cluewise {
namespace {

constexpr std::size_t kMostOptions = 4096;
constexpr std::size_t kMostLevels = 8;
constexpr std::uint64_t kFinestUnit = 16;  // As a divisor of the lightest weight.

// Groups rows of like weight. Few different weights each get a level. Otherwise the levels take
// equal shares of the weights' square roots, and each has the weight of its middle row.
std::vector<WeightLevel> levels_of(const std::vector<Cost>& weights, Cost unit) {
  std::vector<Cost> distinct = weights;
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  const auto root = [](Cost weight) {
    return static_cast<Cost>(std::sqrt(static_cast<double>(weight) * 256));
  };
  Cost all = 0;
  for (const Cost weight : weights) all += root(weight);
  const Cost share = distinct.size() <= kMostLevels ? 0 : all / static_cast<Cost>(kMostLevels);
  std::vector<WeightLevel> levels;
  for (std::size_t first = 0, end = 0; end < weights.size(); first = end) {
    Cost taken = 0;
    while (end < weights.size() &&
           (end == first || taken < share || weights[end] == weights[end - 1])) {
      taken += root(weights[end++]);
    }
    levels.push_back({end, static_cast<std::uint64_t>(weights[(first + end) / 2] / unit)});
  }
  return levels;
}

// Returns the work of scanning the sets one by one, for one block of their table.
Work effort_alone(const std::vector<Subset*>& sets) {
  Work sum = 0;
  for (const Subset* subset : sets) {
    const Node& set = subset->node;
    const Work scan =
        plan_scan(set.game(), set.size, set.weight, set.heaviest(), likely_surplus(set)).effort;
    // With fewer legal guesses, it would first get a table of those.
    const Work filling = 1200 + (Work{25} * set.size);
    sum += subset->legal ? (scan + filling) * subset->legal->words.size() / set.table->columns()
                         : scan;
  }
  // Not every list of options will be used.
  return sets[0]->budget == 0 ? sum : sum / 2;
}

// Packs 64 bytes, each 0 or 1, into bits.
std::uint64_t bits_of(const std::uint8_t* bytes) {
  std::uint64_t bits = 0;
  for (unsigned first = 0; first < 64; first += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes + first, sizeof eight);
    bits |= (eight * 0x0102040810204080U) >> 56U << first;
  }
  return bits;
}

// The kernel's gains are rough where it has rounded the weights. So it only picks the columns that
// may beat a set's best gain so far, and those are then measured exactly.
class Batch {
 public:
  Batch(const std::vector<Subset*>& sets, Scanner& scanner, Meter& meter)
      : sets_(sets),
        table_(*sets[0]->node.table),
        scanner_(scanner),
        meter_(meter),
        best_(sets.size()) {
    std::vector<Index> places(table_.rows().size());
    for (Subset* set : sets) {
      for (Index i = 0; i < set->node.size; ++i) places[set->node.rows[i]] = 1;
    }
    for (const Index row : table_.rows()) {
      if (places[row] == 0) continue;
      places[row] = static_cast<Index>(cells_.size());
      cells_.push_back(table_.cells(row));
      weights_.push_back(table_.weight(row));
      unit_ = std::gcd(unit_, table_.weight(row));
    }
    unit_ = std::max(unit_, weights_.back() / static_cast<Cost>(kFinestUnit));
    levels_ = levels_of(weights_, unit_);
    std::vector<Cost> shortfalls;
    for (std::size_t i = 0; i < levels_.size(); ++i) {
      const Cost rounded = static_cast<Cost>(levels_[i].drop) * unit_;
      while (shortfalls.size() < levels_[i].end) {
        is_exact_ &= weights_[shortfalls.size()] == rounded;
        shortfalls.push_back(std::max<Cost>(0, weights_[shortfalls.size()] - rounded));
      }
      if (i + 1 < levels_.size()) levels_[i].drop -= levels_[i + 1].drop;
    }
    row_sets_.resize(cells_.size());
    for (std::size_t s = 0; s < sets.size(); ++s) {
      meter.spend(50 + (std::size_t{4} * sets[s]->node.size));
      for (Index i = 0; i < sets[s]->node.size; ++i) {
        row_sets_[places[sets[s]->node.rows[i]]].bytes[s / 8] |= 1U << (s % 8);
        best_[s].slack += shortfalls[places[sets[s]->node.rows[i]]];
      }
    }
    for (const Index row : table_.rows()) {
      own_weights_.push_back(static_cast<std::uint64_t>((table_.weight(row) + unit_ - 1) / unit_));
    }
    // No gain is above that of a class for each code, with one more for a candidate.
    const std::uint64_t most =
        own_weights_[0] * (std::min(cells_.size(), table_.game().codes()) + 2);
    while (most >> digits_ != 0) ++digits_;
  }

  // Returns the work for one block, where a column has so many classes.
  [[nodiscard]] Work effort(std::size_t classes) const {
    return kBlockCells * (cells_.size() + ((levels_.size() + 1) * (classes + 20)));
  }

  void run(BatchJob job, Index columns) {
    const Game& game = table_.game();
    const std::size_t size = cells_.size();
    std::vector<std::uint64_t> copied(8 * (size + 1));
    job.rows = cells_.data();
    job.row_sets = row_sets_.data();
    job.size = size;
    job.levels = levels_.data();
    job.level_count = levels_.size();
    job.own_weights = own_weights_.data();
    job.cells = copied.data();
    job.limits = limits_.data();
    job.gains = gains_.data();
    const bool lists = sets_[0]->budget > 0;
    job.tighten = is_exact_ && !lists;
    for (std::size_t s = 0; lists && s < sets_.size(); ++s)
      set_limit(s, (3 * sets_[s]->node.weight) - sets_[s]->budget);
    job.digits = digits_;
    job.on_pass = [](void* batch, Index column, const SetBits& sets) {
      static_cast<Batch*>(batch)->note(column, sets);
    };
    job.context = this;
    for (; job.first < columns; job.first = job.last) {
      job.last = std::min<std::size_t>(job.first + kBlockCells, columns);
      game.kernels().batch(job);
      meter_.spend(effort((job.code_starts[job.last] - job.code_starts[job.first]) / kBlockCells));
    }
    for (std::size_t s = 0; !lists && s < sets_.size(); ++s) {
      if (is_exact_) measure(s, best_[s].column);
      // The gain is W - s + f, so this is the bound 2W - f + s of bounds.hpp.
      sets_[s]->bound = {(3 * sets_[s]->node.weight) - best_[s].gain,
                         table_.words()[best_[s].column],
                         best_[s].attains ? Known::exact : Known::scanned};
    }
  }

 private:
  struct Best {
    Cost slack = 0;  // No gain is further than this above the kernel's.
    Cost gain = 0;
    Index column = 0;
    bool attains = false;
  };

  void note(Index column, const SetBits& passed) {
    for (std::size_t first = 0; first < kBatchSets; first += 64) {
      std::uint64_t bits = 0;
      std::memcpy(&bits, passed.bytes + (first / 8), sizeof bits);
      for (; bits != 0; bits &= bits - 1) {
        const std::size_t s = first + lowest_bit(bits);
        if (sets_[0]->budget > 0) {
          list(s, column);
        } else if (is_exact_) {
          best_[s].column = column;
        } else {
          measure(s, column);
        }
      }
    }
  }

  void list(std::size_t s, Index column) {
    Subset& set = *sets_[s];
    meter_.charge(30);
    Cost gain = 0;
    for (std::size_t d = digits_; d-- > 0;)
      gain = (2 * gain) + (gains_[d].bytes[s / 8] >> (s % 8) & 1U);
    const Cost bound = (3 * set.node.weight) - (gain * unit_) - best_[s].slack;
    set.options.push_back({bound, bound - (2 * set.node.weight), table_.words()[column], column});
    if (set.options.size() < kMostOptions) return;
    set.options.clear();
    set.budget = 1;
    set_limit(s, kImpossible);
  }

  void measure(std::size_t s, Index column) {
    const Node& set = sets_[s]->node;
    Best& best = best_[s];
    meter_.charge(20 + (std::size_t{3} * set.size));
    const Scanner::SplitShape split = scanner_.shape(set, column);
    const Cost gain = set.weight - split.surplus + set.finds(column);
    if (gain <= best.gain) return;
    best = {best.slack, gain, column, split.largest <= 2};
    set_limit(s, gain);
  }

  // From now on, the kernel reports each column that may gain more than this.
  void set_limit(std::size_t s, Cost gain) {
    Cost limit = std::clamp<Cost>((gain - best_[s].slack) / unit_, 0, (Cost{1} << digits_) - 1);
    for (std::size_t d = 0; d < digits_; ++d, limit >>= 1) {
      std::uint8_t& byte = limits_[d].bytes[s / 8];
      byte = static_cast<std::uint8_t>((byte & ~(1U << (s % 8))) | ((limit & 1) << (s % 8)));
    }
  }

  std::array<SetBits, kMostDigits> limits_{};
  std::array<SetBits, kMostDigits> gains_{};
  const std::vector<Subset*>& sets_;
  const Table& table_;
  Scanner& scanner_;
  Meter& meter_;
  std::vector<Best> best_;
  std::vector<const void*> cells_;
  std::vector<Cost> weights_;
  std::vector<SetBits> row_sets_;
  std::vector<WeightLevel> levels_;
  std::vector<std::uint64_t> own_weights_;
  Cost unit_ = 0;
  bool is_exact_ = true;
  std::size_t digits_ = kFewestDigits;
};

// A word has a letter, lacks one, or has one in a place. Some of these traits share a bit, which
// can only make the order worse.
struct Features {
  static constexpr std::size_t kCount = 192;
  std::array<std::uint64_t, kCount / 64> bits{};

  static Features of(const Game& game, Word word) {
    Features found;
    for (int i = 0; i < game.length(); ++i) {
      const std::size_t letter = game.letters(word)[i];
      const std::size_t placed = (letter + (i * game.alphabet())) % 128;
      found.bits[0] |= std::uint64_t{1} << (letter % 32);
      found.bits[1 + (placed / 64)] |= std::uint64_t{1} << (placed % 64);
    }
    found.bits[0] |= ~found.bits[0] << 32U;
    return found;
  }
  [[nodiscard]] bool has(std::size_t feature) const {
    return (bits[feature / 64] >> (feature % 64) & 1U) != 0;
  }
  void count(std::array<Work, kCount>& counts) const {
    for (std::size_t w = 0; w < bits.size(); ++w) {
      for (std::uint64_t rest = bits[w]; rest != 0; rest &= rest - 1)
        ++counts[(64 * w) + lowest_bit(rest)];
    }
  }
};

using Member = std::pair<Features, Subset*>;  // A set, with the features of all its words.

// Takes whole batches of the sets that share the feature which saves the most rows, again and
// again.
void group(Member* first, Member* last, const std::vector<Features>& words, Meter& meter) {
  constexpr std::size_t kSample = 256;
  std::array<Work, Features::kCount> in_words{};
  for (const Features& word : words) word.count(in_words);
  for (std::size_t size = 0; (size = last - first) > kBatchSets;) {
    meter.spend(20'000 + (5 * size) + (30 * words.size()));
    std::array<Work, Features::kCount> in_sets{};
    for (std::size_t i = 0; i < kSample; ++i) first[evenly(i, kSample, size)].first.count(in_sets);
    std::pair<Work, std::size_t> best{0, 0};
    for (std::size_t f = 0; f < Features::kCount; ++f) {
      const Work sets = in_sets[f] * size / kSample;
      if (sets < kBatchSets) continue;
      // A feature that is rare among the words can still be used within a common one, but not the
      // other way.
      best = std::max(best, {in_sets[f] * (words.size() - in_words[f]), f});
    }
    const auto lacks = [&](const Features& features) { return !features.has(best.second); };
    Member* end = first;
    for (Member* member = first; member != last; ++member) {
      if (!lacks(member->first)) std::swap(*member, *end++);
    }
    end -= (end - first) % kBatchSets;
    if (best.first == 0 || end == first) return;
    std::vector<Features> fewer = words;
    fewer.erase(std::remove_if(fewer.begin(), fewer.end(), lacks), fewer.end());
    group(first, end, fewer, meter);
    first = end;
  }
}

}  // namespace

Cost likely_surplus(const Node& set) {
  // With five tiles, the best guess splits m words into about 4 sqrt(m) classes.
  const double share_of_heaviest = std::sqrt(set.game().feedbacks() / (14.0 * set.size));
  return std::llround(static_cast<double>(set.weight) * std::max(0.1, 1 - share_of_heaviest));
}

template <class Cell>
void BatchScanner::list_codes(Index columns) {
  constexpr std::size_t kAtOnce = 8;
  const Table& table = *whole_.table;
  const std::size_t codes = table.game().codes();
  const std::size_t stride = (codes + 63) / 64 * 64;
  std::vector<std::uint8_t> seen(kAtOnce * stride);
  std::vector<Code> found(stride + kClassesAtOnce);
  std::vector<const std::uint8_t*> rows;
  rows.reserve(whole_.size);
  for (Index i = 0; i < whole_.size; ++i) rows.push_back(table.cells(whole_.rows[i]));
  code_starts_.clear();
  codes_.clear();
  codes_.reserve(columns * std::min<std::size_t>(whole_.size / 3, 100));
  std::vector<std::size_t> starts{0};
  for (std::size_t start = 0; start < columns; start += kAtOnce) {
    std::uint8_t* const marks = seen.data();
    for (const std::uint8_t* row : rows) {
      std::array<Cell, kAtOnce> cells{};
      std::memcpy(cells.data(), row + (start * sizeof(Cell)), sizeof cells);
      for (std::size_t c = 0; c < kAtOnce; ++c) marks[(c * stride) + cells[c]] = 1;
    }
    for (std::size_t c = 0; c < kAtOnce; ++c) {
      Code* end = found.data();
      for (std::size_t first = 0; first < stride; first += 64) {
        for (auto bits = bits_of(marks + (c * stride) + first); bits != 0; bits &= bits - 1) {
          *end++ = static_cast<Code>(first + lowest_bit(bits));
        }
      }
      std::fill_n(end, kClassesAtOnce, codes);
      const auto count = static_cast<std::size_t>(end - found.data());
      codes_.insert(codes_.end(), found.data(), end + ((0 - count) % kClassesAtOnce));
      starts.push_back(codes_.size());
    }
    std::fill(seen.begin(), seen.end(), 0);
    meter_.spend(kAtOnce * ((whole_.size / 2) + (stride / 4)));
  }
  code_starts_ = std::move(starts);
}

void BatchScanner::find_legal(const std::vector<Subset*>& sets) {
  const Table& table = *whole_.table;
  if (columns_.empty()) {
    columns_.resize(table.game().size());
    for (Index column = 0; column < table.columns(); ++column)
      columns_[table.words()[column]] = column;
  }
  std::unordered_map<const Legal*, SetBits> holders;
  for (std::size_t s = 0; s < sets.size(); ++s)
    holders[sets[s]->legal.get()].bytes[s / 8] |= 1U << (s % 8);
  legal_.assign(table.columns(), holders[nullptr]);
  holders.erase(nullptr);
  // NOLINTNEXTLINE(bugprone-nondeterministic-pointer-iteration-order): a union has no order.
  for (const auto& [legal, bits] : holders) {
    meter_.charge(3 * legal->words.size());
    const SetBits own = bits;
    for (const Word word : legal->words) {
      SetBits& allowed = legal_[columns_[word]];
      for (std::size_t i = 0; i < sizeof own; ++i) allowed.bytes[i] |= own.bytes[i];
    }
  }
}

bool BatchScanner::scan(const std::vector<Subset*>& sets) {
  const Game& game = whole_.game();
  Batch batch(sets, scanner_, meter_);
  const bool is_first = code_starts_.empty();
  const std::size_t classes = is_first ? std::min<std::size_t>(whole_.size, game.codes()) / 3
                                       : codes_.size() / code_starts_.size();
  if (batch.effort(classes) > effort_alone(sets)) return false;
  const bool restricts = std::any_of(sets.begin(), sets.end(),
                                     [](const Subset* set) { return set->legal != nullptr; });
  // A dominated guess is needed only where its dominator may be illegal.
  const Index columns = restricts ? whole_.table->columns() : whole_.table->undominated_columns();
  if (code_starts_.size() <= columns)
    game.wide_cells() ? list_codes<std::uint16_t>(columns) : list_codes<std::uint8_t>(columns);
  if (restricts) find_legal(sets);
  BatchJob job{};
  job.legal = restricts ? legal_.data() : nullptr;
  job.codes = codes_.data();
  job.code_starts = code_starts_.data();
  job.win = game.win();
  job.classes = game.wide_cells() ? game.codes() + 1 : kByteClasses;
  class_sets_.assign(kBatchColumns / game.cell_bytes() * job.classes, {});
  meter_.spend(4 * class_sets_.size());
  job.class_sets = class_sets_.data();
  batch.run(job, columns);
  return true;
}

void order_for_batches(std::vector<Subset*>& sets, Meter& meter) {
  if (sets.size() <= kBatchSets) return;
  const Table& table = *sets[0]->node.table;
  std::vector<Features> words;
  for (const Index row : table.rows())
    words.push_back(Features::of(table.game(), table.words()[row]));
  std::vector<Member> members;
  for (Subset* set : sets) {
    meter.spend(10 + set->node.size);
    Features shared = words[set->node.rows[0]];
    for (Index i = 1; i < set->node.size; ++i) {
      for (std::size_t w = 0; w < shared.bits.size(); ++w)
        shared.bits[w] &= words[set->node.rows[i]].bits[w];
    }
    members.emplace_back(shared, set);
  }
  group(members.data(), members.data() + members.size(), words, meter);
  for (std::size_t i = 0; i < sets.size(); ++i) sets[i] = members[i].second;
}

}  // namespace cluewise
