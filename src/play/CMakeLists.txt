trivium_add_library(
    SOURCES
        coach.cpp coach.h
        computer_player.cpp computer_player.h
        edit_history.h
        guest_table.cpp guest_table.h
        host_table.cpp host_table.h
        interrupted_games.cpp interrupted_games.h
        keeper.cpp keeper.h
        level_adviser.h
        local_table.cpp local_table.h
        network_play.cpp network_play.h
        peer_allowance.h
        study.cpp study.h
        study_file.cpp study_file.h
        table.cpp table.h
    USES engine gobang gomocup lan records
    QT Core Network)
