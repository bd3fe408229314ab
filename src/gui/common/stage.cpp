#include "gui/common/stage.h"

#include <QResizeEvent>
#include <QShortcut>

namespace gui {

Stage::Stage(QWidget *parent, Banner::Shape shape)
    : QWidget(parent), m_banner(new Banner(this, shape))
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    policy.setHorizontalStretch(78);
    setSizePolicy(policy);
    setAccessibleName(tr("Stage"));
    // The shortcut is the banner's, since a button forgets its own whenever its text is set.
    new QShortcut(Qt::CTRL | Qt::Key_Return, m_banner, m_banner, [this] { messages().choose(0); });
    m_banner->installEventFilter(this);
    connect(m_banner, &Banner::textChanged, this, &Stage::showWords);
}

Stage &Stage::of(const QWidget &view)
{
    const QList<Stage *> stages = view.findChildren<Stage *>();
    const auto shown = std::ranges::find_if(
        stages, [&view](const Stage *stage) { return stage->isVisibleTo(&view); });
    return shown != stages.end() ? **shown : *stages.first();
}

void Stage::setCaption(const QString &caption)
{
    if (std::exchange(m_caption, caption) != caption)
        describe();
}

void Stage::putOnPage(bool showsCaption)
{
    m_isOnPage = true;
    m_showsCaption = showsCaption;
    showWords();
}

void Stage::setDetails(const QStringList &lines)
{
    if (std::exchange(m_details, lines) != lines)
        describe();
}

bool Stage::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_banner && event->type() == QEvent::HideToParent)
        showWords();
    return false;
}

void Stage::changeEvent(QEvent *event)
{
    // The call is queued, so that the banner's buttons have the new style by then.
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &Stage::rescale, Qt::QueuedConnection);
    else if (event->type() == QEvent::LanguageChange)
        setAccessibleName(tr("Stage"));
    QWidget::changeEvent(event);
}

void Stage::resizeEvent(QResizeEvent *event)
{
    // Qt sends this for new contents margins too.
    if (event->size() != event->oldSize())
        rescale();
}

void Stage::rescale()
{
    arrange();
    emit rescaled();
}

void Stage::describe()
{
    setAccessibleDescription((QStringList(m_caption) + m_details).join('\n').trimmed());
    showWords();
}

} // namespace gui
