#pragma once

#include "engine/position.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace engine {

/// What one search has learnt about positions that it may meet again.
class HashTable
{
public:
    enum class Bound : std::uint8_t { Upper, Lower, Exact };

    struct Entry
    {
        std::uint64_t hash = 0;
        std::int16_t score = 0;
        Cell move = noCell;
        std::int8_t depth = -1;
        Bound bound = Bound::Upper;
    };

    explicit HashTable(std::size_t maxBytes)
        : m_entries(std::bit_floor(std::max<std::size_t>(1, maxBytes / sizeof(Entry))))
    {}

    const Entry *find(std::uint64_t hash) const
    {
        const Entry &entry = m_entries[indexOf(hash)];
        return entry.hash == hash ? &entry : nullptr;
    }

    void store(const Entry &entry) { m_entries[indexOf(entry.hash)] = entry; }

private:
    std::size_t indexOf(std::uint64_t hash) const { return hash & (m_entries.size() - 1); }

    std::vector<Entry> m_entries;
};

} // namespace engine
