find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_AUTOMOC ON)
include_directories("${CMAKE_CURRENT_SOURCE_DIR}")
add_compile_definitions(TRIVIUM_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

# trivium_add_tests(<folder> NAMES <name>... LINK <target>...) builds each <folder>/<name>_test.cpp.
function(trivium_add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "NAMES;LINK")
    foreach(name IN LISTS arg_NAMES)
        string(REPLACE "/" "_" target "test_${folder}_${name}")
        add_executable(${target} ${folder}/${name}_test.cpp)
        target_link_libraries(${target} PRIVATE Qt6::Test ${arg_LINK})
        add_test(NAME ${folder}/${name} COMMAND ${target})
        set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

trivium_add_tests(hanoi NAMES solvers recursion LINK trivium_hanoi)
trivium_add_tests(kaprekar NAMES routine census LINK trivium_kaprekar)
if(TRIVIUM_QT_FREE_ONLY)
    return()
endif()
