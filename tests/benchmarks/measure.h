#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

namespace benchmark {

template <typename Work>
double milliseconds(Work work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

inline void report(const std::string &name, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("%-52s median %9.3f ms   worst %9.3f ms   of %zu\n", name.c_str(),
                times[times.size() / 2], times.back(), times.size());
}

template <typename Work>
void measure(const std::string &name, int runs, Work work)
{
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return milliseconds(work); });
    report(name, times);
}

} // namespace benchmark
