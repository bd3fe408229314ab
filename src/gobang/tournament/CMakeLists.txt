trivium_add_library(
    SOURCES
        pairing.cpp pairing.h
        standings.cpp standings.h
        tally.cpp tally.h
    USES gobang/rules)
