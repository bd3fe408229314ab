#pragma once

#include "judge/move_reader.h"

#include <QAbstractListModel>

namespace gui {

/// The lines of a program's output as rows, with the present move and the illegal one marked. It
/// copies no line, so a million cost little.
class OutputLines : public QAbstractListModel
{
    Q_OBJECT

public:
    /// A row gives its kind under Qt::UserRole.
    enum Kind : std::uint8_t { PassedOver, Move, Present, Illegal };

    /// `places` must last until the next call.
    void setText(const QString &text, const std::vector<judge::Printout::Place> &places);
    /// Lines count from 1, and 0 marks none.
    void mark(int presentLine, int illegalLine);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QString m_text;
    /// Where each line starts, and last where one more would.
    std::vector<qsizetype> m_starts{0};
    std::span<const judge::Printout::Place> m_places;
    int m_presentLine = 0;
    int m_illegalLine = 0;
};

} // namespace gui
