# What `cmake --install` puts where, and the packages that CPack makes of it.
include(GNUInstallDirs)

set(programs trivium trivium-cli pbrain-trivium)
set(resources "${PROJECT_SOURCE_DIR}/resources")

if(WIN32)
    include("${CMAKE_CURRENT_LIST_DIR}/windows_zip.cmake")
else()
    include("${CMAKE_CURRENT_LIST_DIR}/linux_package.cmake")
endif()

set(CPACK_PACKAGE_NAME trivium)
set(CPACK_STRIP_FILES ON)
include(CPack)
