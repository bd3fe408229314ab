#include "gobang/engine/bench.h"
#include "gobang/gomocup/brain.h"

#include <iostream>

namespace {

int printBench()
{
    const auto started = std::chrono::steady_clock::now();
    const std::uint64_t nodes = engine::bench();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;
    std::cout << "nodes " << nodes << "\nnodes/second "
              << static_cast<std::uint64_t>(static_cast<double>(nodes) / elapsed.count()) << '\n';
    return 0;
}

} // namespace

int main(int argc, char *argv[])
{
    const std::string_view argument = argc == 2 ? argv[1] : "";
    if (argument == "bench")
        return printBench();
    if (argument == "--version") {
        std::cout << "pbrain-trivium " TRIVIUM_VERSION "\n";
        return 0;
    }
    if (argc > 1) {
        const bool isAsked = argument == "--help";
        (isAsked ? std::cout : std::cerr) << "usage: pbrain-trivium [bench | --help | --version]\n";
        return isAsked ? 0 : 2;
    }

    // Reading must not flush the output, which the thinking thread may be writing.
    std::cin.tie(nullptr);
    gomocup::Brain brain(
        [](const QByteArray &reply) { std::cout << reply.constData() << std::endl; });
    constexpr qsizetype longestLine = 4096;
    QByteArray line;
    for (char byte = 0; std::cin.get(byte);) {
        if (byte != '\n' && byte != '\r')
            line.append(&byte, line.size() < longestLine ? 1 : 0);
        else if (!brain.handle(std::exchange(line, {})))
            return 0;
    }
    brain.handle(line);
    return 0;
}
