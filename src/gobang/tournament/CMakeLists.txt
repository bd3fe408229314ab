trivium_add_library(
    SOURCES
        tally.cpp tally.h
    USES gobang/rules)
