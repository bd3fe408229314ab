#include "gobang/training/first_weights.h"

using namespace engine;

namespace training {

std::unique_ptr<Weights> firstWeights()
{
    constexpr std::array<int, shapeCount> worths{0, 1, 2, 4, 9, 11, 13, 12, 24, 28, 26, 60, 90, 0};
    auto weights = std::make_unique<Weights>();
    for (Weights::Head &head : weights->heads) {
        int index = 0;
        forEachCombination([&](const std::array<Shape, 4> &shapes) {
            int sum = 0;
            for (const Shape shape : shapes)
                sum += worths[static_cast<int>(shape)];
            // The sum is squared, because shapes that cross are worth more together than apart.
            const int value = sum * sum / 10;
            head.own[index] = {static_cast<std::int16_t>(value * 5 / 4),
                               static_cast<std::int16_t>(sum * 7)};
            head.other[index++] = {static_cast<std::int16_t>(-value),
                                   static_cast<std::int16_t>(sum * 5)};
        });
    }
    return weights;
}

} // namespace training
