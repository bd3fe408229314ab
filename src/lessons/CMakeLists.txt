trivium_add_library(
    SOURCES
        built_in.cpp built_in.h
        class_task.cpp class_task.h
        editor.cpp editor.h
        fields.cpp fields.h
        lesson.cpp lesson.h
        lesson_file.cpp lesson_file.h
        library.cpp library.h
        run.cpp run.h
        setup.cpp setup.h
        worksheet_setup.cpp worksheet_setup.h
    USES gobang/rules gobang/teaching gobang/tournament hanoi kaprekar support
    QT Core)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS "${resources}/lessons/*.lesson")
qt_add_resources(trivium_lessons lessons PREFIX / BASE "${resources}" FILES ${lessons})
