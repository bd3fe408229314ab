#include "gui/kaprekar/worksheet_view.h"

#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/kaprekar/table_export.h"
#include "kaprekar/exercises.h"
#include "ui_worksheet_view.h"

namespace gui {

WorksheetView::WorksheetView(QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::WorksheetView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_playback);
    m_playback.setRate(0.1);
    m_ui->shuffle->setIcon(icon(Glyph::Dice));
    m_ui->language->setCurrentIndex(static_cast<int>(support::currentLanguage()));
    setFocusProxy(m_ui->save);

    connect(m_ui->width, &QSpinBox::valueChanged, this, &WorksheetView::drawNumbers);
    connect(m_ui->shuffle, &QPushButton::clicked, this, &WorksheetView::drawNumbers);
    connect(m_ui->steps, &QSpinBox::valueChanged, this, &WorksheetView::showWorksheet);
    connect(m_ui->exercises, &QSpinBox::valueChanged, this, &WorksheetView::showWorksheet);
    connect(m_ui->language, &QComboBox::currentIndexChanged, this, &WorksheetView::showWorksheet);
    connect(m_ui->save, &QPushButton::clicked, this, &WorksheetView::saveAs);
    connect(&m_playback, &Playback::moved, this, &WorksheetView::showStep);
}

WorksheetView::~WorksheetView() = default;

void WorksheetView::saveAs()
{
    chooseFileToSave(this, "kaprekar-worksheet.pdf", {tr("PDF (*.pdf)")},
                     [this](const QString &path) {
                         writeAndReport(m_ui->stage->banner(), path, worksheet().toPdf());
                     });
}

void WorksheetView::copy()
{
    copyPicture(m_ui->preview->grab().toImage(), m_ui->stage->banner());
}

void WorksheetView::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->language->setCurrentIndex(static_cast<int>(support::currentLanguage()));
    showWorksheet();
}

void WorksheetView::showEvent(QShowEvent *)
{
    if (m_exercisesBySteps.empty())
        drawNumbers();
}

void WorksheetView::drawNumbers()
{
    m_exercisesBySteps = kaprekar::exercisesBySteps(m_ui->width->value(), m_random);
    m_ui->steps->setMaximum(static_cast<int>(m_exercisesBySteps.size()) - 1);
    showWorksheet();
}

Worksheet WorksheetView::worksheet() const
{
    std::vector<kaprekar::Number> exercises = m_exercisesBySteps[m_ui->steps->value()];
    exercises.resize(m_ui->exercises->value());
    return {exercises, static_cast<support::Language>(m_ui->language->currentIndex())};
}

void WorksheetView::showWorksheet()
{
    if (m_exercisesBySteps.empty())
        return;
    const auto available = static_cast<int>(m_exercisesBySteps[m_ui->steps->value()].size());
    m_ui->exercises->setMaximum(available);
    m_ui->limit->setText(tr("There are %1 different exercises of this kind.").arg(available));

    m_playback.load(2 * m_ui->exercises->value());
}

void WorksheetView::showStep()
{
    const Worksheet sheet = worksheet();
    const auto index = static_cast<int>(m_playback.index());
    m_ui->stage->banner().hide();
    if (index == 0) {
        m_ui->preview->setWorksheet(sheet, std::nullopt);
        m_ui->stage->setCaption(tr("%n page(s) of exercises, and as many with the answers.",
                                   nullptr, sheet.pageCount() / 2));
        return;
    }
    const WorksheetPreview::CloseUp closeUp{(index - 1) / 2, index % 2 == 0};
    m_ui->preview->setWorksheet(sheet, closeUp);
    m_ui->stage->setCaption(
        (closeUp.isAnswered ? tr("The answer to exercise %1 of %2") : tr("Exercise %1 of %2"))
            .arg(closeUp.exercise + 1)
            .arg(sheet.exerciseCount()));
}

} // namespace gui
