#include "gui/shell/presenter_bar.h"

#include "gui/common/icons.h"
#include "ui_presenter_bar.h"

#include <QMenu>

namespace gui {

PresenterBar::PresenterBar(QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::PresenterBar>())
{
    m_ui->setupUi(this);
    m_ui->pen->setIcon(icon(Glyph::Pen, &Theme::accent));
    m_ui->wipe->setIcon(icon(Glyph::Wipe, &Theme::accent));
    m_ui->wipe->hide();
    m_ui->menu->setIcon(icon(Glyph::Menu, &Theme::accent));
    m_ui->showPanel->setIcon(icon(Glyph::Options, &Theme::accent));
    m_ui->blank->setIcon(icon(Glyph::Blank, &Theme::accent));
    m_ui->stop->setIcon(icon(Glyph::Close, &Theme::accent));
    connect(m_ui->pen, &QPushButton::toggled, this, &PresenterBar::penToggled);
    connect(m_ui->wipe, &QPushButton::clicked, this, &PresenterBar::wipeAsked);
    connect(m_ui->menu, &QPushButton::clicked, this, &PresenterBar::openMenu);
    connect(m_ui->showPanel, &QPushButton::toggled, this, &PresenterBar::panelToggled);
    connect(m_ui->blank, &QPushButton::clicked, this, &PresenterBar::blankAsked);
    connect(m_ui->stop, &QPushButton::clicked, this, &PresenterBar::stopAsked);
}

PresenterBar::~PresenterBar() = default;

void PresenterBar::offerWiping(bool hasInk)
{
    m_ui->wipe->setVisible(hasInk);
}

bool PresenterBar::showsPanel() const
{
    return m_ui->showPanel->isChecked();
}

void PresenterBar::retranslate()
{
    m_ui->retranslateUi(this);
}

void PresenterBar::openMenu()
{
    auto *menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuAsked(*menu);
    menu->popup(m_ui->menu->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

} // namespace gui
