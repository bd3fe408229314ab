trivium_add_library(
    SOURCES
        commands.cpp commands.h
        gobang_commands.cpp
        hanoi_commands.cpp
        host_command.cpp
        invocation.cpp invocation.h
        kaprekar_commands.cpp
        match_command.cpp
        minutes.cpp minutes.h
        points.cpp points.h
    USES engine gobang gomocup hanoi i18n kaprekar lan play records support
    QT Core Network)
