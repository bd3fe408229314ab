trivium_add_library(
    SOURCES
        bookmark.cpp bookmark.h
        countdown.cpp countdown.h
        editor_view.cpp editor_view.h
        gallery_model.cpp gallery_model.h
        gallery_view.cpp gallery_view.h
        lesson_export.cpp lesson_export.h
        lessons_tab.cpp lessons_tab.h
        notes_window.cpp notes_window.h
        page_list.cpp page_list.h
        page_preview.cpp page_preview.h
        page_progress.cpp page_progress.h
        page_renderer.cpp page_renderer.h
        page_views.cpp page_views.h
        page_widget.cpp page_widget.h
        pictures.cpp pictures.h
        plan_printer.cpp plan_printer.h
        teach_view.cpp teach_view.h
        timer_ring.cpp timer_ring.h
    FORMS editor_view.ui gallery_view.ui notes_window.ui teach_view.ui
    USES
        gobang/play gobang/records gui/classroom gui/common gui/gobang gui/hanoi gui/kaprekar
        gui/worksheets lessons support
    QT Widgets)
