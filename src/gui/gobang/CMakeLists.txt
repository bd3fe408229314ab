trivium_add_library(
    SOURCES
        analysis_panel.cpp analysis_panel.h
        board_painter.cpp board_painter.h
        board_stage.cpp board_stage.h
        board_tools.cpp board_tools.h
        board_view.cpp board_view.h
        candidate_button.cpp candidate_button.h
        chance_chart.cpp chance_chart.h
        coach_words.cpp coach_words.h
        collection_dialog.cpp collection_dialog.h
        collection_table.cpp collection_table.h
        diagram.cpp diagram.h
        diagram_dialog.cpp diagram_dialog.h
        encoding_dialog.cpp encoding_dialog.h
        explorer_panel.cpp explorer_panel.h
        game_card.cpp game_card.h
        game_chooser.cpp game_chooser.h
        game_info_dialog.cpp game_info_dialog.h
        gobang_tab.cpp gobang_tab.h
        gobang_view.cpp gobang_view.h
        gobang_words.cpp gobang_words.h
        hint_words.cpp hint_words.h
        learn_view.cpp learn_view.h
        line_model.cpp line_model.h
        loading_dialog.cpp loading_dialog.h
        lobby.cpp lobby.h
        local_view.cpp local_view.h
        mark_painter.cpp mark_painter.h
        match_view.cpp match_view.h
        moves_panel.cpp moves_panel.h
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
        study_scene.cpp study_scene.h
        study_view.cpp study_view.h
        study_words.cpp study_words.h
        table_card.cpp table_card.h
        table_search.cpp table_search.h
        terms_dialog.cpp terms_dialog.h
        variation_tree.cpp variation_tree.h
    FORMS
        analysis_panel.ui board_tools.ui collection_dialog.ui diagram_dialog.ui explorer_panel.ui
        game_chooser.ui game_info_dialog.ui learn_view.ui lobby.ui local_view.ui moves_panel.ui
        network_view.ui review_panel.ui study_view.ui terms_dialog.ui
    USES gobang/engine gobang/gomocup gobang/lan gobang/play gobang/records gobang/rules
         gobang/teaching gui/common support web
    QT Widgets Svg)
