#include "kaprekar/flow.h"

#include "kaprekar/routine.h"

#include <cassert>
#include <map>

namespace kaprekar {
namespace {

/// Requires numbers that include each other's successors.
std::vector<FlowNode> treeOf(std::map<Number, int> sources)
{
    const Number hole = trace(sources.begin()->first).cycle.front();
    std::multimap<Number, Number> predecessors;
    for (const auto &[number, count] : sources) {
        if (number != hole)
            predecessors.emplace(stepFrom(number).difference, number);
    }
    std::vector<FlowNode> nodes{{hole, sources[hole], 0, 0}};
    for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
        for (auto [each, end] = predecessors.equal_range(nodes[parent].number); each != end; ++each)
            nodes.push_back({each->second, sources[each->second], static_cast<int>(parent),
                             nodes[parent].stepsLeft + 1});
    }
    return nodes;
}

} // namespace

std::vector<FlowNode> flowToBlackHole(int width)
{
    assert(width == 3 || width == 4);
    std::map<Number, int> sources;
    for (Count value = 0; value < power(10, width); ++value) {
        if (const Number number = Number::fromValue(value, width); !number.isRepdigit())
            ++sources[stepFrom(number).difference];
    }
    return treeOf(sources);
}

std::vector<FlowNode> flowFrom(const std::vector<Number> &starts)
{
    std::map<Number, int> sources;
    for (const Number &start : starts) {
        for (const Number &number : trace(start).path)
            sources.emplace(number, 0);
    }
    return treeOf(sources);
}

} // namespace kaprekar
