trivium_add_library(
    SOURCES
        file_writing.cpp file_writing.h
        settings.cpp settings.h
    QT Core)
