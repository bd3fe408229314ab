trivium_add_library(
    SOURCES
        class_command.cpp
        commands.cpp commands.h
        gobang_commands.cpp
        hanoi_commands.cpp
        host_command.cpp
        invocation.cpp invocation.h
        judge_commands.cpp
        kaprekar_commands.cpp
        lesson_commands.cpp
        match_command.cpp
        match_log.cpp match_log.h
        points.cpp points.h
        teaching_commands.cpp
    USES classroom gobang/engine gobang/gomocup gobang/lan gobang/play gobang/records
         gobang/rules gobang/teaching gobang/tournament hanoi judge kaprekar lessons support
    QT Core Network)
