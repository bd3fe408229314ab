// The census by width and thread count, beside a plain version of the same method.

#include "benchmarks/measure.h"
#include "kaprekar/census.h"
#include "kaprekar/class_sizes.h"

#include <thread>
#include <unordered_map>
#include <utility>

using namespace kaprekar;

namespace {

/// One thread, a hash map of classes, and each next class found by subtracting and sorting. It
/// borrows the tuned count of a class's numbers, so it flatters the plain way.
class PlainCensus
{
public:
    explicit PlainCensus(int width) : m_width(width)
    {
        std::vector<int> differences;
        enumerate(differences, 9, ClassSizes(ClassSpace(width, 10)));
    }

    std::size_t longestWay()
    {
        std::vector<Count> histogram;
        for (auto &entry : m_classes) {
            const std::size_t steps = stepsOf(entry.first);
            histogram.resize(std::max(histogram.size(), steps + 1));
            histogram[steps] += entry.second.size;
        }
        return histogram.size();
    }

private:
    struct Class
    {
        Count size = 0;
        std::uint64_t next = 0;
        int steps = -1;
        bool isVisited = false;
    };

    static std::uint64_t keyOf(const std::vector<int> &differences)
    {
        std::uint64_t key = 0;
        for (const int difference : differences)
            key = key * 10 + difference;
        return key;
    }

    std::uint64_t nextOf(const std::vector<int> &differences) const
    {
        std::vector<int> digits(m_width);
        std::ranges::copy(differences, digits.begin());
        std::ranges::transform(differences, digits.rbegin(), std::negate{});
        for (int place = m_width - 1; place > 0; --place) {
            digits[place - 1] -= digits[place] < 0 ? 1 : 0;
            digits[place] = (digits[place] + 10) % 10;
        }
        std::ranges::sort(digits);
        std::vector<int> next(differences.size());
        std::transform(digits.rbegin(), digits.rbegin() + m_width / 2, digits.begin(), next.begin(),
                       std::minus{});
        return keyOf(next);
    }

    void enumerate(std::vector<int> &differences, int difference, const ClassSizes &sizes)
    {
        const int filled = static_cast<int>(differences.size());
        if (difference == 0) {
            differences.resize(m_width / 2);
            m_classes[keyOf(differences)] = {sizes.size(), nextOf(differences)};
        }
        for (int pairs = 0; difference > 0 && filled + pairs <= m_width / 2; ++pairs) {
            differences.resize(filled + pairs, difference);
            enumerate(differences, difference - 1,
                      pairs == 0 ? sizes : sizes.with(difference, pairs));
        }
        differences.resize(filled);
    }

    int stepsOf(std::uint64_t key)
    {
        Class &entry = m_classes.at(key);
        if (entry.steps < 0 && std::exchange(entry.isVisited, true)) {
            for (Class *member = &entry; member->steps < 0; member = &m_classes.at(member->next))
                member->steps = 0;
        }
        if (entry.steps < 0) {
            const int after = stepsOf(entry.next);
            entry.steps = entry.steps < 0 ? after + 1 : entry.steps;
        }
        return entry.steps;
    }

    int m_width;
    std::unordered_map<std::uint64_t, Class> m_classes;
};

} // namespace

int main()
{
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    for (const Question question : {Question{12}, {20}, {26}, {30}, {16, 16}, {23, 16}}) {
        const std::string name =
            std::to_string(question.width) + " digits, base " + std::to_string(question.base);
        std::size_t bars = 0;
        for (int threads = 1; threads <= cores; threads *= 2) {
            benchmark::measure(name + ", threads: " + std::to_string(threads), 7,
                               [&] { bars = takeCensus(question, {threads})->histogram.size(); });
        }
        if (question.base == 10) {
            benchmark::measure(name + ", plain", 3, [&] {
                if (PlainCensus(question.width).longestWay() + 1 != bars)
                    std::puts("The two methods disagree.");
            });
        }
    }
}
