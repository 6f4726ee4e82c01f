// The boundary with Python: arrays and integers cross it, checked, and the GIL is released.
// src/cluewise/_core.pyi describes the result.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "problem.hpp"
#include "ranking.hpp"

namespace nb = nanobind;

namespace cluewise {
namespace {

template <class T, std::size_t kDimensions>
using Input = nb::ndarray<const T, nb::ndim<kDimensions>, nb::c_contig, nb::device::cpu>;
template <class T>
using Output = nb::ndarray<nb::numpy, T>;
using WordArray = Input<Word, 1>;
using ReleaseGil = nb::call_guard<nb::gil_scoped_release>;

void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

template <class Call>
auto without_gil(Call call) {
  const nb::gil_scoped_release released;
  return call();
}

// Hands the items to NumPy: as a vector if they are numbers, else with a row of Ts for each.
template <class T, class Item>
Output<T> to_array(std::vector<Item> items) {
  static_assert(sizeof(Item) % sizeof(T) == 0);
  auto kept = std::make_unique<std::vector<Item>>(std::move(items));
  constexpr std::size_t kNumberBytes = sizeof(T);
  const std::size_t shape[] = {kept->size(), sizeof(Item) / kNumberBytes};
  void* data = kept->data();
  const nb::capsule owner(kept.release(), [](void* vector) noexcept {
    delete static_cast<std::vector<Item>*>(vector);
  });
  return {data, sizeof(Item) == sizeof(T) ? 1U : 2U, shape, owner};
}

Output<std::int32_t> tree_array(Tree tree) { return to_array<std::int32_t>(std::move(tree)); }

Word checked_word(const Game& game, Word word) {
  require(word < game.size(), "no such word");
  return word;
}

Words checked_words(const Game& game, const WordArray& array) {
  Words words(array.data(), array.data() + array.size());
  std::vector<bool> seen(game.size());
  for (const Word word : words) {
    require(!seen[checked_word(game, word)], "a word is listed twice");
    seen[word] = true;
  }
  return words;
}

Words checked_secrets(const Game& game, const WordArray& array) {
  Words secrets = checked_words(game, array);
  require(!secrets.empty(), "no secrets");
  for (const Word secret : secrets) require(game.weight(secret) > 0, "a secret has no weight");
  game.sort_heaviest_first(secrets);
  return secrets;
}

int checked_turns(int turns) {
  require(turns >= 0, "turns cannot be negative");
  return turns;
}

Cost checked_budget(Cost budget) {
  require(budget > 0 && budget <= kImpossible, "the budget is out of range");
  return budget;
}

void bind_game(nb::module_& module) {
  nb::class_<Game>(module, "Game")
      .def("__init__",
           [](Game* self, Rule rule, Mode mode, const Input<Letter, 2>& letters,
              const Input<Cost, 1>& weights) {
             require(letters.shape(1) <= kMaxLength, "bad word length");
             new (self) Game(rule, mode, static_cast<int>(letters.shape(1)),
                             {letters.data(), letters.data() + letters.size()},
                             {weights.data(), weights.data() + weights.size()});
           })
      .def_prop_ro("cell_bytes", &Game::cell_bytes)
      .def("score",
           [](const Game& game, Word guess, const WordArray& secrets) {
             std::vector<Code> codes;
             game.score(checked_word(game, guess), game.planes(checked_words(game, secrets)),
                        codes);
             return to_array<Code>(std::move(codes));
           })
      .def("legal_after",
           [](const Game& game, Word guess, Code feedback, const WordArray& array) {
             const Words words = checked_words(game, array);
             const Hints demanded = game.hints(checked_word(game, guess), feedback);
             const std::vector<Hints> offered = game.hints_kept(guess, game.planes(words));
             Words legal;
             for (std::size_t i = 0; i < words.size(); ++i) {
               if (keeps(offered[i], demanded)) legal.push_back(words[i]);
             }
             return to_array<Word>(std::move(legal));
           })
      .def("measure",
           [](const Game& game, const WordArray& guesses, const WordArray& secrets) {
             return to_array<double>(without_gil([&] {
               return measure(game, checked_words(game, guesses), checked_secrets(game, secrets));
             }));
           })
      .def("hasty_tree", [](const Game& game, const WordArray& secrets) {
        return tree_array(
            without_gil([&] { return hasty_tree(game, checked_secrets(game, secrets)); }));
      });
}

void bind_control(nb::module_& module) {
  nb::class_<Control>(module, "Control")
      .def(
          "__init__",
          [](Control* self, std::uint16_t threads, std::optional<double> seconds) {
            constexpr double kForever = 1e9;  // More would overflow the clock.
            new (self) Control;
            self->threads = threads;
            if (seconds && *seconds < kForever) {
              self->deadline = std::chrono::steady_clock::now() +
                               std::chrono::duration_cast<std::chrono::nanoseconds>(
                                   std::chrono::duration<double>(std::max(*seconds, 0.0)));
            }
          },
          nb::arg("threads"), nb::arg("seconds").none())
      .def("stop", [](Control& control) { control.stopped = true; })
      .def("limit_work", [](Control& control, std::int64_t work) { control.work_limit = work; })
      .def_prop_ro("expired", &Control::expired)
      .def_prop_ro("work", [](const Control& control) { return control.work.load(); })
      .def_prop_ro("nodes", [](const Control& control) { return control.nodes.load(); });
}

void bind_problem(nb::module_& module) {
  nb::class_<Problem>(module, "Problem")
      .def(
          "__init__",
          [](Problem* self, const Game& game, const WordArray& secrets, const WordArray& guesses,
             Control& control) {
            const nb::gil_scoped_release released;
            new (self) Problem(game, checked_secrets(game, secrets), checked_words(game, guesses),
                               control);
          },
          nb::keep_alive<1, 2>())
      .def(
          "bound",
          [](const Problem& problem, Cache& cache, Goal goal, int turns, Control& control) {
            return problem.bound(cache, goal, checked_turns(turns), control);
          },
          ReleaseGil())
      .def("greedy", [](const Problem& problem, int turns, bool candidates_only, Control& control) {
        return tree_array(without_gil(
            [&] { return problem.greedy(checked_turns(turns), candidates_only, control); }));
      });

  nb::class_<Attempt>(module, "Attempt")
      .def(
          "__init__",
          [](Attempt* self, const Problem& problem, Cache& cache, Goal goal, int turns, Cost budget,
             std::uint16_t width, bool candidates_only, Control& control) {
            const nb::gil_scoped_release released;
            new (self) Attempt(problem, cache, goal, checked_turns(turns), checked_budget(budget),
                               width, candidates_only, control);
          },
          nb::keep_alive<1, 2>(), nb::keep_alive<1, 3>())
      .def("run",
           [](Attempt& attempt, Cost budget, int spare_turns,
              Control& control) -> std::optional<Output<std::int32_t>> {
             auto tree = without_gil([&] {
               return attempt.run(checked_budget(budget), checked_turns(spare_turns), control);
             });
             if (!tree) return std::nullopt;
             return tree_array(std::move(*tree));
           })
      .def("salvage",
           [](const Attempt& attempt, Control& control) {
             return tree_array(without_gil([&] { return attempt.salvage(control); }));
           })
      .def("standing", [](const Attempt& attempt) {
        const Contest::Standing standing = attempt.standing();
        return std::tuple(standing.lower, standing.upper, standing.done);
      });
}

}  // namespace
}  // namespace cluewise

NB_MODULE(_core, module) {
  using namespace cluewise;
  nb::set_leak_warnings(false);  // A program may well hold a game until it exits.
  module.attr("IMPOSSIBLE") = kImpossible;
  module.attr("MAX_WEIGHT") = kMaxWeight;
  module.attr("MAX_DEPTH") = kMaxDepth;
  module.attr("INSTRUCTION_SET") = uses_avx2() ? "avx2" : "baseline";
  const nb::exception<Stopped> stopped(module, "Stopped");
  nb::enum_<Rule>(module, "Rule")
      .value("tiles", Rule::tiles)
      .value("pegs", Rule::pegs)
      .value("shared", Rule::shared);
  nb::enum_<Mode>(module, "Mode")
      .value("normal", Mode::normal)
      .value("hard", Mode::hard)
      .value("strict", Mode::strict);
  nb::enum_<Goal>(module, "Goal").value("total", Goal::total).value("misses", Goal::misses);
  nb::class_<Cache>(module, "Cache")
      .def(nb::init<std::size_t>())
      .def_prop_ro("bytes", &Cache::bytes);
  bind_game(module);
  bind_control(module);
  bind_problem(module);
}
