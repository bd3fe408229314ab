#include "gobang/engine/bench.h"

#include <sstream>

namespace engine {

std::uint64_t bench(const Engine::Options &options, const Limits &limits)
{
    using gobang::Rule;
    constexpr std::array<std::pair<Rule, const char *>, 6> openings{{
        {Rule::Freestyle, "h8 i9 j8 i8"},
        {Rule::Freestyle, "d4 e5 g4 f6 e7 g7 h8"},
        {Rule::Standard, "h8 h9 j10 i9 g9 i7"},
        {Rule::Standard, "c12 e11 d9 f9 e8"},
        {Rule::Renju, "h8 i9 f6 g8 i7 g9"},
        {Rule::Renju, "h8 h9 h6 i10 g8 i8 i7"},
    }};
    Engine engine(options);
    std::uint64_t nodes = 0;
    for (const auto &[rule, moves] : openings) {
        gobang::Game game({gobang::Board(), rule});
        std::istringstream words(moves);
        for (std::string word; words >> word;)
            game.play(gobang::parsePoint(word));
        nodes += engine.chooseMove(game.position(), limits).nodes;
    }
    return nodes;
}

} // namespace engine
