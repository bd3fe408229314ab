trivium_add_library(
    SOURCES
        archive_model.cpp archive_model.h
        auto_saver.cpp auto_saver.h
        blunder_watch.cpp blunder_watch.h
        browser_guests.cpp browser_guests.h
        coach.cpp coach.h
        computer_player.cpp computer_player.h
        course.cpp course.h
        edit_history.h
        exercise.cpp exercise.h
        explorer.cpp explorer.h
        file_loader.cpp file_loader.h
        game_list_model.cpp game_list_model.h
        game_review.cpp game_review.h
        game_search.cpp game_search.h
        guest_table.cpp guest_table.h
        host_table.cpp host_table.h
        interrupted_games.cpp interrupted_games.h
        ladder.h
        ladder_keeper.cpp ladder_keeper.h
        learning.cpp learning.h
        level_adviser.h
        live_game.cpp live_game.h
        lobby_model.cpp lobby_model.h
        local_game.cpp local_game.h
        local_table.cpp local_table.h
        network_game.cpp network_game.h
        network_play.cpp network_play.h
        peer_allowance.h
        position_analysis.cpp position_analysis.h
        preferences.cpp preferences.h
        profile.cpp profile.h
        progress.cpp progress.h
        puzzle_progress.cpp puzzle_progress.h
        study.cpp study.h
        study_coach.cpp study_coach.h
        study_file.cpp study_file.h
        table.cpp table.h
        variation_layout.cpp variation_layout.h
    USES gobang/engine gobang/gomocup gobang/lan gobang/records gobang/rules gobang/teaching
         support web
    QT Core Network)
