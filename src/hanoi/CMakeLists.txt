trivium_add_library(
    SOURCES
        position.cpp position.h
        puzzle.cpp puzzle.h
        recursion.cpp recursion.h
        rule.cpp rule.h
        setups.h
        shortest_path.cpp shortest_path.h
        solution.cpp solution.h)
