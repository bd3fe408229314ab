trivium_add_library(
    SOURCES
        action.h
        board.h
        clocks.cpp clocks.h
        game.cpp game.h
        game_tree.cpp game_tree.h
        match.cpp match.h
        match_state.cpp match_state.h
        names.h
        point.cpp point.h
        rules.cpp rules.h
        sleep_watch.h
        tally.cpp tally.h
        threats.cpp threats.h)
