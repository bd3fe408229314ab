find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_AUTOMOC ON)
# Optimising a test takes longer than it saves. The libraries under test keep their own flags.
set(unoptimised $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O0>)
include_directories("${CMAKE_CURRENT_SOURCE_DIR}")
add_compile_definitions(TRIVIUM_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

# Qt Test's headers take longer to compile than most tests, so they are precompiled: once for the
# tests under gui/, and once for the rest. What <QTest> includes depends on the modules linked.
set(core_modules Qt6::Test Qt6::Network)
set(gui_modules ${core_modules} Qt6::Widgets)
set(core_headers <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QProcess> <QSettings>
    <QSignalSpy> <QTcpServer> <QTcpSocket> <QTemporaryDir> <QTest> <QTimer> <QUdpSocket>
    <random> <span> <thread>)
set(gui_headers ${core_headers} <QComboBox> <QFileDialog> <QLabel> <QListView> <QMainWindow>
    <QMenu> <QPainter> <QPushButton> <QSpinBox> <QTabBar>)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(kind IN ITEMS core gui)
    add_library(${kind}_test_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
    set_target_properties(${kind}_test_headers PROPERTIES AUTOMOC OFF)
    target_link_libraries(${kind}_test_headers PRIVATE ${${kind}_modules} Threads::Threads)
    target_compile_options(${kind}_test_headers PRIVATE ${unoptimised})
    target_precompile_headers(${kind}_test_headers PRIVATE ${${kind}_headers})
endforeach()

function(trivium_use_test_headers target kind)
    target_link_libraries(${target} PUBLIC ${${kind}_modules})
    target_compile_options(${target} PRIVATE ${unoptimised})
    target_precompile_headers(${target} REUSE_FROM ${kind}_test_headers)
    # A test includes its own moc output, so this file is empty and needs no headers.
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp"
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()

function(trivium_run_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1")
endfunction()

# trivium_add_tests(<folder> NAMES <name>... LINK <target>...) builds each <folder>/<name>_test.cpp.
# With ROWS <function>:<tag>..., each of those rows runs in a process of its own, and nothing else runs.
function(trivium_add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "NAMES;LINK;ROWS")
    set(kind core)
    if(folder MATCHES "^gui/")
        set(kind gui)
    endif()
    foreach(name IN LISTS arg_NAMES)
        string(REPLACE "/" "_" target "test_${folder}_${name}")
        add_executable(${target} ${folder}/${name}_test.cpp)
        target_link_libraries(${target} PRIVATE ${arg_LINK})
        trivium_use_test_headers(${target} ${kind})
        if(NOT arg_ROWS)
            trivium_run_test(${folder}/${name} ${target})
        endif()
        foreach(row IN LISTS arg_ROWS)
            trivium_run_test(${folder}/${name}/${row} ${target} ${row})
        endforeach()
    endforeach()
endfunction()

# Tells a test where a program is, through a macro.
function(trivium_pass_program test macro program)
    target_compile_definitions(${test} PRIVATE ${macro}="$<TARGET_FILE:${program}>")
    add_dependencies(${test} ${program})
endfunction()

trivium_add_tests(hanoi NAMES solvers recursion filled LINK trivium_hanoi)
trivium_add_tests(kaprekar NAMES routine census filled LINK trivium_kaprekar)
trivium_add_tests(gobang/rules NAMES rules match named_opening LINK trivium_gobang_rules)
trivium_add_tests(gobang/engine NAMES position engine solver analysis LINK trivium_gobang_engine)
trivium_add_tests(gobang/teaching NAMES hint review puzzles LINK trivium_gobang_teaching)
trivium_add_tests(gobang/tournament NAMES pairing LINK trivium_gobang_tournament)
if(TRIVIUM_QT_FREE_ONLY)
    return()
endif()

trivium_add_tests(support NAMES background_job writing LINK trivium_support)
add_executable(unruly_child judge/unruly_child.cpp)
target_link_libraries(unruly_child PRIVATE Qt6::Core)
trivium_add_tests(judge NAMES reader judging limits trace LINK trivium_judge)
trivium_pass_program(test_judge_limits UNRULY_CHILD unruly_child)
trivium_add_tests(lessons NAMES file editor run LINK trivium_lessons)
trivium_add_tests(gobang/records NAMES files downloads collection saving LINK trivium_gobang_records)
trivium_add_tests(gobang/lan NAMES session simulation sockets LINK trivium_gobang_lan)
target_sources(test_gobang_lan_simulation PRIVATE gobang/lan/simulation.cpp)
trivium_add_tests(gobang/play NAMES play study network local_game network_game game_list learning progress
    LINK trivium_gobang_play)

trivium_add_tests(gobang/play NAMES browser_guests LINK trivium_gobang_play)
trivium_add_tests(web NAMES server LINK trivium_web)
trivium_add_tests(classroom NAMES activities api journal LINK trivium_classroom)

add_executable(fake_engine gobang/gomocup/fake_engine.cpp)
trivium_add_tests(gobang/gomocup NAMES protocol referee LINK trivium_gobang_gomocup)
foreach(test IN ITEMS test_gobang_gomocup_protocol test_gobang_gomocup_referee)
    trivium_pass_program(${test} FAKE_ENGINE fake_engine)
    trivium_pass_program(${test} PBRAIN_PROGRAM pbrain-trivium)
endforeach()
trivium_add_tests(cli NAMES commands class LINK trivium_support Qt6::Network)
trivium_add_tests(cli NAMES judge LINK trivium_judge)
trivium_pass_program(test_cli_class CLI_PROGRAM trivium-cli)
trivium_pass_program(test_cli_judge CLI_PROGRAM trivium-cli)
trivium_pass_program(test_cli_commands CLI_PROGRAM trivium-cli)
trivium_pass_program(test_cli_commands GUI_PROGRAM trivium)
trivium_pass_program(test_cli_commands PBRAIN_PROGRAM pbrain-trivium)

if(CMAKE_HOST_UNIX AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME scripts/packages COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/packages_test.sh")
    set_tests_properties(scripts/packages PROPERTIES SKIP_RETURN_CODE 77)
    add_executable(obliging_host web/obliging_host.cpp)
    target_link_libraries(obliging_host PRIVATE trivium_gobang_play)
    add_test(NAME web/page COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/web/page.test.js")
    set_tests_properties(web/page PROPERTIES ENVIRONMENT
        "TRIVIUM_CLI=$<TARGET_FILE:trivium-cli>;TRIVIUM_HOST=$<TARGET_FILE:obliging_host>")
endif()

# Training is not in the default build, so its test builds it. It is skipped without PyTorch.
find_program(TRIVIUM_PYTHON python3 HINTS /usr/bin)
if(TRIVIUM_PYTHON AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME gobang/training/build
        COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target trivium-train)
    add_test(NAME gobang/training/chain
        COMMAND "${TRIVIUM_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/gobang/training/chain_test.py")
    set_tests_properties(gobang/training/build PROPERTIES FIXTURES_SETUP trainer RUN_SERIAL ON)
    set_tests_properties(gobang/training/chain PROPERTIES
        FIXTURES_REQUIRED trainer
        SKIP_RETURN_CODE 77
        ENVIRONMENT "TRIVIUM_TRAIN=$<TARGET_FILE:trivium-train>;PYTHONPATH=${PROJECT_SOURCE_DIR}")
endif()

trivium_add_tests(gui/hanoi NAMES models LINK trivium_gui_hanoi)
trivium_add_tests(gui/kaprekar NAMES models LINK trivium_gui_kaprekar)
trivium_add_tests(gui/code NAMES draft editor LINK trivium_gui_code)
trivium_add_tests(gui/code NAMES views LINK trivium_gui_shell)
trivium_add_tests(gui/classroom NAMES class LINK trivium_gui_shell)
trivium_add_tests(gui/worksheets NAMES sheets LINK trivium_gui_shell)
trivium_add_tests(gui/lessons NAMES setups teaching editing LINK trivium_gui_shell)
trivium_add_tests(gui/hanoi NAMES views activities LINK trivium_gui_shell)
trivium_add_tests(gui/kaprekar NAMES views activities LINK trivium_gui_shell)
trivium_add_tests(gui/gobang NAMES table study storage network coach learn LINK trivium_gui_shell)
trivium_add_tests(gui/shell NAMES window presenting keys sounds LINK trivium_gui_shell)
trivium_add_tests(gui/common NAMES messages theme LINK trivium_gui_common)
trivium_add_tests(gui/common NAMES art LINK trivium_gui_gobang)

add_library(scenes STATIC gui/look/scenes.cpp gui/look/class_scenes.cpp gui/look/code_scenes.cpp
    gui/look/study_scenes.cpp gui/look/inspection.cpp gui/look/painted_text.cpp)
target_link_libraries(scenes PUBLIC trivium_gui_shell)
trivium_use_test_headers(scenes gui)
trivium_add_tests(gui/look NAMES look lessons LINK scenes)
# Qt 6.4's watchdog can miss the end of a row, and would then time all the screens as one.
set(screens 1024x768-en 1366x768-en 1920x1080-en 1920x1080@2-en 1024x768-zoomed
    1024x768-zh_CN 1366x768-zh_CN 1920x1080-zh_CN 1920x1080@2-zh_CN 1920x1080-zoomed)
list(TRANSFORM screens PREPEND everySceneIsSound:)
trivium_add_tests(gui/look NAMES screens ROWS ${screens} LINK scenes)

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
