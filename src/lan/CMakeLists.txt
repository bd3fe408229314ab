trivium_add_library(
    SOURCES
        addresses.cpp addresses.h
        client.cpp client.h
        deadline_timer.h
        discovery.cpp discovery.h
        guest_session.cpp guest_session.h
        host_session.cpp host_session.h
        line_buffer.h
        messages.cpp messages.h
        protocol.h
        pulse.h
        server.cpp server.h
        state_json.cpp state_json.h
    USES gobang
    QT Core Network)
