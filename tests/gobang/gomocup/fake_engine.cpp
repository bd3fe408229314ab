// A Gomocup engine that misbehaves as its first argument says. It writes its process id, and that
// of any child, to the file named by the second.

#include <fstream>
#include <iostream>
#include <string>
#include <thread>

#include <unistd.h>

namespace {

int answerTurns()
{
    int column = 0;
    std::cout << "0,0" << std::endl;
    for (std::string line; std::getline(std::cin, line) && line != "BOARD";) {
        if (line.starts_with("TURN"))
            std::cout << ++column << ",0" << std::endl;
    }
    return 1;
}

/// It moves only where it is told to, and notes that it was asked to end.
int suggest(const char *log)
{
    std::cout << "SUGGEST 3,4" << std::endl;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.starts_with("PLAY "))
            std::cout << line.substr(5) << std::endl;
        if (line == "END")
            return std::ofstream(log, std::ios::app) << "ended\n" ? 0 : 1;
    }
    return 1;
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc != 3)
        return 2;
    const std::string fault = argv[1];
#ifdef _WIN32
    const bool isChild = false;
#else
    const bool isChild = fault == "hang" && fork() == 0;
#endif
    std::ofstream(argv[2], std::ios::app) << getpid() << '\n';

    for (std::string line; !isChild && std::getline(std::cin, line) && line != "DONE";) {
        if (line.starts_with("START"))
            std::cout << (fault == "refuse" ? "ERROR too large" : "Welcome!\r\nOK") << std::endl;
    }
    if (fault == "one-board")
        return answerTurns();
    if (fault == "suggest")
        return suggest(argv[2]);
    if (fault == "crash")
        return 1;
    if (fault == "illegal")
        std::cout << "7,7" << std::endl;
    if (fault == "chatty")
        std::cout << "MESSAGE 1,2\rDEBUG x\r 0, 14\r" << std::flush;
    if (fault == "flood") {
        while (std::cout << "MESSAGE thinking")
            continue;
    }
    std::this_thread::sleep_for(std::chrono::hours(1));
}
