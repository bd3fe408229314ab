# How the folders under src/ become targets.

function(trivium_set_warnings target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wcast-qual -Wimplicit-fallthrough
            # A table of names is a switch, which must not miss a new enumerator.
            -Werror=switch
            $<$<BOOL:${TRIVIUM_WERROR}>:-Werror>)
    endif()
endfunction()

# trivium_add_library(SOURCES <file>... [FORMS <file in ui/>...] [USES <folder>...] [QT <module>...])
#
# Makes the current folder a static library: src/gui/common becomes trivium_gui_common. USES names
# the other folders whose headers it may include; any other include fails the build.
function(trivium_add_library)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "SOURCES;FORMS;USES;QT")
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REPLACE "/" "_" target "trivium_${folder}")
    list(TRANSFORM arg_FORMS PREPEND "${PROJECT_SOURCE_DIR}/ui/")

    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/includes.checked")
    set(checker "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DALLOWED=${folder};${arg_USES}" "-DFILES=${arg_SOURCES}"
                -P "${checker}"
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        DEPENDS ${arg_SOURCES} "${checker}"
        COMMENT "Checking the includes of ${folder}"
        VERBATIM)

    add_library(${target} STATIC ${arg_SOURCES} "${stamp}")
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    trivium_set_warnings(${target})

    list(TRANSFORM arg_USES REPLACE "/" "_")
    list(TRANSFORM arg_USES PREPEND "trivium_")
    list(TRANSFORM arg_QT PREPEND "Qt6::")
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_QT} Threads::Threads)
    # Headers take longer to compile than most of our files, so a batch of files shares them.
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${TRIVIUM_UNITY} UNITY_BUILD_BATCH_SIZE 32)
    if(arg_QT)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
    endif()
    if(arg_QT AND TRIVIUM_UNITY AND NOT CMAKE_CONFIGURATION_TYPES)
        # moc's output joins a batch only if it is listed as a source.
        set(mocs "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp")
        set_source_files_properties("${mocs}" PROPERTIES GENERATED ON SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE "${mocs}")
    endif()
    if("Qt6::Widgets" IN_LIST arg_QT)
        # A window spends its time inside Qt, so optimising its own code further buys nothing.
        target_compile_options(${target} PRIVATE
            $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
    endif()
    if(arg_FORMS)
        qt_wrap_ui(form_headers ${arg_FORMS})
        set_source_files_properties(${form_headers} PROPERTIES SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE ${form_headers})
        target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    endif()
endfunction()

# trivium_embed(<target> <file in resources/> <namespace> <function>)
#
# Without Qt there are no resources, so the file becomes an array that the function returns.
function(trivium_embed target file namespace function)
    set(input "${PROJECT_SOURCE_DIR}/resources/${file}")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}_autogen.cpp")
    set(embedder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_bytes.cmake")
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}"
                -DNAMESPACE=${namespace} -DNAME=${function} -P "${embedder}"
        DEPENDS "${input}" "${embedder}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES
        COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-overlength-strings>)
endfunction()
