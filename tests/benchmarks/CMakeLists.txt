# Built by the target "benchmarks" and run by hand. They print figures and assert nothing.
add_custom_target(benchmarks)

function(trivium_add_benchmark name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}_bench.cpp)
    target_link_libraries(bench_${name} PRIVATE ${ARGN})
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
    add_dependencies(benchmarks bench_${name})
endfunction()

trivium_add_benchmark(archive trivium_gui_gobang)
trivium_add_benchmark(census trivium_kaprekar)
trivium_add_benchmark(computer trivium_gobang_play)
trivium_add_benchmark(engine trivium_gobang_engine)
trivium_add_benchmark(hanoi trivium_gui_hanoi)
trivium_add_benchmark(lan trivium_gobang_play)
trivium_add_benchmark(lessons scenes)
trivium_add_benchmark(levels trivium_gobang_training)
trivium_add_benchmark(records trivium_gobang_records)
trivium_add_benchmark(stages scenes)

add_executable(watched_empty EXCLUDE_FROM_ALL empty_window.cpp first_paint.cpp)
add_executable(watched_trivium EXCLUDE_FROM_ALL
    "${PROJECT_SOURCE_DIR}/src/apps/trivium.cpp" first_paint.cpp)
target_link_libraries(watched_empty PRIVATE Qt6::Widgets)
target_link_libraries(watched_trivium PRIVATE trivium_gui_shell)
trivium_add_benchmark(start Qt6::Core)
trivium_pass_program(bench_start EMPTY_PROGRAM watched_empty)
trivium_pass_program(bench_start WATCHED_PROGRAM watched_trivium)
