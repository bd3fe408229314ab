trivium_add_library(
    SOURCES
        analysis.cpp analysis.h
        beginner.cpp beginner.h
        bench.cpp bench.h
        cell.h
        correction_history.h
        engine.cpp engine.h
        evaluator.cpp evaluator.h
        forced_win.cpp forced_win.h
        hash_table.h
        kernels.cpp kernels.h
        levels.h
        network.cpp network.h
        opening_scores.h
        openings.cpp openings.h
        player.cpp player.h
        position.cpp position.h
        score.h
        search.cpp search.h
        search_limits.h
        shapes.cpp shapes.h
        solver.cpp solver.h
        tactics.cpp tactics.h
        tuning.h
        vcf_solver.cpp vcf_solver.h
        vct_solver.cpp vct_solver.h
        weights.cpp weights.h
        yamaguchi_choices.cpp yamaguchi_choices.h
    USES gobang/rules)

trivium_embed(trivium_gobang_engine engine.weights engine builtInWeightBytes)
trivium_embed(trivium_gobang_engine ladder.weights engine ladderWeightBytes)

# GCC does not align Windows's stack for AVX, yet stores vectors there as if it did.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(kernels.cpp PROPERTIES
        COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()
