trivium_add_library(
    SOURCES
        call_stack_view.cpp call_stack_view.h
        call_tree_view.cpp call_tree_view.h
        compare_lanes.cpp compare_lanes.h
        compare_model.cpp compare_model.h
        discover_model.cpp discover_model.h
        discover_view.cpp discover_view.h
        discover_words.cpp discover_words.h
        fill_function_model.cpp fill_function_model.h
        fill_function_view.cpp fill_function_view.h
        flowchart_view.cpp flowchart_view.h
        hanoi_code_view.cpp hanoi_code_view.h
        hanoi_tab.cpp hanoi_tab.h
        hanoi_words.cpp hanoi_words.h
        lanes.cpp lanes.h
        listing.cpp listing.h
        move_list.cpp move_list.h
        output_lines.cpp output_lines.h
        output_list.cpp output_list.h
        output_model.cpp output_model.h
        output_view.cpp output_view.h
        play_model.cpp play_model.h
        play_view.cpp play_view.h
        position_map.cpp position_map.h
        puzzle_tower.cpp puzzle_tower.h
        race_lanes.cpp race_lanes.h
        race_model.cpp race_model.h
        recursion_model.cpp recursion_model.h
        recursion_view.cpp recursion_view.h
        stage_cards.cpp stage_cards.h
        timeline.cpp timeline.h
        tower_layout.cpp tower_layout.h
        tower_parts.cpp tower_parts.h
        tower_view.cpp tower_view.h
        watch_model.cpp watch_model.h
        watch_view.cpp watch_view.h
    FORMS discover_view.ui fill_function_view.ui output_view.ui play_view.ui recursion_view.ui
          watch_view.ui
    USES gui/code gui/common hanoi judge support
    QT Widgets)
