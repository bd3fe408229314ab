trivium_add_library(
    SOURCES
        blanks.cpp blanks.h
        blanks_view.cpp blanks_view.h
        choice_row.cpp choice_row.h
        code_editor.cpp code_editor.h
        code_words.cpp code_words.h
        coding_view.cpp coding_view.h
        consent.cpp consent.h
        draft.cpp draft.h
        examples_view.cpp examples_view.h
        homework_model.cpp homework_model.h
        homework_view.cpp homework_view.h
        python_trace_view.cpp python_trace_view.h
        result_words.cpp result_words.h
        row_list.cpp row_list.h
        syntax_colours.cpp syntax_colours.h
        workbench.cpp workbench.h
        write_view.cpp write_view.h
    FORMS examples_view.ui homework_view.ui python_trace_view.ui write_view.ui
    USES gui/common hanoi judge support
    QT Widgets)
