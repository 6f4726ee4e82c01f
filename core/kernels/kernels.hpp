// The kernels are the hot loops: feedback, scan, tally and batch. Each is compiled once for each
// instruction set.
//
// They work on cells: bytes, or 16-bit integers where the letters or the codes need them.
#pragma once

#include "types.hpp"

namespace cluewise {

// Kernels read and write whole blocks, so every row of cells is padded to a multiple of this.
constexpr std::size_t kBlockCells = 128;
constexpr std::size_t kMarkLanes = 64;

constexpr std::size_t padded(std::size_t cells) {
  return (cells + kBlockCells - 1) / kBlockCells * kBlockCells;
}

// A FeedbackJob scores one word against many others.
struct FeedbackJob {
  int length;
  const Letter* word;
  bool word_is_guess;  // If false, `word` is the secret and the others are the guesses.
  const void* planes;  // The others' first letters, then all their second letters, and so on.
  std::size_t cells;   // The padded size of a plane, and of `codes`.
  // If the kernel has more than kMostCodes, this gets two planes of wide cells. The code is
  // kLowCodes times the first, plus the second.
  void* codes;
};
constexpr int kLowPlaces = 8;
constexpr Feedback kLowCodes = 6561;  // 3^kLowPlaces

// A guess's surplus on a set is the weight of the words that are not the heaviest of their class.
// With n words of weight 1 in k classes it is n - k.
struct Hit {
  Cost surplus;
  Index column;
};

// There are three ways to scan. `pairs` needs the cap plus a weight to fit in a cell. `slots` needs
// byte cells, and the heaviest words of a guess's classes to weigh no more than fits in that many
// bits. `marks` always works.
enum class ScanBy : std::uint8_t { pairs, slots8, slots16, slots32, marks };

// A scan finds the columns in [first, last) whose surplus is below `cap`, in rising order.
struct ScanJob {
  const void* const* rows;  // The heaviest row comes first.
  const Cost* weights;
  std::size_t size;
  std::size_t first;  // A multiple of kBlockCells.
  std::size_t last;
  std::size_t codes;
  Cost cap;
  ScanBy method;
  // If set, each hit lowers `cap`, so the last hit is the first with the least surplus.
  bool tighten;
  // This is scratch space of kMarkLanes * codes + 1 bytes, which must start as 0.
  std::uint8_t* marks;
  // This needs room for every column. The scan leaves it pointing past the last hit.
  Hit* hits;
};

// If a rule has few codes, the size of every class can be counted. A tally is a scan that does so
// and ignores the weights. Its surplus is the number of words by which a class exceeds a threshold,
// summed over all classes and thresholds.
constexpr std::size_t kMostTallyCodes = 64;
constexpr std::size_t kMostTallyRows = 65'535;
constexpr std::size_t kTallyCodesAtOnce = 4;

struct TallyJob {
  // The losing codes are padded to a multiple of kTallyCodesAtOnce with a code that never occurs.
  const Code* codes;
  std::size_t code_count;
  const Index* thresholds;  // Each is below the number of rows.
  std::size_t threshold_count;
  Cost slack;          // With `tighten`, the cap stays this far above each hit.
  Index most_classes;  // The tally raises this to the most losing classes that any column makes.
};

// SetBits has a bit for each set of a batch. Set i has bit i % 8 of byte i / 8.
struct alignas(64) SetBits {
  std::uint8_t bytes[64];
};
constexpr std::size_t kBatchSets = 8 * sizeof(SetBits);
constexpr std::size_t kBatchColumns =
    8;  // A step takes so many byte cells, or half as many wide ones.
constexpr std::size_t kClassesAtOnce = 8;
constexpr std::size_t kFewestDigits = 5;
constexpr std::size_t kMostDigits = 62;
// A column of byte cells has room for so many classes. The odd number keeps the columns from
// competing for the same cache sets.
constexpr std::size_t kByteClasses = 263;

// The rows before `end` are taken to weigh `drop` more than those of the next level.
struct WeightLevel {
  std::size_t end;
  std::uint64_t drop;
};

// A guess's gain on a set is the weight of the heaviest word of each class, and its own once more
// if it is a candidate. A batch finds the columns in [first, last) where a gain passes its limit.
struct BatchJob {
  const void* const* rows;  // The heaviest row comes first.
  const SetBits* row_sets;  // For each row, the sets that hold it.
  std::size_t size;
  const WeightLevel* levels;
  std::size_t level_count;
  const std::uint64_t* own_weights;  // For each column that is a candidate.
  const SetBits* legal;              // For each column, the sets that may play it. Null means all.
  std::size_t first;                 // A multiple of kBlockCells.
  std::size_t last;  // Unless this is a multiple too, it leaves `class_sets` in disorder.
  // The codes that occur in column i start at code_starts[i]. Each list is padded to a multiple of
  // kClassesAtOnce with one that never occurs.
  const Code* codes;
  const std::size_t* code_starts;
  Code win;
  std::size_t classes;   // This is above every code. For byte cells it is kByteClasses.
  std::uint64_t* cells;  // Scratch space for 8 * (size + 1) items.
  SetBits* class_sets;   // For each column of a step, `classes` items, which must start as 0.
  SetBits* limits;       // Item d has bit d of each set's limit.
  SetBits* gains;        // During `on_pass`, this has the column's gains, in the same form.
  bool tighten;          // If set, a gain that passes its limit takes its place.
  std::size_t digits;    // Every gain and limit has at most so many bits.
  // This is called for the columns in rising order, and may change the limits.
  void (*on_pass)(void* context, Index column, const SetBits& sets);
  void* context;
};

// This is the kernel of one rule. `fill` is null if no rule has the name that was asked for.
struct FeedbackKernel {
  void (*fill)(const FeedbackJob&);
  std::size_t codes;  // The number of codes for words of the length that was asked for.
};

struct Kernels {
  void (*scan)(ScanJob&);
  void (*tally)(ScanJob&, TallyJob&);
  void (*batch)(const BatchJob&);
};

// The kernels use the widest vectors that the processor has, unless CLUEWISE_BASELINE is 1 or avx2.
// The choice is made once in each process, and changes no result.
const char* instruction_set();
Kernels best_kernels(bool wide_cells);
// Throws std::invalid_argument if there is no such kernel.
FeedbackKernel best_feedback_kernel(const char* name, int length, bool wide_cells);

}  // namespace cluewise
