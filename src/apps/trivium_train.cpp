#include "gobang/training/commands.h"

#include <vector>

int main(int argc, char *argv[])
{
    return training::run(std::vector<std::string>(argv + 1, argv + argc));
}
