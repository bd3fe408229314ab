#pragma once

#include "gobang/engine/shapes.h"

#include <memory>

namespace engine {

/// A role selects a set of weights, because a shape's value depends on the rule and, under Renju,
/// on the colour.
enum class Role : std::uint8_t { Freestyle, Standard, RenjuBlack, RenjuWhite };
inline constexpr int roleCount = 4;

constexpr Role roleOf(gobang::Rule rule, gobang::Colour toMove)
{
    const bool isRenjuWhite = rule == gobang::Rule::Renju && toMove == gobang::Colour::White;
    return isRenjuWhite ? Role::RenjuWhite : static_cast<Role>(rule);
}

/// Everything that training fits. A weights file is this structure, little-endian, and the trainer
/// writes it in this order.
struct Weights
{
    static constexpr std::uint32_t currentVersion = 1;
    static constexpr int channels = 64;
    static constexpr int hidden = 32;
    /// This counts the possible half lines: up to four points before the edge, each empty, own or
    /// the opponent's.
    static constexpr int halfLineCount = 81 + 27 + 9 + 3 + 1;
    static constexpr int lineCount = halfLineCount * halfLineCount * 3;
    /// A move's prior is its log-odds times this.
    static constexpr int priorScale = 64;
    /// A classical value is a score times this.
    static constexpr int valueScale = 8;

    using Channels = std::array<std::int16_t, channels>;

    /// What a combination of shapes adds to the position's value and to the point's prior.
    struct Worth
    {
        std::int16_t value = 0;
        std::int16_t prior = 0;
    };

    /// A 3x3 filter for each channel, with the board's symmetries.
    struct Filter
    {
        Channels centre{};
        Channels side{};
        Channels corner{};
        Channels bias{};
    };

    template <int inputs, int outputs>
    struct Layer
    {
        /// A file has a row for each output. Loading regroups them: for each pair of inputs, each
        /// output's two weights.
        std::array<std::int16_t, inputs * outputs> weights{};
        std::array<std::int32_t, outputs> biases{};
    };

    struct Head
    {
        std::array<Worth, combinationCount> own{};
        std::array<Worth, combinationCount> other{};
        Layer<channels, hidden> first;
        Layer<hidden, hidden> second;
        Layer<hidden, channels> policy;
        Layer<hidden, 1> value;
        std::int32_t tempo = 0; ///< This is the classical bonus for having the move.
    };

    /// The built-in weights are unpacked on first use.
    static const Weights &builtIn();
    /// Levels 1 to 9 keep these whenever the others are trained again, as they keep `ladderTuning`.
    static const Weights &ladder();
    /// Returns null if the bytes are of another version or size.
    static std::unique_ptr<Weights> fromBytes(std::span<const unsigned char> bytes);

    const Head &head(Role role) const { return heads[static_cast<int>(role)]; }

    /// The values run from -63 to 63. A row's bytes alternate between the first and the second half
    /// of its channels.
    alignas(64) std::array<std::array<std::int8_t, channels>, lineCount> lines{};
    alignas(64) Filter valueFilter;
    Filter policyFilter;
    std::array<Head, roleCount> heads;
    std::uint32_t version = currentVersion;
};

} // namespace engine
