// The trainer's line lookups and 3x3 filters, with their gradients, as a library that
// training/filtering.py loads. They skip the points that do not count and stay in the cache, which
// PyTorch cannot do on a processor.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace {

constexpr int channels = 64;
constexpr int featureScale = 64;
constexpr int maxFeature = 127;

struct alignas(64) Channels : std::array<float, channels>
{};
using Row = std::array<std::int8_t, channels>;
using Lines = std::array<std::int32_t, 4>;

struct Taps
{
    Channels centre, side, corner, bias;
};

/// This matches `Batch` in training/filtering.py. Each array runs position by position.
struct Batch
{
    int count;
    int size;
    const Lines *lines;
    const Row *table;
    const Taps *taps;
    const float *pointWeights; ///< A point whose weight is zero is skipped.
};

/// The features of one position of a batch, in a plane with a margin of zeros all round.
class Plane
{
public:
    explicit Plane(const Batch &batch)
        : m_batch(batch),
          m_taps(*batch.taps),
          m_stride(batch.size + 2),
          m_features(static_cast<std::size_t>(m_stride * m_stride)),
          m_gradients(m_features.size())
    {}

    /// Looks up the features of the points that count, and of their neighbours.
    void load(int position)
    {
        const int size = m_batch.size;
        m_counted.clear();
        m_needed.clear();
        std::vector<std::uint8_t> isNeeded(m_features.size());
        const auto forEachPlace = [&](auto visit) {
            int point = position * size * size;
            for (int row = 1; row <= size; ++row) {
                for (int column = 1; column <= size; ++column)
                    visit(Place{point++, row * m_stride + column});
            }
        };
        forEachPlace([&](Place place) {
            if (m_batch.pointWeights[place.point] == 0)
                return;
            m_counted.push_back(place);
            for (const int step : {-m_stride, 0, m_stride})
                std::fill_n(&isNeeded[place.cell + step - 1], 3, 1);
        });
        forEachPlace([&](Place place) {
            if (isNeeded[place.cell])
                m_needed.push_back(place);
        });
        for (const Place place : m_needed)
            m_features[place.cell] = featuresOf(m_batch.lines[place.point]);
    }

    /// Sums the filtered points, each times its weight.
    Channels pool() const
    {
        Channels sums{};
        for (const Place place : m_counted) {
            const float weight = m_batch.pointWeights[place.point];
            for (int channel = 0; channel < channels; ++channel)
                sums[channel] += weight * filtered(place.cell, channel);
        }
        return sums;
    }

    /// Gives each point the sum of its filtered channels, each times its weight.
    void rank(const Channels &weights, float *sums) const
    {
        for (const Place place : m_counted) {
            float sum = 0;
            for (int channel = 0; channel < channels; ++channel)
                sum += weights[channel] * filtered(place.cell, channel);
            sums[place.point] = sum;
        }
    }

    /// Adds the gradient of pool() times `weights` to the taps', and returns pool().
    Channels passBackToTaps(const Channels &weights, Taps &total)
    {
        Taps taps{};
        Channels sums{};
        for (const Place place : m_counted) {
            const float weight = m_batch.pointWeights[place.point];
            const Channels *cell = &m_features[place.cell];
            // As one loop, these two have a branch that GCC does not vectorise.
            Channels outputs;
            for (int channel = 0; channel < channels; ++channel)
                outputs[channel] = filtered(place.cell, channel);
            Channels gradients;
            for (int channel = 0; channel < channels; ++channel) {
                const float gradient = (outputs[channel] > 0 ? weight : 0) * weights[channel];
                sums[channel] += weight * outputs[channel];
                taps.centre[channel] += gradient * (*cell)[channel];
                taps.side[channel] += gradient * sides(cell, channel);
                taps.corner[channel] += gradient * corners(cell, channel);
                taps.bias[channel] += gradient;
                gradients[channel] = gradient;
            }
            m_gradients[place.cell] = gradients;
        }
        for (const auto tap : {&Taps::centre, &Taps::side, &Taps::corner, &Taps::bias})
            add(taps.*tap, total.*tap);
        return sums;
    }

