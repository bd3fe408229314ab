#include "gui/classroom/join_panel.h"

#include "gui/classroom/class_session.h"
#include "gui/common/painting.h"
#include "gui/common/qr_code.h"
#include "web/page.h"

#include <QEvent>
#include <QPainter>
#include <QPushButton>

namespace gui {

JoinPanel::JoinPanel(QWidget *parent)
    : QWidget(parent), m_qrCode(new QrCode(this)), m_nextAddress(new QPushButton(this))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_nextAddress->setObjectName("nextAddress");
}

void JoinPanel::attach(ClassSession &session)
{
    m_session = &session;
    connect(&session, &ClassSession::changed, this, &JoinPanel::refresh);
    connect(m_nextAddress, &QPushButton::clicked, &session, &ClassSession::offerNextAddress);
    refresh();
}

void JoinPanel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().night);
    const qreal u = unit();
    const QColor quiet = theme().onNight.darker(115);
    qreal top = 2 * u;
    const auto write = [&](const QString &text, qreal size, QFont::Weight weight,
                           const QColor &ink) {
        const QFont font = stageFont(size * u, weight);
        const QRectF line(width() / 16.0, top, width() * 7 / 8.0, 1.3 * font.pixelSize());
        drawLabel(painter, line, text, font, ink, Qt::AlignLeft | Qt::AlignVCenter);
        top = line.bottom();
    };
    write(m_facts.isDoorOpen ? tr("Join the class") : tr("The door is closed"), 4.6, QFont::Bold,
          theme().onNight);
    top = m_qrCode->geometry().bottom() + 2.5 * u;
    write(tr("or open"), 3, QFont::Normal, quiet);
    write(m_facts.address, 6, QFont::Bold, theme().onNight);
    top += 1.5 * u;
    write(tr("Code"), 3, QFont::Normal, quiet);
    write(m_facts.code, 11, QFont::Bold, theme().seriesColour(2));
    top = height() - 7 * u;
    write(tr("%n here", nullptr, m_facts.here), 3.8, QFont::DemiBold, theme().onNight);
}

void JoinPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    QWidget::changeEvent(event);
}

void JoinPanel::refresh()
{
    if (!m_session || !m_session->isOpen())
        return;
    const Facts facts{m_session->address(), m_session->host().code(), m_session->hereCount(),
                      m_session->classroom().isDoorOpen()};
    m_nextAddress->setText(tr("Another address"));
    m_nextAddress->setVisible(m_session->addresses().size() > 1);
    setAccessibleName(tr("Join the class"));
    arrange();
    if (std::exchange(m_facts, facts) == facts)
        return;
    m_qrCode->setText(web::pageLink(facts.address, facts.code));
    setAccessibleDescription(facts.address + '\n' + facts.code);
    update();
}

void JoinPanel::arrange()
{
    const int side = std::min(width() * 7 / 8, qRound(42 * unit()));
    m_qrCode->setGeometry(width() / 16, qRound(9.5 * unit()), side, side);
    const QSize button = m_nextAddress->sizeHint();
    m_nextAddress->setGeometry(
        {QPoint(width() / 16, height() - qRound(8 * unit()) - button.height()), button});
}

qreal JoinPanel::unit() const
{
    return std::min(height() / 104.0, width() / 42.0);
}

} // namespace gui
