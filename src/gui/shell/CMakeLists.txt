trivium_add_library(
    SOURCES
        appearance.cpp appearance.h
        appearance_menu.cpp appearance_menu.h
        font_preload.cpp font_preload.h
        header.cpp header.h
        help_dialog.cpp help_dialog.h
        key_router.cpp key_router.h
        launch_options.cpp launch_options.h
        main_window.cpp main_window.h
        mute_button.cpp mute_button.h
        pen_layer.cpp pen_layer.h
        presenter.cpp presenter.h
        presenter_bar.cpp presenter_bar.h
        settings.cpp settings.h
        settings_dialog.cpp settings_dialog.h
        speaker.cpp speaker.h
        tab_area.cpp tab_area.h
        teacher_controls.cpp teacher_controls.h
        view_picker.cpp view_picker.h
    FORMS help_dialog.ui main_window.ui presenter_bar.ui settings_dialog.ui
    USES gobang/lan gobang/play gobang/records gobang/rules gui/classroom gui/common
         gui/gobang gui/hanoi gui/kaprekar gui/lessons judge lessons support
    QT Widgets)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB sounds CONFIGURE_DEPENDS "${resources}/sounds/*.wav")
qt_add_resources(trivium_gui_shell sounds
    PREFIX / BASE "${resources}" FILES ${sounds} OPTIONS --no-compress)
if(WIN32)
    target_link_libraries(trivium_gui_shell PRIVATE winmm)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The library itself is loaded when the first sound is played.
    find_path(PULSE_INCLUDE_DIR pulse/simple.h REQUIRED)
    target_include_directories(trivium_gui_shell SYSTEM PRIVATE "${PULSE_INCLUDE_DIR}")
endif()
