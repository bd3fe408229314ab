#include "gui/gobang/storage_warnings.h"

#include "gui/common/file_dialogs.h"
#include "gui/common/theme.h"
#include "gui/gobang/gobang_words.h"
#include "support/settings.h"

#include <QEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

#include <span>

using records::Autosave;

namespace gui {
namespace {

constexpr auto acknowledgedKey = "gobang/unreadableGames";

} // namespace

StorageWarnings::StorageWarnings(const play::Progress &progress, QWidget *parent)
    : QWidget(parent), m_progress(progress), m_warning(new Banner(this)), m_notice(new Banner(this))
{
    m_warning->setObjectName("warning");
    m_notice->setObjectName("notice");
    auto *column = new QVBoxLayout(this);
    for (Banner *banner : {m_warning, m_notice}) {
        column->addWidget(banner);
        banner->installEventFilter(this);
    }
    // A file that is left alone would otherwise be named again at every start.
    connect(&messages(), &Messages::noticeAcknowledged, this,
            [this] { support::storeSetting(acknowledgedKey, m_reportedFiles); });
    m_reportedFiles = support::setting(acknowledgedKey).toStringList();
    connect(&progress, &play::Progress::statusChanged, this, &StorageWarnings::refresh);
    refresh();
    fit();
}

void StorageWarnings::watch(Autosave &autosave)
{
    m_autosaves << &autosave;
    connect(&autosave, &Autosave::statusChanged, this, &StorageWarnings::refresh);
    refresh();
}

bool StorageWarnings::mayQuit(const std::function<void()> &quit)
{
    for (Autosave *autosave : autosaves())
        autosave->flush();
    const support::WriteError cause = failure();
    if (!cause)
        return true;
    if (findChild<QMessageBox *>())
        return false;

    auto *box = new QMessageBox(QMessageBox::Warning, tr("Not saved"),
                                tr("Your game is not saved: %1").arg(*cause) + "\n\n"
                                    + tr("If you quit now, the unsaved moves are lost."),
                                QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton *save = box->addButton(tr("Save as…"), QMessageBox::AcceptRole);
    const QPushButton *discard = box->addButton(tr("Quit anyway"), QMessageBox::DestructiveRole);
    box->setDefaultButton(save);
    connect(box, &QMessageBox::finished, this, [=, this] {
        if (box->clickedButton() == save)
            saveElsewhere(quit);
        else if (box->clickedButton() == discard)
            QMetaObject::invokeMethod(this, quit, Qt::QueuedConnection);
    });
    box->open();
    return false;
}

void StorageWarnings::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        fit();
    QWidget::changeEvent(event);
}

bool StorageWarnings::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        fit();
    return false;
}

QList<Autosave *> StorageWarnings::autosaves() const
{
    QList<Autosave *> living(m_autosaves.begin(), m_autosaves.end());
    living.removeAll(nullptr);
    return living;
}

support::WriteError StorageWarnings::failure() const
{
    for (const Autosave *autosave : autosaves()) {
        if (support::WriteError cause = autosave->failure())
            return cause;
    }
    return std::nullopt;
}

void StorageWarnings::refresh()
{
    reportUnreadable();
    reportDamagedProgress();
    const support::WriteError cause = failure();
    if (!cause)
        return m_warning->messages().setPrompt(progressWarning());
    // News of a rescue would contradict a warning that has come back.
    if (const Message *notice = messages().shown();
        notice && notice->tone == Tone::Success && m_warning->isHidden())
        messages().moveOn();
    m_warning->messages().setPrompt(Prompt{
        *cause,
        {Tone::Warning,
         [cause] { return tr("Your game is not saved: %1. Trivium keeps trying.").arg(*cause); },
         {{[] { return tr("Save as…"); }, [this] { saveElsewhere([] {}); }}}}});
}

std::optional<Prompt> StorageWarnings::progressWarning() const
{
    const support::WriteError cause = m_progress.failure();
    if (!cause)
        return std::nullopt;
    return Prompt{
        "progress " + *cause,
        {Tone::Warning, [cause] { return tr("Your progress is not saved: %1.").arg(*cause); }}};
}

void StorageWarnings::reportDamagedProgress()
{
    const QString name = m_progress.setAsideAs();
    if (std::exchange(m_reportedProgress, name) == name)
        return;
    messages().notify(Tone::Problem, [name] {
        return tr("The file with the learners’ progress was damaged. It is kept as %1, and a new "
                  "one is started.")
            .arg(name);
    });
}

void StorageWarnings::reportUnreadable()
{
    std::vector<Autosave::Unreadable> files;
    bool hasNews = false;
    for (const Autosave *autosave : autosaves()) {
        for (const Autosave::Unreadable &file : autosave->unreadable()) {
            if (support::setting(acknowledgedKey).toStringList().contains(file.path))
                continue;
            files.push_back(file);
            if (!m_reportedFiles.contains(file.path)) {
                m_reportedFiles << file.path;
                hasNews = true;
            }
        }
    }
    if (!hasNews)
        return;
    messages().notify(Tone::Problem, [files] {
        constexpr std::size_t mostNamed = 3;
        QStringList lines;
        for (const Autosave::Unreadable &file :
             std::span(files).first(std::min(files.size(), mostNamed))) {
            lines << tr("The stored game %1 cannot be opened, and is left as it is: %2")
                         .arg(QFileInfo(file.path).fileName(),
                              file.error ? file.error->message()
                                         : tr("it is damaged, or from a later Trivium"));
        }
        if (files.size() > mostNamed)
            lines << tr("Your games lists the others.");
        return lines.join('\n');
    });
}

/// Every unsaved game goes into one file.
void StorageWarnings::saveElsewhere(const std::function<void()> &saved)
{
    chooseFileToSave(this, GobangWords::fileName(), {GobangWords::sgfFilter()},
                     [this, saved](const QString &path) {
                         std::vector<records::Record> games;
                         for (Autosave *autosave : autosaves())
                             std::ranges::move(autosave->unsavedGames(), std::back_inserter(games));
                         const support::WriteError error =
                             games.empty() ? std::nullopt
                                           : records::addGames(path, std::move(games));
                         if (error || failure())
                             reportSaving(messages(), path, error);
                         if (error)
                             return;
                         for (Autosave *autosave : autosaves())
                             autosave->markAllRescued();
                         QMetaObject::invokeMethod(this, saved, Qt::QueuedConnection);
                     });
}

void StorageWarnings::fit()
{
    const int gap = theme().gap;
    layout()->setContentsMargins(gap, gap, gap, 0);
    for (Banner *banner : {m_warning, m_notice})
        banner->setTextSize(std::max(theme().bodySize, theme().leastStageSize));
    setVisible(!m_warning->isHidden() || !m_notice->isHidden());
}

} // namespace gui
