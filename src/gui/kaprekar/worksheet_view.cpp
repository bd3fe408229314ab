#include "gui/kaprekar/worksheet_view.h"

#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/kaprekar/table_export.h"
#include "ui_worksheet_view.h"

namespace gui {

WorksheetView::WorksheetView(QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::WorksheetView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_model.playback());
    m_ui->shuffle->setIcon(icon(Glyph::Dice));
    setFirstFocus(m_ui->save);

    connect(m_ui->width, &QSpinBox::valueChanged, &m_model, &WorksheetModel::setWidth);
    connect(m_ui->shuffle, &QPushButton::clicked, &m_model, &WorksheetModel::drawNumbers);
    connect(m_ui->steps, &QSpinBox::valueChanged, &m_model, &WorksheetModel::setSteps);
    connect(m_ui->exercises, &QSpinBox::valueChanged, &m_model, &WorksheetModel::setExerciseCount);
    connect(m_ui->language, &QComboBox::activated, this,
            [this](int index) { m_model.setLanguage(static_cast<support::Language>(index)); });
    connect(m_ui->save, &QPushButton::clicked, this, &WorksheetView::saveAs);
    connect(&m_model, &WorksheetModel::changed, this, &WorksheetView::showSetup);
    connect(&m_model.playback(), &Playback::moved, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_model.playback(), &Playback::moved, this, &WorksheetView::showStep);
    showSetup();
    showStep();
}

WorksheetView::~WorksheetView() = default;

void WorksheetView::saveAs()
{
    chooseFileToSave(this, "kaprekar-worksheet.pdf", {tr("PDF (*.pdf)")},
                     [this](const QString &path) {
                         writeAndReport(m_ui->stage->messages(), path, worksheet().toPdf());
                     });
}

void WorksheetView::copy()
{
    copyPicture(m_ui->preview->grab().toImage(), *m_ui->stage);
}

void WorksheetView::retranslate()
{
    m_ui->retranslateUi(this);
    m_model.setLanguage(support::currentLanguage());
}

void WorksheetView::showSetup()
{
    // A smaller maximum would otherwise report a value that the user did not choose.
    const QSignalBlocker stepsBlocker(m_ui->steps);
    const QSignalBlocker exercisesBlocker(m_ui->exercises);
    m_ui->steps->setMaximum(m_model.maxSteps());
    m_ui->exercises->setMaximum(m_model.maxExercises());
    showValue(m_ui->width, m_model.setup().width);
    showValue(m_ui->steps, m_model.setup().steps);
    showValue(m_ui->exercises, m_model.setup().exercises);
    m_ui->language->setCurrentIndex(static_cast<int>(m_model.language()));
    m_ui->limit->setText(
        tr("There are %1 different exercises of this kind.").arg(m_model.maxExercises()));
}

void WorksheetView::showStep()
{
    const Worksheet sheet = worksheet();
    const auto index = static_cast<int>(m_model.playback().index());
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
