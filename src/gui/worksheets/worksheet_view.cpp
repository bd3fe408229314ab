#include "gui/worksheets/worksheet_view.h"

#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "ui_worksheet_view.h"

#include <QClipboard>

using lessons::WorksheetSetup;

namespace gui {
namespace {

/// The kinds are in the order of the form's list.
constexpr std::array kinds{WorksheetSetup::Kind::ThreeDigits, WorksheetSetup::Kind::FourDigits,
                           WorksheetSetup::Kind::Hanoi};

} // namespace

WorksheetView::WorksheetView(QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::WorksheetView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_model.playback());
    m_ui->shuffle->setIcon(icon(Glyph::Dice));
    setFirstFocus(m_ui->save);

    connect(m_ui->kind, &QComboBox::activated, this,
            [this](int index) { m_model.setKind(kinds[index]); });
    connect(m_ui->sheetNumber, &QLineEdit::editingFinished, this, &WorksheetView::openTypedSheet);
    connect(m_ui->shuffle, &QPushButton::clicked, &m_model, &WorksheetModel::drawAnother);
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
    chooseFileToSave(
        this, QString("worksheet-%1.pdf").arg(m_model.setup().sheetNumber().replace(' ', '-')),
        {tr("PDF (*.pdf)")}, [this](const QString &path) {
            writeAndReport(m_ui->stage->messages(), path, m_model.sheet()->toPdf());
        });
}

void WorksheetView::copy()
{
    QGuiApplication::clipboard()->setImage(m_ui->preview->grab().toImage());
    messages().notify(Tone::Success, [] { return tr("Copied."); });
}

void WorksheetView::present(const Presentation &presentation)
{
    View::present(presentation);
    if (std::exchange(m_isPresented, presentation.isOn) != presentation.isOn)
        showStep();
}

void WorksheetView::openTypedSheet()
{
    if (m_ui->sheetNumber->text() == m_model.setup().sheetNumber())
        return;
    if (const auto setup = WorksheetSetup::fromSheetNumber(m_ui->sheetNumber->text()))
        m_model.open(*setup);
    else
        messages().notify(Tone::Problem, [] {
            return tr("No sheet has that number. It is printed at the foot of each page, and has "
                      "eight digits.");
        });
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
    m_ui->kind->setCurrentIndex(
        static_cast<int>(std::ranges::find(kinds, m_model.setup().kind) - kinds.begin()));
    m_ui->blackHoleOptions->setVisible(m_model.setup().kind != WorksheetSetup::Kind::Hanoi);
    showText(m_ui->sheetNumber, m_model.setup().sheetNumber());
    showValue(m_ui->steps, m_model.setup().steps);
    showValue(m_ui->exercises, m_model.setup().exercises);
    m_ui->language->setCurrentIndex(static_cast<int>(m_model.language()));
    m_ui->limit->setVisible(m_model.setup().steps > 0);
    m_ui->limit->setText(
        tr("There are %1 different exercises of this kind.").arg(m_model.maxExercises()));
}

void WorksheetView::showStep()
{
    const std::shared_ptr<const Worksheet> &sheet = m_model.sheet();
    const auto index = static_cast<int>(m_model.playback().index());
    if (index == 0) {
        // A class must not see the answers.
        m_ui->preview->setWorksheet(sheet, std::nullopt, !m_isPresented);
        m_ui->stage->setCaption(m_isPresented
                                    ? tr("Sheet %1").arg(m_model.setup().sheetNumber())
                                    : tr("%n page(s) of exercises, and as many with the answers.",
                                         nullptr, sheet->pageCount() / 2));
        return;
    }
    const WorksheetPreview::CloseUp closeUp{(index - 1) / 2, index % 2 == 0};
    m_ui->preview->setWorksheet(sheet, closeUp, false);
    m_ui->stage->setCaption(
        (closeUp.isAnswered ? tr("The answer to exercise %1 of %2") : tr("Exercise %1 of %2"))
            .arg(closeUp.exercise + 1)
            .arg(sheet->exerciseCount()));
}

} // namespace gui
