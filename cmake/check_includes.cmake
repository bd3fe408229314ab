# Fails if one of FILES includes a project header from outside the ALLOWED folders. All folders
# share one include root, so the compiler alone would let a stray include pass.
cmake_minimum_required(VERSION 3.22)

foreach(file IN LISTS FILES)
    file(STRINGS "${file}" includes REGEX "^#include \".+/")
    foreach(include IN LISTS includes)
        string(REGEX REPLACE "^#include \"(.+)/.*" "\\1" folder "${include}")
        if(NOT folder IN_LIST ALLOWED)
            message(FATAL_ERROR "${file}: ${include} reaches into ${folder}, which is not in USES")
        endif()
    endforeach()
endforeach()
