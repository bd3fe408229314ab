trivium_add_library(
    SOURCES
        banner.cpp banner.h
        bar_chart.cpp bar_chart.h
        card.cpp card.h
        card_list.cpp card_list.h
        card_stage.cpp card_stage.h
        code_view.cpp code_view.h
        confetti.cpp confetti.h
        controls.cpp controls.h
        direction.h
        file_dialogs.cpp file_dialogs.h
        focus_ring.cpp focus_ring.h
        icons.cpp icons.h
        messages.cpp messages.h
        motion.cpp motion.h
        number_box.h
        painting.cpp painting.h
        pdf.cpp pdf.h
        playback.cpp playback.h
        qr_code.cpp qr_code.h
        side_panel.cpp side_panel.h
        sounds.cpp sounds.h
        stage.cpp stage.h
        stage_table.cpp stage_table.h
        style.cpp style.h
        style_parts.cpp style_parts.h
        tab.cpp tab.h
        tab_bar.h
        table_export.cpp table_export.h
        text.cpp text.h
        text_table_model.cpp text_table_model.h
        theme.cpp theme.h
        transport_bar.cpp transport_bar.h
        view.cpp view.h
        view_setup.h
        wood.cpp wood.h
    USES support
    QT Widgets Svg)

# Debian's build serves conda-forge's compiler too, which does not look in /usr by itself.
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATHS /usr/include PATH_SUFFIXES qrcodegen REQUIRED)
find_library(QRCODEGEN_LIBRARY NAMES libqrcodegencpp.a qrcodegencpp
    PATHS "/usr/lib/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu" REQUIRED)
target_include_directories(trivium_gui_common SYSTEM PRIVATE "${QRCODEGEN_INCLUDE_DIR}")
target_link_libraries(trivium_gui_common PRIVATE "${QRCODEGEN_LIBRARY}")

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE art CONFIGURE_DEPENDS "${resources}/art/*.svg")
qt_add_resources(trivium_gui_common art
    PREFIX / BASE "${resources}" FILES ${art} "${resources}/trivium.svg")
