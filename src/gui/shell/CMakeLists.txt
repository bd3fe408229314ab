trivium_add_library(
    SOURCES
        appearance.cpp appearance.h
        appearance_menu.cpp appearance_menu.h
        help_dialog.cpp help_dialog.h
        key_router.cpp key_router.h
        launch_options.cpp launch_options.h
        main_window.cpp main_window.h
        presenter.cpp presenter.h
        presenter_bar.cpp presenter_bar.h
        settings.cpp settings.h
        settings_dialog.cpp settings_dialog.h
        tab_area.cpp tab_area.h
        teacher_controls.cpp teacher_controls.h
    FORMS help_dialog.ui main_window.ui presenter_bar.ui settings_dialog.ui
    USES gobang/lan gobang/play gobang/records gobang/rules gui/common gui/gobang
         gui/hanoi gui/kaprekar gui/lessons support
    QT Widgets)
