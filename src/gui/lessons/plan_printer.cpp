#include "gui/lessons/plan_printer.h"

#include "gui/common/pdf.h"
#include "gui/common/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QTextDocument>

namespace gui {
namespace {

/// These are A4 and what its margins leave, at 96 pixels to the inch.
constexpr QSizeF paper(794, 1123);
constexpr QSizeF printed(690, 1010);

QString asHtml(const QString &text)
{
    return lessons::tidied(text).toHtmlEscaped().replace('\n', "<br>");
}

} // namespace

PlanPrinter::PlanPrinter(lessons::Lesson lesson, PageRenderer &renderer, QObject *parent)
    : QObject(parent), m_lesson(std::move(lesson)), m_renderer(renderer)
{
    m_lesson.pages = m_lesson.shownPages();
    connect(&renderer, &PageRenderer::rendered, this, &PlanPrinter::collect);
    QMetaObject::invokeMethod(this, &PlanPrinter::collect, Qt::QueuedConnection);
}

void PlanPrinter::collect()
{
    while (m_pictures.size() < m_lesson.pages.size()) {
        const QImage picture = m_renderer.picture(m_lesson, m_lesson.pages[m_pictures.size()], 720);
        if (picture.isNull())
            return;
        m_pictures << picture;
        if (m_pictures.size() == m_lesson.pages.size()) {
            emit finished(toPdf());
            deleteLater();
        }
    }
}

QStringList PlanPrinter::blocks() const
{
    const auto paragraph = [](const QString &text, const QString &label = {}) {
        return text.trimmed().isEmpty() ? QString()
                                        : "<p><b>" + label + "</b> " + asHtml(text) + "</p>";
    };
    QStringList result;
    result << "<h1>" + asHtml(m_lesson.title) + "</h1>" + paragraph(m_lesson.audience)
                  + paragraph(tr("%n minute(s)", nullptr, m_lesson.minutes()))
                  + paragraph(m_lesson.aims, tr("Aims") + "<br>");
    int minute = 0;
    for (int index = 0; const lessons::Page &page : m_lesson.pages) {
        const QString time = tr("minute %1 to %2").arg(minute).arg(minute + page.minutes);
        QStringList head{QString::number(index + 1), asHtml(page.stage), time};
        head.removeAll(QString());
        result << QString("<table width='100%' cellpadding='4'><tr><td width='260'>")
                      + "<img src='page' width='250'></td><td><p style='color: "
                      + lightTheme().accent.name() + "'>" + head.join(" · ") + "</p><h3>"
                      + asHtml(page.title) + "</h3>" + paragraph(page.text)
                      + paragraph(page.answer, tr("Answer:")) + paragraph(page.notes, tr("Notes:"))
                      + "</td></tr></table>";
        minute += page.minutes;
        ++index;
    }
    return result;
}

QByteArray PlanPrinter::toPdf() const
{
    return pdfOf(m_lesson.title, QPageSize(QPageSize::A4), paper.width(),
                 std::bind_front(&PlanPrinter::paint, this));
}

void PlanPrinter::paint(QPainter &painter, QPagedPaintDevice &pages) const
{
    painter.translate((paper.width() - printed.width()) / 2,
                      (paper.height() - printed.height()) / 2);
    qreal top = 0;
    for (int index = -1; const QString &block : blocks()) {
        QTextDocument document;
        document.setDefaultFont(textFont(13));
        document.setDefaultStyleSheet("p, h3 { margin-top: 0; margin-bottom: 4px }");
        document.setHtml(block);
        document.addResource(QTextDocument::ImageResource, QUrl("page"), m_pictures.value(index++));
        document.setTextWidth(printed.width());
        // An entry is kept on one sheet, unless it is longer than any.
        const qreal height = document.size().height();
        document.setPageSize(printed);
        for (int sheet = 0; sheet < document.pageCount(); ++sheet) {
            if (sheet > 0 || (top > 0 && top + height > printed.height())) {
                pages.newPage();
                top = 0;
            }
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette.setColor(QPalette::Text, lightTheme().text);
            context.clip = {{0, sheet * printed.height()}, printed};
            painter.save();
            painter.translate(0, top - context.clip.top());
            painter.setClipRect(context.clip);
            document.documentLayout()->draw(&painter, context);
            painter.restore();
        }
        top += height;
    }
}

} // namespace gui
