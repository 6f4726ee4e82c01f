#include "search/cache.hpp"

#include <algorithm>
#include <utility>

namespace cluewise {

Cache::Cache(std::uint64_t bytes) {
  constexpr std::size_t kMostShards = 256;
  const std::uint64_t buckets = std::min<std::uint64_t>(bytes, SIZE_MAX) / sizeof(Bucket);
  std::size_t shards = 1;
  while (shards < kMostShards && shards * 2 * 16 <= buckets) shards *= 2;
  while (shards * most_buckets_ * 2 <= buckets) most_buckets_ *= 2;
  shards_ = std::vector<Shard>(shards);
  for (Shard& shard : shards_) shard.buckets.resize(1);
}

Bound Cache::find(Key key) {
  Shard& home = shard(key);
  const std::scoped_lock guard(home.lock);
  for (const Entry& entry : home.bucket(key).entries) {
    if (entry.key == key) return {entry.value, entry.guess, entry.known};
  }
  return {};
}

void Cache::store(Key key, const Bound& bound, Index set_size) {
  Shard& home = shard(key);
  const std::scoped_lock guard(home.lock);
  // A shard grows when a quarter of its entries are used, so that few buckets overflow.
  if (home.used >= home.buckets.size() && home.buckets.size() < most_buckets_) home.grow();
  auto& entries = home.bucket(key).entries;
  Entry* slot = entries.data();
  Bound merged;
  for (Entry& entry : entries) {
    if (entry.key == key) {
      slot = &entry;
      merged = {entry.value, entry.guess, entry.known};
      break;
    }
    if (entry.set_size < slot->set_size) slot = &entry;
  }
  merged.merge(bound);
  home.used += slot->set_size == 0 ? 1 : 0;
  const auto size = static_cast<std::uint16_t>(std::min<Index>(set_size, UINT16_MAX));
  *slot = {key, merged.value, merged.guess, size, merged.known};
}

std::shared_ptr<Traps> Cache::borrow_traps(const Game& game) {
  std::unique_ptr<Traps> traps;
  if (const std::scoped_lock guard(lending_); !idle_traps_.empty()) {
    traps = std::move(idle_traps_.back());
    idle_traps_.pop_back();
  }
  if (!traps) traps = Traps::of(game);
  if (!traps) return nullptr;
  return {traps.release(), [this](Traps* returned) {
            const std::scoped_lock guard(lending_);
            idle_traps_.emplace_back(returned);
          }};
}

void Cache::Shard::grow() {
  const std::vector<Bucket> old = std::exchange(buckets, std::vector<Bucket>(buckets.size() * 2));
  for (const Bucket& old_bucket : old) {
    for (const Entry& entry : old_bucket.entries) {
      if (entry.set_size == 0) continue;
      // A new bucket takes entries from one old bucket only, so it has room.
      Entry* slot = bucket(entry.key).entries.data();
      while (slot->set_size != 0) ++slot;
      *slot = entry;
    }
  }
}

std::size_t Cache::bytes() {
  std::size_t total = 0;
  for (Shard& shard : shards_) {
    const std::scoped_lock guard(shard.lock);
    total += shard.buckets.size() * sizeof(Bucket);
  }
  return total;
}

}  // namespace cluewise
