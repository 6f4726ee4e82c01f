// The cache holds what is known of the nodes searched so far. All threads share it.
//
// Nodes are compared by 128-bit keys, not as whole sets. Keys are sums of random numbers, so two
// different nodes share one with probability 2^-128: among 10^12 nodes, the chance of any false
// hit is below 10^-14. Every entry is true by itself, so losing one costs only time.
#pragma once

#include <array>
#include <mutex>
#include <vector>

#include "search/node.hpp"
#include "search/traps.hpp"

namespace cluewise {

class Cache {
 public:
  // The cache starts small, and grows to at most `bytes`, or to one bucket if that is more.
  explicit Cache(std::uint64_t bytes);
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;

  [[nodiscard]] std::size_t bytes();

 private:
  friend class CacheView;

  // Returns a bound of 0 if nothing is known.
  [[nodiscard]] Bound find(Key key);
  // When the cache is full, the entries of smaller sets give way first.
  void store(Key key, const Bound& bound, Index set_size);

  // Lends what some earlier search has learnt of the traps. Returns null if they do not apply.
  std::shared_ptr<Traps> borrow_traps(const Game& game);

  struct Entry {
    Key key;
    Cost value = 0;
    Word guess = kNoWord;
    std::uint16_t set_size = 0;  // This is 0 if the entry is free.
    Known known = Known::bound;
  };
  struct alignas(64) Bucket {
    std::array<Entry, 4> entries;
  };
  struct alignas(64) Shard {
    std::mutex lock;
    std::vector<Bucket> buckets;  // Their number is a power of two.
    std::size_t used = 0;

    Bucket& bucket(Key key) { return buckets[slot_of(key.low, buckets.size())]; }
    void grow();
  };

  Shard& shard(Key key) { return shards_[slot_of(key.high, shards_.size())]; }

  std::mutex lending_;
  std::vector<std::unique_ptr<Traps>> idle_traps_;
  std::vector<Shard> shards_;
  std::size_t most_buckets_ = 1;  // This limit applies to each shard.
};

}  // namespace cluewise
