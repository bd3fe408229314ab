#include "gui/hanoi/output_view.h"

#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/hanoi/hanoi_words.h"
#include "judge/words.h"
#include "ui_output_view.h"

#include <QClipboard>
#include <QMimeData>

using namespace hanoi;

namespace gui {

OutputView::OutputView() : m_ui(std::make_unique<Ui::OutputView>())
{
    m_ui->setupUi(this);
    Playback *playback = &m_model.playback();
    m_ui->transport->attach(*playback);
    m_ui->toEnd->setIcon(icon(Glyph::ToEnd));
    m_ui->discs->setMaximum(maxDiscs);
    m_ui->lines->setModel(&m_model.lines());
    setFirstFocus(m_ui->paste);

    for (const QPushButton *button : {m_ui->paste, m_ui->pasteFirst})
        connect(button, &QPushButton::clicked, this, [this] {
            if (const QMimeData *content = QGuiApplication::clipboard()->mimeData())
                take(*content);
        });
    connect(m_ui->open, &QPushButton::clicked, this, &OutputView::chooseFile);
    connect(m_ui->toEnd, &QPushButton::clicked, playback,
            [playback] { playback->seek(playback->last()); });
    connect(m_ui->discs, &QSpinBox::valueChanged, &m_model, &OutputModel::setDiscs);
    connect(m_ui->target, &QComboBox::activated, this,
            [this](int index) { m_model.setTarget(index == 0 ? Peg::B : Peg::C); });
    connect(m_ui->lines, &QTableView::clicked, this,
            [this](const QModelIndex &row) { m_model.seekLine(row.row() + 1); });
    connect(m_ui->stage, &Stage::rescaled, this, &OutputView::fitLines);
    connect(&m_model, &OutputModel::changed, this, &OutputView::refresh);
    connect(&m_model, &OutputModel::loaded, &messages(), &Messages::moveOn);
    connect(&m_model, &OutputModel::refused, this, [this](const judge::Refusal &refusal) {
        messages().notify(Tone::Problem, [refusal, isKept = !m_model.isEmpty()] {
            return isKept ? refusal.cause + '\n' + tr("The earlier output is still shown.")
                          : refusal.cause;
        });
    });
    refresh();
}

OutputView::~OutputView() = default;

bool OutputView::take(const QMimeData &content)
{
    if (const QUrl url = content.urls().value(0); url.isLocalFile())
        m_model.openFile(url.toLocalFile());
    else
        m_model.paste(content.text());
    return true;
}

bool OutputView::chooseFile()
{
    chooseFileToOpen(this, {tr("Output (*.txt *.out *.log)"), tr("All files (*)")},
                     [this](const QString &path) { m_model.openFile(path); });
    return true;
}

void OutputView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void OutputView::fitLines()
{
    const int size = std::max(std::min(m_ui->stage->textSize() * 5 / 4, m_ui->stage->width() / 38),
                              theme().leastStageSize);
    m_ui->lines->setTextSize(size);
    m_ui->forms->setFont(codeFont(size));
}

void OutputView::refresh()
{
    const Check &check = m_model.check();
    showValue(m_ui->discs, m_model.discs());
    showChoice(m_ui->target, {"B", "C"}, m_model.target() == Peg::B ? 0 : 1);
    m_ui->pages->setCurrentWidget(m_model.isEmpty() ? m_ui->empty : m_ui->lines);
    m_ui->transport->setEnabled(!m_model.isEmpty());
    m_ui->toEnd->setEnabled(!m_model.isEmpty());
    m_ui->reading->setText(judge::Words::reading(m_model.printout()));
    m_ui->readingCard->setVisible(!m_ui->reading->text().isEmpty());
    // The line after the present one is in sight too.
    const int line = m_model.presentLine();
    for (const int row : {line, line - 1})
        m_ui->lines->scrollTo(m_model.lines().index(row));

    TowerView::Scene scene{.position = m_model.position(),
                           .task =
                               Task{.to = check.target, .spare = thirdPeg(Peg::A, check.target)}};
    if (m_model.isAtEnd() && check.verdict == Verdict::Illegal)
        scene.refusedMove = check.illegalMove;
    m_ui->tower->setScene(scene, m_model.playback().stepDuration());
    m_ui->stage->setCaption(caption());
    m_ui->stage->setDetails(m_model.isEmpty()
                                ? QStringList()
                                : QStringList(tr("Move %1 of %2")
                                                  .arg(grouped(m_model.movesDone()),
                                                       grouped(m_model.printout().moves.size()))));
    messages().setPrompt(m_model.showsVerdict() ? std::optional(
                             Prompt{QString::number(m_model.checkNumber()), verdict()})
                                                : std::nullopt);
}

QString OutputView::caption() const
{
    if (m_model.isBusy())
        return tr("Reading…");
    if (m_model.isEmpty())
        return tr("Paste what your program printed, or drop its file here.");
    if (m_model.movesDone() == 0)
        return tr("The tower starts on A.");
    const StatedMove &move = m_model.printout().moves[m_model.movesDone() - 1];
    return tr("A disc moves from %1 to %2.").arg(nameOf(move.from), nameOf(move.to));
}

QString OutputView::verdictText() const
{
    const QString what = judge::Words::check(m_model.check(), m_model.printout());
    const QString where = judge::Words::detour(m_model.check(), m_model.printout());
    return (tr("With %n disc(s): %1", nullptr, m_model.discs()).arg(what) + '\n' + where).trimmed();
}

Message OutputView::verdict()
{
    const Check &check = m_model.check();
    Message message{check.verdict == Verdict::Shortest ? Tone::Success : Tone::Problem,
                    [this] { return verdictText(); }};
    if (check.verdict == Verdict::WrongPeg) {
        const Peg reached = check.end.pegOf(1);
        message.choices = {{[reached] { return tr("%1 was the target").arg(nameOf(reached)); },
                            [this, reached] { m_model.setTarget(reached); }}};
    } else if (const int likely = m_model.likelyDiscs();
               likely != m_model.discs() && check.verdict != Verdict::Shortest) {
        message.choices = {{[likely] { return tr("Try %n disc(s)", nullptr, likely); },
                            [this, likely] { m_model.setDiscs(likely); }}};
    }
    return message;
}

} // namespace gui
