trivium_add_library(
    SOURCES
        habits.cpp habits.h
        homework.cpp homework.h
        judging.cpp judging.h
        limited_run.cpp limited_run.h
        line_moves.cpp line_moves.h
        listings.cpp listings.h
        move_reader.cpp move_reader.h
        number_columns.cpp number_columns.h
        program.cpp program.h
        python_trace.cpp python_trace.h
        slips.cpp slips.h
        source.cpp source.h
        tasks.cpp tasks.h
        text_file.cpp text_file.h
        tokens.cpp tokens.h
        toolchain.cpp toolchain.h
        words.cpp words.h
    USES hanoi kaprekar support
    QT Core)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB programs CONFIGURE_DEPENDS "${resources}/programs/*.*")
qt_add_resources(trivium_judge programs PREFIX / BASE "${resources}" FILES ${programs})
