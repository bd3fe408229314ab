trivium_add_library(SOURCES language.cpp language.h QT Core)

# scripts/translations.sh keeps the .ts files up to date; the build only compiles them.
qt_add_lrelease(trivium_i18n
    TS_FILES "${PROJECT_SOURCE_DIR}/translations/trivium_en.ts"
             "${PROJECT_SOURCE_DIR}/translations/trivium_zh_CN.ts"
    QM_FILES_OUTPUT_VARIABLE catalogues
    OPTIONS -silent)
qt_add_resources(trivium_i18n translations
    PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})
