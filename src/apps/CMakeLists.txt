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

# The trainer loads it on the computer that builds it, so it may use all that this one's processor has.
add_library(trivium-filters MODULE EXCLUDE_FROM_ALL trivium_filters.cpp)
set_target_properties(trivium-filters PROPERTIES
    PREFIX "" SUFFIX .so LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_compile_options(trivium-filters PRIVATE
    -march=native -fassociative-math -ffinite-math-only -fno-signed-zeros -fno-trapping-math)
add_dependencies(trivium-train trivium-filters)

foreach(program IN ITEMS trivium trivium-cli pbrain-trivium trivium-train trivium-filters)
    trivium_set_warnings(${program})
endforeach()
