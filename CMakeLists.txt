cmake_minimum_required(VERSION 3.22)
project(Trivium VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and offer the benchmarks" ON)
option(TRIVIUM_WERROR "Treat compiler warnings in src/ as errors" OFF)
option(TRIVIUM_UNITY "Compile each library in batches of sources" ON)
option(TRIVIUM_FUZZ "Link the fuzzers with libFuzzer" OFF)
option(TRIVIUM_QT_FREE_ONLY "Build only the libraries that use no Qt, and their tests" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MINGW)
    # The usual 2 MB is a quarter of what the searches have elsewhere.
    add_link_options(LINKER:--stack,8388608)
endif()

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Network LinguistTools)

include(cmake/targets.cmake)
add_subdirectory(src)
if(NOT TRIVIUM_QT_FREE_ONLY)
    include(cmake/packaging.cmake)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
