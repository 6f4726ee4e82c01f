// A Control limits a search, counts its work, and lets the caller watch it and stop it.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <thread>
#include <utility>

#include "types.hpp"

namespace cluewise {

// This is thrown to end a search early. Unwinding skips every store, so a search that was cut short
// cannot leave its value in the cache as a bound.
struct Stopped : std::exception {};

#ifdef __EMSCRIPTEN__
constexpr bool kHasThreads = false;  // They need shared memory, which a static host cannot allow.
#else
constexpr bool kHasThreads = true;
#endif

// The threads of one solve share a Control.
class Control {
 public:
  static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();
  static constexpr std::chrono::milliseconds kTimeBetweenPolls{100};

  std::uint16_t threads = 1;
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
  std::atomic<bool> stopped{false};
  // Work is counted from the sizes of the loops, about one unit a nanosecond, never from a clock:
  // on one thread, a limit on work stops at the same place on every machine.
  std::atomic<std::int64_t> work{0};
  std::atomic<std::int64_t> work_limit{kUnlimited};
  std::atomic<std::int64_t> nodes{0};  // The number of guesses tried.

  // From now on, the search calls `callback` up to ten times a second, and only on this thread. The
  // callback may report progress. If it throws, the search stops and end_polling rethrows.
  void start_polling(std::function<void()> callback) {
    callback_ = std::move(callback);
    polling_thread_ = std::this_thread::get_id();
    next_poll_ = std::chrono::steady_clock::now() + kTimeBetweenPolls;
  }

  void end_polling() {
    callback_ = nullptr;
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

  // Calls the callback if that is due. Returns whether the search has to stop.
  bool poll() {
    const auto now = std::chrono::steady_clock::now();
    if (std::this_thread::get_id() == polling_thread_.load() && now >= next_poll_ && callback_ &&
        !stopped) {
      next_poll_ = std::chrono::steady_clock::time_point::max();  // The callback may poll too.
      try {
        callback_();
      } catch (...) {
        failure_ = std::current_exception();
        stopped = true;
      }
      // The wait starts after the call, or a slow callback would leave the search no time.
      next_poll_ = std::chrono::steady_clock::now() + kTimeBetweenPolls;
    }
    return stopped || now >= deadline;
  }

 private:
  std::function<void()> callback_;
  // Every thread reads this. Only the thread that it names touches the other private members.
  std::atomic<std::thread::id> polling_thread_{std::thread::id()};
  std::chrono::steady_clock::time_point next_poll_;
  std::exception_ptr failure_;
};

// A Meter counts one thread's work. Every few microseconds it adds the count to the shared Control,
// and throws Stopped if the search has to end.
class Meter {
 public:
  explicit Meter(Control& control) : control_(control) {}
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter() { flush(); }

  void count_node() { ++nodes_; }

  // Counts work where no exception may be thrown.
  void charge(Work work) { work_ += static_cast<std::int64_t>(work); }

  void spend(Work work) {
    charge(work);
    if (work_ < kFlushEvery) return;
    flush();
    if (control_.work >= control_.work_limit || control_.poll() || is_beaten()) throw Stopped{};
  }

  // Makes the meter also throw once another thread has lowered `best` to `floor`, which is the
  // least cost that this thread could find.
  void stop_once_beaten(const std::atomic<Cost>* best, Cost floor) {
    best_ = best;
    floor_ = floor;
  }
  [[nodiscard]] bool is_beaten() const { return best_ != nullptr && *best_ <= floor_; }
  [[nodiscard]] Control& control() const { return control_; }

 private:
  static constexpr std::int64_t kFlushEvery = 50'000;

  void flush() {
    control_.work += work_;
    control_.nodes += nodes_;
    work_ = nodes_ = 0;
  }

  Control& control_;
  std::int64_t work_ = 0;
  std::int64_t nodes_ = 0;
  const std::atomic<Cost>* best_ = nullptr;
  Cost floor_ = 0;
};

}  // namespace cluewise
