trivium_add_library(
    SOURCES
        figure.cpp figure.h
        hint.cpp hint.h
        positions.cpp positions.h
        puzzle.cpp puzzle.h
        question.cpp question.h
        review.cpp review.h
        safe_move.cpp safe_move.h
        slip.cpp slip.h
        task.h
        verdict.cpp verdict.h
    USES gobang/engine gobang/rules)

trivium_embed(trivium_gobang_teaching puzzles.tsv teaching builtInPuzzleBytes)
