trivium_add_library(
    SOURCES
        census.cpp census.h
        class_sizes.h
        class_space.cpp class_space.h
        count.cpp count.h
        exercises.cpp exercises.h
        filled_program.cpp filled_program.h
        flow.cpp flow.h
        number.cpp number.h
        program.cpp program.h
        routine.cpp routine.h
        setups.h
        slip.cpp slip.h)
