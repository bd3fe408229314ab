trivium_add_library(
    SOURCES
        archive.cpp archive.h
        autosave.cpp autosave.h
        budget.h
        collection.cpp collection.h
        contest.cpp
        decoding.h
        files.cpp files.h
        formats.h
        game_info.cpp game_info.h
        game_lock.h
        game_summary.cpp game_summary.h
        links.cpp
        markup.cpp markup.h
        match_json.cpp match_json.h
        match_record.cpp match_record.h
        move_text.cpp
        playok.cpp
        pos.cpp
        psq.cpp
        read_error.cpp read_error.h
        record.cpp record.h
        renjunet.cpp
        renlib.cpp
        saving.cpp saving.h
        sgf_reader.cpp
        sgf_writer.cpp
        trash.cpp trash.h
        yixin.cpp
    USES gobang/rules support
    QT Core)
