trivium_add_library(
    SOURCES
        algebra_view.cpp algebra_view.h
        card_table.cpp card_table.h
        cells.cpp cells.h
        census_model.cpp census_model.h
        census_tables.cpp census_tables.h
        census_view.cpp census_view.h
        fill_program_model.cpp fill_program_model.h
        fill_program_view.cpp fill_program_view.h
        flow_view.cpp flow_view.h
        hand_cards.cpp hand_cards.h
        hand_model.cpp hand_model.h
        journey_view.cpp journey_view.h
        kaprekar_code_view.cpp kaprekar_code_view.h
        kaprekar_tab.cpp kaprekar_tab.h
        kaprekar_words.cpp kaprekar_words.h
        keypad.cpp keypad.h
        program_view.cpp program_view.h
        space.cpp space.h
        step_model.cpp step_model.h
        subtraction_view.cpp subtraction_view.h
        trace_model.cpp trace_model.h
        trace_view.cpp trace_view.h
        wall_model.cpp wall_model.h
        why_model.cpp why_model.h
        why_view.cpp why_view.h
    FORMS census_view.ui fill_program_view.ui trace_view.ui why_view.ui
    USES gui/code gui/common judge kaprekar support
    QT Widgets)
