trivium_add_library(
    SOURCES
        black_hole_sheet.cpp black_hole_sheet.h
        hanoi_sheet.cpp hanoi_sheet.h
        worksheet.cpp worksheet.h
        worksheet_model.cpp worksheet_model.h
        worksheet_preview.cpp worksheet_preview.h
        worksheet_view.cpp worksheet_view.h
    FORMS worksheet_view.ui
    USES gui/common hanoi kaprekar lessons support
    QT Widgets)