    /// Goes on from passBackToTaps() to the table's rows. The filter is its own transpose.
    void passBackToTable(Channels *table)
    {
        constexpr float top = static_cast<float>(maxFeature) / featureScale;
        for (const Place place : m_needed) {
            for (const int line : m_batch.lines[place.point])
                __builtin_prefetch(&table[line]);
        }
        for (const Place place : m_needed) {
            Channels gradients;
            for (int channel = 0; channel < channels; ++channel) {
                const float feature = m_features[place.cell][channel];
                const float gradient = convolved(&m_gradients[place.cell], channel);
                gradients[channel] = feature > 0 && feature < top ? gradient : 0;
            }
            for (const int line : m_batch.lines[place.point])
                add(gradients, table[line]);
        }
        for (const Place place : m_counted)
            m_gradients[place.cell] = {};
    }

private:
    /// A point's index in the batch, and in the plane.
    struct Place
    {
        int point;
        int cell;
    };

    static void add(const Channels &part, Channels &total)
    {
        for (int channel = 0; channel < channels; ++channel)
            total[channel] += part[channel];
    }

    Channels featuresOf(const Lines &lines) const
    {
        const Row *table = m_batch.table;
        Channels features;
        for (int channel = 0; channel < channels; ++channel) {
            const auto sum =
                static_cast<std::int16_t>(table[lines[0]][channel] + table[lines[1]][channel]
                                          + table[lines[2]][channel] + table[lines[3]][channel]);
            features[channel] = static_cast<float>(std::min<std::int16_t>(
                                    std::max<std::int16_t>(sum, 0), maxFeature))
                                / featureScale;
        }
        return features;
    }

    float sides(const Channels *cell, int channel) const
    {
        return cell[-1][channel] + cell[1][channel] + cell[-m_stride][channel]
               + cell[m_stride][channel];
    }

    float corners(const Channels *cell, int channel) const
    {
        return cell[-m_stride - 1][channel] + cell[-m_stride + 1][channel]
               + cell[m_stride - 1][channel] + cell[m_stride + 1][channel];
    }

    float convolved(const Channels *cell, int channel) const
    {
        return m_taps.centre[channel] * (*cell)[channel]
               + m_taps.side[channel] * sides(cell, channel)
               + m_taps.corner[channel] * corners(cell, channel);
    }

    float filtered(int cell, int channel) const
    {
        return std::max(m_taps.bias[channel] + convolved(&m_features[cell], channel), 0.0F);
    }

    Batch m_batch;
    Taps m_taps;
    int m_stride;
    std::vector<Channels> m_features;
    std::vector<Channels> m_gradients;
    std::vector<Place> m_counted;
    std::vector<Place> m_needed;
};

} // namespace

// PyTorch aligns each array to 64 bytes.
extern "C" {

void poolPoints(const Batch *batch, Channels *sums)
{
    Plane plane(*batch);
    for (int position = 0; position < batch->count; ++position) {
        plane.load(position);
        sums[position] = plane.pool();
    }
}

void rankPoints(const Batch *batch, const Channels *channelWeights, float *sums)
{
    Plane plane(*batch);
    for (int position = 0; position < batch->count; ++position) {
        plane.load(position);
        plane.rank(channelWeights[position], sums);
    }
}

/// Gives the gradients of the sum of all filtered features, each times the weights of its point and
/// its channel.
void passBack(const Batch *batch, const Channels *channelWeights, Channels *toTable, Taps *toTaps,
              Channels *toChannelWeights)
{
    Plane plane(*batch);
    for (int position = 0; position < batch->count; ++position) {
        plane.load(position);
        toChannelWeights[position] = plane.passBackToTaps(channelWeights[position], *toTaps);
        plane.passBackToTable(toTable);
    }
}
}
