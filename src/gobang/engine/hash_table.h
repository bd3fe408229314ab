#pragma once

#include "gobang/engine/cell.h"
#include "gobang/engine/score.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <memory>
#include <span>

namespace engine {

/// The transposition table, which saves searching a position twice. Threads share it without locks:
/// a slot stores its key XOR its entry, so a slot that two threads wrote at once matches no
/// position.
class HashTable
{
public:
    enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

    struct Entry
    {
        std::int16_t score = 0;
        std::int16_t staticEval = 0;
        std::int16_t move = noCell;
        std::uint8_t depth = 0;
        Bound bound : 2 = Bound::None;
        std::uint8_t age : 6 = 0;

        /// Tells whether the bound shows on which side of `threshold` the true score lies.
        bool decides(Score threshold) const
        {
            return bound == Bound::Exact
                   || bound == (score >= threshold ? Bound::Lower : Bound::Upper);
        }
    };

    /// The memory comes from calloc, so the system commits each page only when it is first used.
    explicit HashTable(std::size_t bytes)
    {
        const std::size_t count = std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1));
        std::size_t room = (count + 1) * sizeof(Bucket);
        m_memory.reset(std::calloc(room, 1));
        void *first = m_memory.get();
        if (!first)
            throw std::bad_alloc();
        std::align(alignof(Bucket), count * sizeof(Bucket), first, room);
        m_buckets = {static_cast<Bucket *>(first), count};
    }

    /// Ages the stored entries, so that they are replaced first. It must not be called during a
    /// search.
    void startSearch() { m_age = (m_age + 1) % 64; }

    void prefetch(std::uint64_t key) const { __builtin_prefetch(&m_buckets[indexOf(key)]); }

    std::optional<Entry> probe(std::uint64_t key) const
    {
        for (const Slot &slot : m_buckets[indexOf(key)].places) {
            const std::uint64_t bits = slot.bits.load(std::memory_order_relaxed);
            if ((slot.check.load(std::memory_order_relaxed) ^ bits) == key)
                return std::bit_cast<Entry>(bits);
        }
        return std::nullopt;
    }

    void store(std::uint64_t key, Entry entry)
    {
        Slot *victim = nullptr;
        int leastWorth = INT16_MAX;
        for (Slot &slot : m_buckets[indexOf(key)].places) {
            const std::uint64_t bits = slot.bits.load(std::memory_order_relaxed);
            const auto old = std::bit_cast<Entry>(bits);
            if ((slot.check.load(std::memory_order_relaxed) ^ bits) == key) {
                if (old.age == m_age && old.depth > entry.depth + replacementMargin
                    && entry.bound != Bound::Exact && !isDecided(entry.score))
                    return;
                entry.move = entry.move == noCell ? old.move : entry.move;
                victim = &slot;
                break;
            }
            if (const int worth = old.depth + (old.age == m_age ? 256 : 0); worth < leastWorth) {
                leastWorth = worth;
                victim = &slot;
            }
        }
        entry.age = m_age & 63;
        const auto bits = std::bit_cast<std::uint64_t>(entry);
        victim->bits.store(bits, std::memory_order_relaxed);
        victim->check.store(key ^ bits, std::memory_order_relaxed);
    }

private:
    /// A new bound does not replace an entry for the same position that is deeper by more than
    /// this.
    static constexpr int replacementMargin = 8;

    struct Slot
    {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> bits;
    };
    struct alignas(64) Bucket
    {
        std::array<Slot, 4> places;
    };

    std::size_t indexOf(std::uint64_t key) const { return key & (m_buckets.size() - 1); }

    std::unique_ptr<void, void (*)(void *)> m_memory{nullptr, std::free};
    std::span<Bucket> m_buckets;
    unsigned m_age = 0;
};

} // namespace engine
