// A CacheView is one search's access to the cache. It keeps estimates apart from proofs.
//
// A search of limited width plays a narrower game, in which a large set allows only its `width`
// most promising guesses. The costs that it finds belong to real strategies, but its lower bounds
// prove nothing about the real game.
//
// The types keep the two apart. Only a view can make a key or write to the cache, and it puts its
// width into every key. A search holds a view and never the cache, and a view can be made narrower
// but not exhaustive. So a narrow search can read a proof, but has no way to write one for a set
// in which it skipped a guess.
#pragma once

#include <algorithm>

#include "search/cache.hpp"

namespace cluewise {

// The width is the number of guesses that a search tries in a large set.
using Width = std::uint16_t;
constexpr Width kAllGuesses = 0;

class CacheKey {
 public:
  bool operator==(const CacheKey& other) const { return key_ == other.key_; }
  struct Hash {
    std::size_t operator()(const CacheKey& key) const { return Key::Hash()(key.key_); }
  };

 private:
  friend class CacheView;
  explicit CacheKey(Key key) : key_(key) {}

  Key key_;
};

class CacheView {
 public:
  CacheView(Cache& cache, Width width) : cache_(&cache), width_(width) {}

  [[nodiscard]] Width width() const { return width_; }
  [[nodiscard]] bool is_exhaustive() const { return width_ == kAllGuesses; }
  // Even a narrow search tries every guess in a small set, and in all of its subsets.
  [[nodiscard]] Width width_at(const Node& node) const {
    return node.size > kMostAlwaysExhaustive ? width_ : kAllGuesses;
  }
  [[nodiscard]] CacheView narrowed_by(int factor) const {
    return {*cache_, static_cast<Width>(std::max(1, width_ / factor))};
  }

  [[nodiscard]] CacheKey key(const Node& node) const { return key(node, node.table->legal()); }
  // This is the key that the node would have in a table of other legal guesses.
  [[nodiscard]] CacheKey key(const Node& node, Key legal) const {
    return CacheKey(key_of(node, width_at(node), legal));
  }
  void store(CacheKey key, const Bound& bound, Index set_size) const {
    cache_->store(key.key_, bound, set_size);
  }
  // These return a bound of 0 if nothing is known.
  [[nodiscard]] Bound find(CacheKey key) const { return cache_->find(key.key_); }
  [[nodiscard]] Bound find(const Node& node) const { return find(key(node)); }
  [[nodiscard]] Bound find_proven(const Node& node) const {
    return cache_->find(key_of(node, kAllGuesses, node.table->legal()));
  }
  // A trap is proven, whatever the width of the search that finds it.
  [[nodiscard]] std::shared_ptr<Traps> borrow_traps(const Game& game) const {
    return cache_->borrow_traps(game);
  }

 private:
  static constexpr Index kMostAlwaysExhaustive = 8;

  static Key key_of(const Node& node, Width width, Key legal) {
    // A useful guess shrinks the set, so turns beyond its size change nothing.
    const Index turns = std::min(static_cast<Index>(node.turns), node.size);
    // The fields are packed into 64 bits without overlap, whatever the size of size_t.
    static_assert(sizeof(Index) == 4 && sizeof(Width) == 2);
    const std::uint64_t terms = (std::uint64_t{width} << 33U) | (std::uint64_t{turns} << 1U) |
                                static_cast<std::uint64_t>(node.objective);
    Key key = random_key(KeyKind::terms, terms);
    key += legal;
    for (Index i = 0; i < node.size; ++i) key += node.table->key(node.rows[i]);
    return key;
  }

  Cache* cache_;
  Width width_;
};

}  // namespace cluewise
