trivium_add_library(
    SOURCES
        archive.cpp archive.h
        autosave.cpp autosave.h
        files.cpp files.h
        formats.h
        game_lock.h
        game_summary.cpp game_summary.h
        match_json.cpp match_json.h
        move_text.cpp
        pos.cpp
        psq.cpp
        read_error.cpp read_error.h
        record.cpp record.h
        renlib.cpp
        saving.cpp saving.h
        sgf_reader.cpp
        sgf_writer.cpp
        trash.cpp trash.h
    USES gobang/rules support
    QT Core)
