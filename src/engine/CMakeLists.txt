trivium_add_library(
    SOURCES
        bench.cpp bench.h
        engine.cpp engine.h
        hash_table.h
        patterns.cpp patterns.h
        position.cpp position.h
        search.cpp search.h
    USES gobang)
