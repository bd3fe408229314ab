#include "gui/gobang/explorer_panel.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/text.h"
#include "gui/gobang/gobang_words.h"
#include "ui_explorer_panel.h"

#include <QShortcut>

#include <span>

using namespace gobang;

namespace gui {
namespace {

constexpr std::size_t mostMovesOnBoard = 6;

int rowHeight()
{
    return theme().touchSize;
}

/// Black's wins, the draws and White's wins share the bar.
void paintResults(QPainter &painter, QRectF bar, const records::Results &results)
{
    const int known = results.blackWins + results.draws + results.whiteWins;
    if (known == 0)
        return;
    QRectF part(bar.topLeft(), QSizeF(0, bar.height()));
    for (const auto &[count, fill] : {std::pair(results.blackWins, theme().blackStone),
                                      {results.draws, lightTheme().disabledText},
                                      {results.whiteWins, theme().whiteStone}}) {
        part.moveLeft(part.right());
        part.setWidth(bar.width() * count / known);
        painter.fillRect(part, fill);
    }
    drawRounded(painter, bar, Qt::NoBrush, QPen(theme().outline), 1);
}

} // namespace

ExplorerPanel::ExplorerPanel(QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::ExplorerPanel>())
{
    m_ui->setupUi(this);
    m_ui->list->setIcon(icon(Glyph::Menu));
    m_ui->closeCollection->setIcon(icon(Glyph::Close));
    m_ui->continuations->setModel(&m_rows);
    m_ui->continuations->setPaint(std::bind_front(&ExplorerPanel::paintRow, this));
    const auto choose = [this] {
        if (const int row = m_ui->continuations->currentIndex().row(); row >= 0)
            emit moveChosen(m_model->findings().continuations[row].move);
    };
    connect(m_ui->continuations, &QListView::clicked, this, choose);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, m_ui->continuations, this, choose, Qt::WidgetShortcut);
    connect(m_ui->list, &QPushButton::clicked, this, &ExplorerPanel::showList);
}

ExplorerPanel::~ExplorerPanel() = default;

void ExplorerPanel::attach(play::Explorer &model)
{
    m_model = &model;
    connect(m_ui->closeCollection, &QPushButton::clicked, &model,
            [&model] { model.setCollection({}); });
    connect(&model, &play::Explorer::collectionChanged, this, [this] { m_list.reset(); });
    connect(&model, &play::Explorer::findingsChanged, this, &ExplorerPanel::refresh);
    refresh();
}

void ExplorerPanel::decorate(BoardScene &scene) const
{
    // A position that only one game has is that game itself, and its next move is in the list.
    if (m_model->findings().games.size() < 2)
        return;
    const std::span all(m_model->findings().continuations);
    for (const auto &next : all.first(std::min(all.size(), mostMovesOnBoard))) {
        std::erase_if(scene.labels, [&](const auto &label) { return label.first == next.move; });
        if (!scene.isMarked(next.move))
            scene.advice.push_back(
                {next.move, "×" + QString::number(next.results.games), Advice::Kind::Other});
    }
}

void ExplorerPanel::setCompact(bool isCompact)
{
    m_ui->continuations->setLeastCardSize({QWIDGETSIZE_MAX, rowHeight()});
    m_ui->continuations->setFixedHeight((isCompact ? 5 : 7) * rowHeight() / 2);
}

void ExplorerPanel::showList()
{
    if (!m_list) {
        m_list = std::make_unique<CollectionDialog>(*m_model, this);
        connect(m_list.get(), &CollectionDialog::chosen, this, &ExplorerPanel::gameChosen);
    }
    // A dialog that is shown before its window can be left behind it.
    QMetaObject::invokeMethod(m_list.get(), &CollectionDialog::open,
                              window()->isVisible() ? Qt::DirectConnection : Qt::QueuedConnection);
}

void ExplorerPanel::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void ExplorerPanel::refresh()
{
    const records::Collection::Findings &findings = m_model->findings();
    QStringList rows;
    for (const auto &[move, results] : findings.continuations)
        rows << GobangWords::move(move) + ", " + tr("%Ln game(s)", nullptr, results.games) + ", "
                    + score(results);
    m_rows.setStringList(rows);
    m_ui->continuations->setVisible(!rows.isEmpty());
    setVisible(m_model->collection() != nullptr);
    if (!m_model->collection())
        return;
    m_ui->list->setText(tr("List of %1 games").arg(grouped(m_model->collection()->size())));
    m_ui->reach->setText(findings.games.empty() ? tr("None of them has this position.")
                                                : tr("This position is in %Ln game(s).", nullptr,
                                                     static_cast<int>(findings.games.size())));
}

QString ExplorerPanel::score(const records::Results &results) const
{
    const Colour mover = m_model->position().toMove;
    const std::optional<double> share = results.scoreOf(mover);
    return share ? tr("%1 scores %2%").arg(GobangWords::colour(mover)).arg(qRound(100 * *share))
                 : tr("No result");
}

void ExplorerPanel::paintRow(QPainter &painter, const QRect &bounds, int row, bool isCurrent) const
{
    const auto &[move, results] = m_model->findings().continuations[row];
    const int gap = theme().gap;
    const QRectF whole = bounds + QMargins(gap / 2, gap / 4, 0, gap / 4);
    drawRounded(painter, whole, isCurrent ? theme().accentSoft : theme().window, QPen(theme().rim));
    QRectF place = whole.adjusted(gap, 0, -gap, 0);
    drawName(painter, place, GobangWords::move(move), textFont(theme().bodySize, QFont::Bold));
    place.setLeft(place.left() + theme().scaled(36));
    const qreal barHeight = theme().scaled(8);
    paintResults(painter,
                 {place.left(), place.bottom() - 1.6 * barHeight, place.width(), barHeight},
                 results);
    place.setBottom(place.bottom() - 1.6 * barHeight);
    const QFont font = textFont(theme().smallSize);
    const qreal split = 0.42 * place.width();
    drawLabel(painter, place.adjusted(0, 0, split - place.width() - gap / 2.0, 0),
              tr("%Ln game(s)", nullptr, results.games), font, theme().text,
              Qt::AlignLeft | Qt::AlignVCenter);
    drawLabel(painter, place.adjusted(split, 0, 0, 0), score(results), font, theme().mutedText,
              Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace gui
