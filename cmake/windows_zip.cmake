# One folder that runs from anywhere. scripts/build_windows.sh builds the Qt that goes into it.
install(TARGETS ${programs} RUNTIME DESTINATION .)
install(FILES "${resources}/windows/qt.conf" "${resources}/windows/README.txt" DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME Trivium.txt)
install(DIRECTORY docs DESTINATION .)

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Network Qt6::Svg Qt6::Widgets
        RUNTIME DESTINATION .)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION plugins/platforms)
install(FILES $<TARGET_FILE:Qt6::QJpegPlugin> DESTINATION plugins/imageformats)
install(FILES "${QT6_INSTALL_PREFIX}/translations/qtbase_zh_CN.qm" DESTINATION translations)
install(DIRECTORY "${QT6_INSTALL_PREFIX}/licences" DESTINATION .)
foreach(library IN ITEMS libgcc_s_seh-1 libstdc++-6 libwinpthread-1)
    install(FILES "${QT6_INSTALL_PREFIX}/bin/${library}.dll" DESTINATION .)
endforeach()

set(CPACK_GENERATOR ZIP)
