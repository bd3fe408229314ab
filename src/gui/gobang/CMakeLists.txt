trivium_add_library(
    SOURCES
        analysis_panel.cpp analysis_panel.h
        board_painter.cpp board_painter.h
        board_stage.cpp board_stage.h
        board_view.cpp board_view.h
        chance_chart.cpp chance_chart.h
        game_card.cpp game_card.h
        game_chooser.cpp game_chooser.h
        gobang_tab.cpp gobang_tab.h
        gobang_view.cpp gobang_view.h
        gobang_words.cpp gobang_words.h
        line_model.cpp line_model.h
        lobby.cpp lobby.h
        local_view.cpp local_view.h
        match_view.cpp match_view.h
        network_view.cpp network_view.h
        network_words.cpp network_words.h
        opponent_picker.cpp opponent_picker.h
        player_card.cpp player_card.h
        review_panel.cpp review_panel.h
        status_card.cpp status_card.h
        storage_warnings.cpp storage_warnings.h
        study_view.cpp study_view.h
        table_card.cpp table_card.h
        terms_dialog.cpp terms_dialog.h
    FORMS
        analysis_panel.ui game_chooser.ui lobby.ui local_view.ui network_view.ui review_panel.ui
        study_view.ui terms_dialog.ui
    USES gobang/engine gobang/gomocup gobang/lan gobang/play gobang/records gobang/rules
         gui/common support
    QT Widgets)
