add_subdirectory(hanoi)
add_subdirectory(kaprekar)
add_subdirectory(gobang)
add_subdirectory(engine)
if(TRIVIUM_QT_FREE_ONLY)
    return()
endif()

add_compile_definitions(TRIVIUM_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH QT_NO_CAST_TO_ASCII)

add_subdirectory(i18n)
add_subdirectory(gui/common)
add_subdirectory(gui/hanoi)
add_subdirectory(gui/kaprekar)
