#pragma once

#include "gobang/lan/protocol.h"

#include <QByteArray>

namespace lan {

/// Cuts a stream into lines, however it was split on the way.
class LineBuffer
{
public:
    void append(const QByteArray &bytes) { m_bytes += bytes; }
    qsizetype size() const { return m_bytes.size(); }

    /// Whether the next line, complete or not, is past the limit.
    bool isOverlong() const
    {
        const qsizetype end = m_bytes.indexOf('\n');
        return (end < 0 ? m_bytes.size() : end) > maxLineBytes;
    }

    std::optional<QByteArray> takeLine()
    {
        const qsizetype end = m_bytes.indexOf('\n');
        if (end < 0 || end > maxLineBytes)
            return std::nullopt;
        QByteArray line = m_bytes.left(end);
        m_bytes.remove(0, end + 1);
        return line;
    }

private:
    QByteArray m_bytes;
};

} // namespace lan
