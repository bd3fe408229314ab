#include "kaprekar/flow.h"

#include "kaprekar/routine.h"

#include <cassert>
#include <map>

namespace kaprekar {

std::vector<FlowNode> flowToBlackHole(int width)
{
    assert(width == 3 || width == 4);
    std::map<Number, int> sources;
    for (Count value = 0; value < power(10, width); ++value) {
        if (const Number number = Number::fromValue(value, width); !number.isRepdigit())
            ++sources[stepFrom(number).difference];
    }

    const Number hole = trace(sources.begin()->first).cycle.front();
    std::vector<FlowNode> nodes{{hole, sources[hole], 0, 0}};
    for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
        for (const auto &[number, count] : sources) {
            if (number != hole && stepFrom(number).difference == nodes[parent].number)
                nodes.push_back(
                    {number, count, static_cast<int>(parent), nodes[parent].stepsLeft + 1});
        }
    }
    return nodes;
}

} // namespace kaprekar
