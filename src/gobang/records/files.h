#pragma once

#include "gobang/records/read_error.h"
#include "gobang/records/record.h"

#include <variant>

namespace records {

/// At least one game, or why there is none.
using ReadResult = std::variant<std::vector<Record>, ReadError>;

/// Tells the format from the content. The extension only helps to read a POS file with faults.
ReadResult read(const QByteArray &bytes, const QString &extension = {});
ReadResult readFile(const QString &path);

enum class Format : std::uint8_t { Sgf, Psq, MoveText };

/// By the extension: sgf, psq or txt.
std::optional<Format> writableFormatOf(const QString &path);

QByteArray write(const Record &record, Format format);
/// A list of moves if that reads back as the same game under the same rule, and otherwise SGF.
QByteArray writeShortest(const Record &record);

/// What the record has and the format cannot hold.
class Losses
{
    Q_DECLARE_TR_FUNCTIONS(records::Losses)

public:
    Losses(const Record &record, Format format);

    bool any() const { return !m_names.empty(); }
    /// A list, in the user's language.
    QString text() const;

private:
    std::vector<const char *> m_names;
};

} // namespace records
