trivium_add_library(
    SOURCES
        arguments.h
        calibration.cpp calibration.h
        commands.cpp commands.h
        first_weights.cpp first_weights.h
        games.cpp games.h
        puzzle_finder.cpp puzzle_finder.h
        samples.cpp samples.h
        self_play.cpp self_play.h
        tuner.cpp tuner.h
    USES gobang/engine gobang/rules gobang/teaching gobang/tournament)
