# The programs go to the top of the build folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(trivium WIN32 trivium.cpp)
target_link_libraries(trivium PRIVATE trivium_gui_shell)
if(WIN32)
    enable_language(RC)
    target_sources(trivium PRIVATE "${PROJECT_SOURCE_DIR}/resources/windows/trivium.rc")
endif()

add_executable(trivium-cli trivium_cli.cpp)
target_link_libraries(trivium-cli PRIVATE trivium_cli)

add_executable(pbrain-trivium pbrain_trivium.cpp)
target_link_libraries(pbrain-trivium PRIVATE trivium_gobang_gomocup)

add_executable(trivium-train EXCLUDE_FROM_ALL trivium_train.cpp)
target_link_libraries(trivium-train PRIVATE trivium_gobang_training)

foreach(program IN ITEMS trivium trivium-cli pbrain-trivium trivium-train)
    trivium_set_warnings(${program})
endforeach()
