#pragma once

#include "gobang/records/budget.h"
#include "gobang/records/record.h"

#include <variant>

namespace records {

/// Holds at least one game, or the reason why there is none.
using ReadResult = std::variant<std::vector<Record>, ReadError>;

/// Detects the format from the content. The extension only helps to read a faulty POS file.
/// An encoding, if one is named, is the only one tried.
ReadResult read(const QByteArray &bytes, const QString &extension = {},
                const QByteArray &encoding = {}, const ReadWatch &watch = {});
ReadResult readFile(const QString &path, const QByteArray &encoding = {},
                    const ReadWatch &watch = {});

enum class Format : std::uint8_t { Sgf, Psq, MoveText };

/// Chooses the format by the extension: sgf, psq or txt.
std::optional<Format> writableFormatOf(const QString &path);

QByteArray write(const Record &record, Format format);
/// Writes a list of moves if that reads back as the same game under the same rule, and otherwise
/// SGF.
QByteArray writeShortest(const Record &record);

/// Lists the parts of a record that a format cannot hold.
class Losses
{
    Q_DECLARE_TR_FUNCTIONS(records::Losses)

public:
    Losses(const Record &record, Format format);

    bool any() const { return !m_names.empty(); }
    /// Returns the list in the user's language.
    QString text() const;

private:
    std::vector<const char *> m_names;
};

} // namespace records
