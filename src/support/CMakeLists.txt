if(WIN32)
    set(platform windows)
else()
    set(platform unix)
endif()

trivium_add_library(
    SOURCES
        background_job.cpp background_job.h
        child_process.cpp child_process.h
        deadline_timer.h
        encoding.cpp encoding.h
        file_writing.cpp file_writing.h
        json_fields.h
        language.cpp language.h
        process_tree.h process_tree_${platform}.cpp
        rate_limit.h
        settings.cpp settings.h
        text.h
    QT Core)

# scripts/translations.sh keeps the .ts files up to date; the build only compiles them.
qt_add_lrelease(trivium_support
    TS_FILES "${PROJECT_SOURCE_DIR}/translations/trivium_en.ts"
             "${PROJECT_SOURCE_DIR}/translations/trivium_zh_CN.ts"
    QM_FILES_OUTPUT_VARIABLE catalogues
    OPTIONS -silent)
qt_add_resources(trivium_support translations
    PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})
