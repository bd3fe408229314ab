#pragma once

#include "gobang/play/study.h"

#include <QAbstractListModel>

namespace gui {

/// The moves of the line under study, with marks for variations, comments and impossible moves.
class LineModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit LineModel(const play::Study &study) : m_study(study) {}

    /// To be called after each change of the study.
    void reload();
    play::Study::Node nodeAt(int row) const { return m_rows[row].node; }
    QModelIndex indexOf(play::Study::Node node) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Row
    {
        play::Study::Node node{};
        int moveNumber = 0;
        bool isImpossible = false;

        bool operator==(const Row &) const = default;
    };

    QString textOf(const Row &row) const;

    const play::Study &m_study;
    std::vector<Row> m_rows;
};

} // namespace gui
