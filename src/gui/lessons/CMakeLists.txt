trivium_add_library(
    SOURCES
        built_in_lessons.cpp built_in_lessons.h
        lesson.h
        lesson_guide.cpp lesson_guide.h
    USES gui/common hanoi kaprekar
    QT Widgets)
