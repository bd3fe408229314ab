#pragma once

#include "gobang/play/progress.h"
#include "gobang/records/autosave.h"
#include "gui/common/banner.h"

#include <QPointer>

namespace gui {

/// A strip above the views, for what no move may hide: games and progress that cannot be saved, and
/// news of stored games. It takes no room while it has nothing to say.
class StorageWarnings : public QWidget
{
    Q_OBJECT

public:
    explicit StorageWarnings(const play::Progress &progress, QWidget *parent = nullptr);

    void watch(records::Autosave &autosave);
    /// A notice here stays through any move, until the user closes it.
    Messages &messages() const { return m_notice->messages(); }

    /// Whether every game is saved. If not, it asks the user, and calls `quit` if they agree.
    bool mayQuit(const std::function<void()> &quit);

protected:
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QList<records::Autosave *> autosaves() const;
    support::WriteError failure() const;
    void refresh();
    std::optional<Prompt> progressWarning() const;
    void reportUnreadable();
    void reportDamagedProgress();
    void saveElsewhere(const std::function<void()> &saved);
    void fit();

    const play::Progress &m_progress;
    QString m_reportedProgress;
    QList<QPointer<records::Autosave>> m_autosaves;
    Banner *m_warning;
    Banner *m_notice;
    QStringList m_reportedFiles;
};

} // namespace gui
