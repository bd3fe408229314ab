#include "gui/worksheets/worksheet.h"

#include "gui/common/painting.h"
#include "gui/common/pdf.h"
#include "gui/worksheets/black_hole_sheet.h"
#include "gui/worksheets/hanoi_sheet.h"

#include <QPagedPaintDevice>

namespace gui {
namespace {

constexpr qreal margin = (Worksheet::pageSize.width() - Worksheet::bodyWidth) / 2;
constexpr qreal bodyTop = 194;
constexpr qreal bodyBottom = Worksheet::pageSize.height() - margin;
constexpr int left = Qt::AlignLeft | Qt::AlignVCenter;

} // namespace

std::shared_ptr<const Worksheet> Worksheet::make(const lessons::WorksheetSetup &setup,
                                                 support::Language language)
{
    if (setup.kind == lessons::WorksheetSetup::Kind::Hanoi)
        return std::make_shared<HanoiSheet>(setup, language);
    return std::make_shared<BlackHoleSheet>(setup, language);
}

Worksheet::Worksheet(const lessons::WorksheetSetup &setup, support::Language language)
    : m_number(setup.sheetNumber()), m_translator(support::translatorFor(language))
{}

void Worksheet::paintPage(QPainter &painter, int page) const
{
    const int sheets = pageCount() / 2;
    const bool isKey = page >= sheets;
    paintHeading(painter, isKey);
    for (int index = 0; const Place &place : places()) {
        if (place.page == page % sheets)
            paintExercise(painter, place.box, index, isKey);
        ++index;
    }
    const QRectF foot(margin, bodyBottom + 8, bodyWidth, 24);
    drawLabel(painter, foot, words(QT_TRANSLATE_NOOP("gui::Worksheet", "Sheet %1")).arg(m_number),
              textFont(14), lightTheme().mutedText, left);
    drawLabel(painter, foot, QString("%1 / %2").arg(page % sheets + 1).arg(sheets), textFont(14),
              lightTheme().mutedText, Qt::AlignRight | Qt::AlignVCenter);
}

QByteArray Worksheet::toPdf() const
{
    return pdfOf(title(), QPageSize(QPageSize::A4), pageSize.width(),
                 [this](QPainter &painter, QPagedPaintDevice &pages) {
                     for (int page = 0; page < pageCount(); ++page) {
                         if (page > 0)
                             pages.newPage();
                         paintPage(painter, page);
                     }
                 });
}

void Worksheet::paintExercise(QPainter &painter, const QRectF &box, int index, bool isKey) const
{
    drawRounded(painter, box, Qt::NoBrush, QPen(lightTheme().outline, 1), lightTheme().radius);
    const QRectF badge(box.topLeft() + QPointF(10, 13), QSizeF(28, 28));
    drawPill(painter, badge, lightTheme().highlight);
    drawLabel(painter, badge, QString::number(index + 1), textFont(15, QFont::Bold),
              lightTheme().text);
    drawLabel(painter, {box.left() + 46, box.top() + 4, box.width() - 56, 46}, task(index),
              textFont(16, QFont::DemiBold), lightTheme().text, left | Qt::TextWordWrap);
    paintBody(painter, box.adjusted(gap, frameHeight - 10, -gap, -10), index, isKey);
}

QString Worksheet::words(const char *source) const
{
    const QString translated = m_translator->translate("gui::Worksheet", source);
    return translated.isEmpty() ? source : translated;
}

/// The exercises fill the pages as words fill lines.
std::vector<Worksheet::Place> Worksheet::places() const
{
    std::vector<Place> result;
    Place next{0, {margin, bodyTop, 0, 0}};
    qreal rowBottom = bodyTop;
    for (int index = 0; index < exerciseCount(); ++index) {
        next.box.setSize(exerciseSize(index));
        if (next.box.right() > margin + bodyWidth + 1)
            next.box.moveTopLeft({margin, rowBottom + gap});
        if (next.box.bottom() > bodyBottom) {
            next = {next.page + 1, {{margin, bodyTop}, next.box.size()}};
            rowBottom = bodyTop;
        }
        result.push_back(next);
        rowBottom = std::max(rowBottom, next.box.bottom());
        next.box.moveLeft(next.box.right() + gap);
    }
    return result;
}

void Worksheet::paintHeading(QPainter &painter, bool isKey) const
{
    drawLabel(painter, {margin, 48, bodyWidth, 44},
              isKey ? words(QT_TRANSLATE_NOOP("gui::Worksheet", "%1: answer key")).arg(title())
                    : title(),
              textFont(30, QFont::Bold), lightTheme().text, left);
    if (!isKey)
        drawLabel(painter, {margin, 96, bodyWidth, 36},
                  words(QT_TRANSLATE_NOOP(
                      "gui::Worksheet",
                      "Name ____________________    Class __________    Date __________")),
                  textFont(16), lightTheme().text, left);
    drawLabel(painter, {margin, 134, bodyWidth, 52}, instructions(), textFont(16),
              lightTheme().text, left | Qt::TextWordWrap);
}

} // namespace gui
