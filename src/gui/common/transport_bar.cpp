#include "gui/common/transport_bar.h"

#include "gui/common/icons.h"

#include <QEvent>
#include <QHBoxLayout>

namespace gui {

TransportBar::TransportBar(QWidget *parent) : QWidget(parent)
{
    (new QHBoxLayout(this))->setContentsMargins({});
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_reset = addButton("reset");
    m_back = addButton("back");
    m_play = addButton("play");
    m_forward = addButton("forward");
    m_reset->setIcon(icon(Glyph::ToStart));
    m_back->setIcon(icon(Glyph::Back));
    m_forward->setIcon(icon(Glyph::Forward));
    m_play->setProperty("role", "primary");
    reserveWidth();
}

void TransportBar::attach(Playback &playback)
{
    m_playback = &playback;
    connect(m_reset, &QPushButton::clicked, &playback, [&playback] { playback.seek(0); });
    connect(m_back, &QPushButton::clicked, &playback, &Playback::stepBack);
    connect(m_play, &QPushButton::clicked, &playback, &Playback::toggle);
    connect(m_forward, &QPushButton::clicked, &playback, &Playback::stepForward);
    connect(&playback, &Playback::moved, this, &TransportBar::showPlace);
    connect(&playback, &Playback::playingChanged, this, &TransportBar::showPlaying);
    retranslate();
    showPlace();
}

void TransportBar::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && m_playback)
        retranslate();
    else if (event->type() == QEvent::StyleChange)
        reserveWidth();
    QWidget::changeEvent(event);
}

void TransportBar::hideEvent(QHideEvent *)
{
    if (m_playback)
        m_playback->pause();
}

QPushButton *TransportBar::addButton(const char *name)
{
    auto *button = new QPushButton(this);
    button->setObjectName(name);
    layout()->addWidget(button);
    return button;
}

/// Makes room for both Play and Pause, so that the buttons stay put.
void TransportBar::reserveWidth()
{
    m_play->setMinimumWidth(theme().touchSize * 5 / 2);
}

void TransportBar::retranslate()
{
    const auto name = [](QPushButton *button, const QString &text) {
        button->setToolTip(text);
        button->setAccessibleName(text);
    };
    name(m_reset, tr("Back to the start"));
    name(m_back, tr("Step back"));
    name(m_forward, tr("Step forward"));
    showPlaying();
}

void TransportBar::showPlaying()
{
    const bool playing = m_playback->isPlaying();
    m_play->setText(playing ? tr("Pause") : tr("Play"));
    m_play->setIcon(icon(playing ? Glyph::Pause : Glyph::Play, &Theme::onAccent));
}

void TransportBar::showPlace()
{
    const auto enable = [this](QPushButton *button, bool enabled) {
        // Otherwise the focus would pass to some field, where the next key would do harm.
        if (!enabled && button->hasFocus())
            m_play->setFocus();
        button->setEnabled(enabled);
    };
    enable(m_reset, m_playback->index() > 0);
    enable(m_back, m_playback->index() > 0);
    enable(m_forward, m_playback->index() < m_playback->last());
}

} // namespace gui
