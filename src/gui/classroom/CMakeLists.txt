trivium_add_library(
    SOURCES
        activity_dialog.cpp activity_dialog.h
        card_painter.cpp card_painter.h
        class_notices.cpp class_notices.h
        class_session.cpp class_session.h
        class_tab.cpp class_tab.h
        class_view.cpp class_view.h
        class_words.cpp class_words.h
        earlier_classes_model.cpp earlier_classes_model.h
        earlier_classes_view.cpp earlier_classes_view.h
        hand_out_bar.cpp hand_out_bar.h
        join_panel.cpp join_panel.h
        placard.cpp placard.h
        results_table.cpp results_table.h
        wall.cpp wall.h
        wall_buttons.cpp wall_buttons.h
        wall_cards.cpp wall_cards.h
        wall_grid.cpp wall_grid.h
        wall_heading.cpp wall_heading.h
        wall_results.cpp wall_results.h
        work.cpp work.h
        work_view.cpp work_view.h
    FORMS activity_dialog.ui class_view.ui earlier_classes_view.ui work_view.ui
    USES classroom gobang/lan gobang/records gobang/rules gobang/teaching gobang/tournament
         gui/common gui/gobang gui/hanoi gui/kaprekar hanoi kaprekar lessons support web
    QT Widgets)
