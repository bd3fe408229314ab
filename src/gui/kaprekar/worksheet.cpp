#include "gui/kaprekar/worksheet.h"

#include "gui/common/painting.h"
#include "gui/kaprekar/kaprekar_words.h"

#include <QBuffer>
#include <QPdfWriter>

namespace gui {
namespace {

constexpr qreal margin = 64;
constexpr qreal bodyTop = 236;
constexpr qreal bodyHeight = Worksheet::pageSize.height() - bodyTop - margin;
constexpr qreal bodyWidth = Worksheet::pageSize.width() - 2 * margin;
constexpr qreal lineHeight = 40;
constexpr qreal gap = 16;
constexpr int columns = 2;
constexpr int left = Qt::AlignLeft | Qt::AlignVCenter;

} // namespace

Worksheet::Worksheet(const std::vector<kaprekar::Number> &exercises, support::Language language)
    : m_translator(support::translatorFor(language))
{
    for (const kaprekar::Number &number : exercises)
        m_traces.push_back(kaprekar::trace(number));
}

void Worksheet::paintPage(QPainter &painter, int page) const
{
    const bool isKey = page >= exercisePageCount();
    const int sheet = page % exercisePageCount();
    paintHeading(painter, isKey);

    const QSizeF size = exerciseSize();
    const int first = sheet * perPage();
    for (int place = 0; place < perPage() && std::cmp_less(first + place, m_traces.size());
         ++place) {
        const int row = place / columns;
        const QPointF corner(margin + place % columns * (size.width() + gap),
                             bodyTop + row * (size.height() + gap));
        paintExercise(painter, {corner, size}, first + place, isKey);
    }
    drawLabel(painter, {margin, bodyTop + bodyHeight, bodyWidth, 24},
              QString("%1 / %2").arg(sheet + 1).arg(exercisePageCount()), textFont(13),
              lightTheme().mutedText);
}

QByteArray Worksheet::toPdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(words(QT_TRANSLATE_NOOP("gui::Worksheet", "The digit black hole")));
    writer.setCreator("Trivium");
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    QPainter painter(&writer);
    const qreal scale = writer.width() / pageSize.width();
    painter.scale(scale, scale);
    for (int page = 0; page < pageCount(); ++page) {
        if (page > 0)
            writer.newPage();
        paintPage(painter, page);
    }
    painter.end();
    return buffer.data();
}

QString Worksheet::words(const char *source) const
{
    const QString translated = m_translator->translate("gui::Worksheet", source);
    return translated.isEmpty() ? source : translated;
}

QSizeF Worksheet::exerciseSize() const
{
    return {(bodyWidth - gap) / columns, (m_traces.front().stepCount() + 1.5) * lineHeight};
}

int Worksheet::perPage() const
{
    return columns * static_cast<int>((bodyHeight + gap) / (exerciseSize().height() + gap));
}

int Worksheet::exercisePageCount() const
{
    return (static_cast<int>(m_traces.size()) + perPage() - 1) / perPage();
}

void Worksheet::paintHeading(QPainter &painter, bool isKey) const
{
    drawLabel(painter, {margin, margin, bodyWidth, 44},
              words(isKey ? QT_TRANSLATE_NOOP("gui::Worksheet", "The digit black hole: answer key")
                          : QT_TRANSLATE_NOOP("gui::Worksheet", "The digit black hole")),
              textFont(30, QFont::Bold), lightTheme().text, left);
    if (!isKey) {
        drawLabel(painter, {margin, margin + 52, bodyWidth, 36},
                  words(QT_TRANSLATE_NOOP(
                      "gui::Worksheet",
                      "Name ____________________    Class __________    Date __________")),
                  textFont(16), lightTheme().text, left);
    }
    drawLabel(
        painter, {margin, margin + 96, bodyWidth, 68},
        words(QT_TRANSLATE_NOOP("gui::Worksheet",
                                "Arrange the digits into the largest and the smallest number, and "
                                "subtract. Do the same with each result, keeping any zero in "
                                "front. Where do you end up?")),
        textFont(16), lightTheme().text, left | Qt::TextWordWrap);
}

void Worksheet::paintExercise(QPainter &painter, const QRectF &box, int index, bool isKey) const
{
    const kaprekar::Trace &trace = m_traces[index];
    drawRounded(painter, box, Qt::NoBrush, QPen(lightTheme().outline, 1), lightTheme().radius);
    QRectF line(box.left() + gap, box.top() + 6, box.width() - 2 * gap, lineHeight);
    drawLabel(painter, line, QString("%1.").arg(index + 1), textFont(16), lightTheme().mutedText,
              left);
    drawLabel(painter, line, textOf(trace.path.front()), codeFont(24, QFont::Bold),
              lightTheme().text);

    const qreal sign = 30;
    const qreal blank = (line.width() - 2 * sign) / 3;
    for (const kaprekar::Step &step : trace.steps) {
        line.translate(0, lineHeight);
        QRectF cell(line.topLeft(), QSizeF(blank, lineHeight - 4));
        for (const auto &[number, after] : {std::pair(step.high, "−"), std::pair(step.low, "="),
                                            std::pair(step.difference, "")}) {
            painter.fillRect(QRectF(cell.bottomLeft(), QSizeF(blank, 0.8)), lightTheme().outline);
            if (isKey)
                drawLabel(painter, cell, textOf(number), codeFont(21), lightTheme().accent);
            drawLabel(painter, {cell.topRight(), QSizeF(sign, cell.height())}, after, codeFont(21),
                      lightTheme().text);
            cell.translate(blank + sign, 0);
        }
    }
}

} // namespace gui
