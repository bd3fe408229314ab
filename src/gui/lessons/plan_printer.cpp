#include "gui/lessons/plan_printer.h"

#include "gui/common/theme.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace gui {
namespace {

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

QString PlanPrinter::html() const
{
    const auto paragraph = [](const QString &text, const QString &label = {}) {
        return text.trimmed().isEmpty() ? QString()
                                        : "<p><b>" + label + "</b> " + asHtml(text) + "</p>";
    };
    QString result = "<h1>" + asHtml(m_lesson.title) + "</h1>" + paragraph(m_lesson.audience)
                     + paragraph(tr("%n minute(s)", nullptr, m_lesson.minutes()))
                     + paragraph(m_lesson.aims, tr("Aims") + "<br>");
    int minute = 0;
    for (int index = 0; const lessons::Page &page : m_lesson.pages) {
        const QString time = tr("minute %1 to %2").arg(minute).arg(minute + page.minutes);
        QStringList head{QString::number(index + 1), asHtml(page.stage), time};
        head.removeAll(QString());
        // A table for each page lets the paper break between them.
        result += QString("<table width='100%' cellpadding='6' style='margin-top: 8px'><tr><td "
                          "width='260'><img src='page%1' width='250'></td>")
                      .arg(index)
                  + "<td><p style='color: " + lightTheme().accent.name() + "'>" + head.join(" · ")
                  + "</p><h3>" + asHtml(page.title) + "</h3>" + paragraph(page.text)
                  + paragraph(page.answer, tr("Answer:")) + paragraph(page.notes, tr("Notes:"))
                  + "</td></tr></table>";
        minute += page.minutes;
        ++index;
    }
    return result;
}

QByteArray PlanPrinter::toPdf() const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(m_lesson.title);
    writer.setCreator("Trivium");
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});

    QTextDocument document;
    QFont font = textFont(1);
    font.setPointSizeF(9.5);
    document.setDefaultFont(font);
    document.setDefaultStyleSheet("p, h3 { margin-top: 0; margin-bottom: 4px }");
    document.setHtml(html());
    for (int index = 0; const QImage &picture : m_pictures)
        document.addResource(QTextDocument::ImageResource, QString("page%1").arg(index++), picture);
    document.print(&writer);
    return buffer.data();
}

} // namespace gui
