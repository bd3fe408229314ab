trivium_add_library(
    SOURCES
        addresses.cpp addresses.h
        client.cpp client.h
        discovery.cpp discovery.h
        guest_session.cpp guest_session.h
        heartbeat.h
        host_session.cpp host_session.h
        line_buffer.h
        messages.cpp messages.h
        protocol.h
        server.cpp server.h
        table_state.cpp table_state.h
    USES gobang/records gobang/rules support
    QT Core Network)
