trivium_add_library(
    SOURCES
        api.cpp api.h
        guess_delay.h
        http.cpp http.h
        page.cpp page.h
        request_parser.cpp request_parser.h
        server.cpp server.h
    USES gobang/lan support
    QT Core Network)

# Only Beast's headers are used, and only by one source, which no batch has to wait for.
find_path(BOOST_INCLUDE_DIR boost/beast/http/parser.hpp PATHS /usr/include
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(boost "${BOOST_INCLUDE_DIR}")
if(boost STREQUAL "/usr/include")
    # MinGW and conda-forge's compiler must not see the C library's headers beside it.
    set(boost "${CMAKE_CURRENT_BINARY_DIR}/boost_alone")
    file(MAKE_DIRECTORY "${boost}")
    file(CREATE_LINK /usr/include/boost "${boost}/boost" SYMBOLIC)
endif()
target_include_directories(trivium_web SYSTEM PRIVATE "${boost}")
set_source_files_properties(request_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB page CONFIGURE_DEPENDS "${resources}/web/*.*")
qt_add_resources(trivium_web page PREFIX / BASE "${resources}" FILES ${page})

set(art trivium art/draw art/faces/owl art/lessons/black-hole art/lessons/stones art/lessons/tower
    art/stone-black art/stone-white art/trophy)
list(TRANSFORM art PREPEND "${resources}/")
list(TRANSFORM art APPEND .svg)
qt_add_resources(trivium_web page_art PREFIX /web BASE "${resources}" FILES ${art})
