#include "gui/gobang/board_tools.h"

#include "gui/common/icons.h"
#include "ui_board_tools.h"

#include <QShortcut>

using namespace gobang;

namespace gui {

BoardTools::BoardTools(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::BoardTools>())
{
    m_ui->setupUi(this);
    m_ui->triangleTool->setIcon(icon(Glyph::Triangle));
    m_ui->squareTool->setIcon(icon(Glyph::Square));
    m_ui->circleTool->setIcon(icon(Glyph::Circle));
    m_ui->crossTool->setIcon(icon(Glyph::Close));
    for (const QPushButton *tool : {m_ui->blackTool, m_ui->whiteTool, m_ui->turnTool})
        connect(tool, &QPushButton::toggled, this, &BoardTools::stoneChanged);
    for (QPushButton *button : {m_ui->cancel, m_ui->doneMarking})
        new QShortcut(QKeySequence::Cancel, button, button, &QPushButton::click);
    connect(m_ui->labelText, &QLineEdit::textEdited, this,
            [this] { m_ui->letterTool->setChecked(true); });
    connect(m_ui->letterTool, &QPushButton::clicked, m_ui->labelText, &QLineEdit::clear);
}

BoardTools::~BoardTools() = default;

void BoardTools::attach(play::Study &study)
{
    m_study = &study;
    connect(m_ui->done, &QPushButton::clicked, &study, &play::Study::finishSetUp);
    connect(m_ui->cancel, &QPushButton::clicked, &study, &play::Study::cancelSetUp);
    connect(m_ui->doneMarking, &QPushButton::clicked, this, [this] { m_study->setMarking(false); });
    connect(m_ui->toMove, &QComboBox::activated, this,
            [this](int index) { m_study->setToMove(static_cast<Colour>(index)); });
    connect(&study, &play::Study::changed, this, &BoardTools::refresh);
    refresh();
}

void BoardTools::use(Point point)
{
    const Board &board = m_study->replay().game.board();
    if (!board.contains(point))
        return;
    if (m_study->isMarking())
        m_study->toggleMark(markFor(point));
    else if (m_ui->turnTool->isChecked())
        m_study->toggleStoneInTurn(point);
    else
        m_study->setStone(point, board.at(point) ? std::nullopt : stone());
}

std::optional<Colour> BoardTools::stone() const
{
    if (m_study->isMarking())
        return std::nullopt;
    if (m_ui->turnTool->isChecked())
        return m_study->replay().game.toMove();
    return m_ui->blackTool->isChecked() ? Colour::Black : Colour::White;
}

void BoardTools::retranslate()
{
    m_ui->retranslateUi(this);
}

void BoardTools::refresh()
{
    setVisible(isInUse());
    m_ui->setUpControls->setVisible(m_study->isSettingUp());
    m_ui->markControls->setVisible(m_study->isMarking());
    m_ui->toMove->setCurrentIndex(static_cast<int>(m_study->replay().game.toMove()));
}

records::Mark BoardTools::markFor(Point point) const
{
    using enum records::Mark::Shape;
    for (const auto &[tool, shape] : {std::pair(m_ui->triangleTool, Triangle),
                                      {m_ui->squareTool, Square},
                                      {m_ui->circleTool, Circle},
                                      {m_ui->crossTool, Cross}}) {
        if (tool->isChecked())
            return {point, shape};
    }
    const QString typed = m_ui->labelText->text().trimmed();
    const bool isNumber = m_ui->numberTool->isChecked();
    return {point, Label, isNumber || typed.isEmpty() ? m_study->nextLabel(isNumber) : typed};
}

} // namespace gui
