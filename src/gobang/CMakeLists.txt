trivium_add_library(
    SOURCES
        board.h
        game.cpp game.h
        match.cpp match.h
        point.cpp point.h
        renju.cpp renju.h
        rules.cpp rules.h)
