trivium_add_library(
    SOURCES
        brain.cpp brain.h
        engine_process.cpp engine_process.h
        notation.cpp notation.h
        referee.cpp referee.h
    USES gobang/engine gobang/rules gobang/tournament support
    QT Core)
