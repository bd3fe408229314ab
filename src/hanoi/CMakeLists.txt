trivium_add_library(
    SOURCES
        filled_function.cpp filled_function.h
        position.cpp position.h
        puzzle.cpp puzzle.h
        recursion.cpp recursion.h
        replay.cpp replay.h
        rule.cpp rule.h
        setups.h
        shortest_path.cpp shortest_path.h
        solution.cpp solution.h)
