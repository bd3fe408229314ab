trivium_add_library(
    SOURCES
        beginner.cpp beginner.h
        bench.cpp bench.h
        cell.h
        coach.cpp coach.h
        engine.cpp engine.h
        evaluator.cpp evaluator.h
        hash_table.h
        kernels.cpp kernels.h
        levels.h
        network.cpp network.h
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
    USES gobang/rules)

# Without Qt there are no resources, so the weights become an array.
set(weights "${PROJECT_SOURCE_DIR}/resources/engine.weights")
set(embedder "${PROJECT_SOURCE_DIR}/cmake/embed_bytes.cmake")
add_custom_command(OUTPUT weights_autogen.cpp
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${weights}" -DOUTPUT=weights_autogen.cpp
            -DNAMESPACE=engine -DNAME=builtInWeightBytes -P "${embedder}"
    DEPENDS "${weights}" "${embedder}"
    VERBATIM)
target_sources(trivium_gobang_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/weights_autogen.cpp")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/weights_autogen.cpp" PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-overlength-strings>)

# GCC does not align Windows's stack for AVX, yet stores vectors there as if it did.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(kernels.cpp PROPERTIES
        COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()
