#include "gobang/engine/weights.h"

#include <bit>
#include <cstring>

namespace engine {

static_assert(std::endian::native == std::endian::little && std::is_trivially_copyable_v<Weights>);

/// The build generates these functions from the weights files in resources/.
std::span<const unsigned char> builtInWeightBytes();
std::span<const unsigned char> ladderWeightBytes();

namespace {

template <int inputs, int outputs>
void groupByPairsOfInputs(Weights::Layer<inputs, outputs> &layer)
{
    const auto rows = layer.weights;
    for (int output = 0; output < outputs; ++output) {
        for (int input = 0; input < inputs; ++input)
            layer.weights[(input / 2 * outputs + output) * 2 + input % 2] =
                rows[output * inputs + input];
    }
}

} // namespace

const Weights &Weights::builtIn()
{
    static const std::unique_ptr<Weights> weights = fromBytes(builtInWeightBytes());
    assert(weights);
    return *weights;
}

const Weights &Weights::ladder()
{
    static const std::unique_ptr<Weights> weights = fromBytes(ladderWeightBytes());
    assert(weights);
    return *weights;
}

std::unique_ptr<Weights> Weights::fromBytes(std::span<const unsigned char> bytes)
{
    if (bytes.size() != sizeof(Weights))
        return nullptr;
    auto weights = std::make_unique<Weights>();
    std::memcpy(static_cast<void *>(weights.get()), bytes.data(), bytes.size());
    for (Head &head : weights->heads) {
        groupByPairsOfInputs(head.first);
        groupByPairsOfInputs(head.second);
        groupByPairsOfInputs(head.policy);
    }
    return weights->version == currentVersion ? std::move(weights) : nullptr;
}

} // namespace engine
