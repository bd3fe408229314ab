set(id org.trivium.Trivium)
set(data "${CMAKE_INSTALL_DATADIR}")
set(manual "${data}/doc/trivium")
set(CPACK_PACKAGE_CONTACT "The Trivium authors <authors@trivium.example>" CACHE STRING
    "Whoever answers for the package")

# Debian wants its documents compressed.
function(trivium_install_compressed file name folder)
    find_program(TRIVIUM_GZIP gzip REQUIRED)
    set(compressed "${PROJECT_BINARY_DIR}/package/${name}.gz")
    execute_process(COMMAND "${TRIVIUM_GZIP}" -9n INPUT_FILE "${file}" OUTPUT_FILE "${compressed}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    install(FILES "${compressed}" DESTINATION "${folder}")
endfunction()

install(TARGETS ${programs})
install(FILES "${resources}/linux/${id}.desktop" DESTINATION "${data}/applications")
install(FILES "${resources}/linux/${id}.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES "${resources}/linux/${id}.xml" DESTINATION "${data}/mime/packages")
install(FILES "${resources}/trivium.svg" DESTINATION "${data}/icons/hicolor/scalable/apps"
        RENAME ${id}.svg)
install(FILES README.md DESTINATION "${manual}")
install(FILES LICENSE DESTINATION "${manual}" RENAME copyright)
# That library is linked in. Boost's licence asks for no notice in a program.
install(FILES /usr/share/doc/libqrcodegencpp-dev/copyright DESTINATION "${manual}"
        RENAME copyright.qrcodegen OPTIONAL)
install(DIRECTORY docs DESTINATION "${manual}")

# Debian also wants a changelog, and a date in it; that of the licence changes with no build.
file(TIMESTAMP "${PROJECT_SOURCE_DIR}/LICENSE" date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(CONFIGURE OUTPUT package/changelog CONTENT
"trivium (${PROJECT_VERSION}) stable; urgency=medium

  * Trivium ${PROJECT_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
trivium_install_compressed("${PROJECT_BINARY_DIR}/package/changelog" changelog "${manual}")
foreach(program IN LISTS programs)
    trivium_install_compressed("${resources}/linux/trivium.1" ${program}.1
                               "${CMAKE_INSTALL_MANDIR}/man1")
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Tower of Hanoi, digit black hole and Gobang for the classroom")
set(CPACK_PACKAGE_DESCRIPTION
"Three classics, made for a projector and a clicker, in English and Chinese:
an animated Tower of Hanoi that explains recursion, Kaprekar's numbers 495
and 6174, and five in a row at one computer, against the computer or over a
local network.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# The linked libraries are found by dpkg-shlibdeps. What is loaded at run time has to be named.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libpulse0 holds libpulse-simple, which plays the sounds; it pulls in no sound server.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
       qt6-qpa-plugins qt6-translations-l10n libpulse0
       fonts-inter fonts-jetbrains-mono fonts-noto-cjk)
# fcitx 5's plugin serves fcitx 4 too, and unlike that of fcitx 4 it pulls in no input method.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fcitx5-frontend-qt6, hicolor-icon-theme, shared-mime-info")
# The Code view runs students' programs with these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, g++ | clang")
