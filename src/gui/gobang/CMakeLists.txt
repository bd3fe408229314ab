trivium_add_library(
    SOURCES
        analysis_panel.cpp analysis_panel.h
        board_painter.cpp board_painter.h
        board_stage.cpp board_stage.h
        board_view.cpp board_view.h
        chance_chart.cpp chance_chart.h
        coach_words.cpp coach_words.h
        encoding_dialog.cpp encoding_dialog.h
        game_card.cpp game_card.h
        game_chooser.cpp game_chooser.h
        gobang_tab.cpp gobang_tab.h
        gobang_view.cpp gobang_view.h
        gobang_words.cpp gobang_words.h
        hint_words.cpp hint_words.h
        learn_view.cpp learn_view.h
        line_model.cpp line_model.h
        lobby.cpp lobby.h
        local_view.cpp local_view.h
        match_view.cpp match_view.h
        network_view.cpp network_view.h
        network_words.cpp network_words.h
        opening_guide.cpp opening_guide.h
        opponent_picker.cpp opponent_picker.h
        player_card.cpp player_card.h
        profile_button.cpp profile_button.h
        refusal_report.cpp refusal_report.h
        review_panel.cpp review_panel.h
        stage_picker.cpp stage_picker.h
        status_card.cpp status_card.h
        storage_warnings.cpp storage_warnings.h
        study_view.cpp study_view.h
        table_card.cpp table_card.h
        terms_dialog.cpp terms_dialog.h
    FORMS
        analysis_panel.ui game_chooser.ui learn_view.ui lobby.ui local_view.ui network_view.ui
        review_panel.ui study_view.ui terms_dialog.ui
    USES gobang/engine gobang/gomocup gobang/lan gobang/play gobang/records gobang/rules
         gobang/teaching gui/common support web
    QT Widgets)
