trivium_add_library(
    SOURCES
        launch_options.cpp launch_options.h
        main_window.cpp main_window.h
        settings.cpp settings.h
        settings_dialog.cpp settings_dialog.h
    FORMS main_window.ui settings_dialog.ui
    USES i18n lan records gui/common gui/gobang gui/hanoi gui/kaprekar
    QT Widgets)
