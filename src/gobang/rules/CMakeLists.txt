trivium_add_library(
    SOURCES
        action.h
        board.h
        clocks.cpp clocks.h
        game.cpp game.h
        game_tree.cpp game_tree.h
        match.cpp match.h
        match_state.cpp match_state.h
        named_opening.cpp named_opening.h
        names.h
        opening_rule.cpp opening_rule.h
        point.cpp point.h
        rules.cpp rules.h
        setups.h
        sleep_watch.h
        symmetry.h
        threats.cpp threats.h
        yamaguchi.cpp yamaguchi.h)
