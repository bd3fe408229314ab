trivium_add_library(
    SOURCES
        activity.cpp activity.h
        black_holes.cpp black_holes.h
        class_clock.h
        classroom.cpp classroom.h
        host.cpp host.h
        journal.cpp journal.h
        puzzle_set.cpp puzzle_set.h
        question.cpp question.h
        roster.cpp roster.h
        stones_json.cpp stones_json.h
        teacher.cpp teacher.h
        tournament.cpp tournament.h
        towers.cpp towers.h
    USES gobang/lan gobang/records gobang/rules gobang/teaching gobang/tournament hanoi kaprekar
         lessons support web
    QT Core Network)
