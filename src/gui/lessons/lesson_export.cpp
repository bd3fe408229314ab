#include "gui/lessons/lesson_export.h"

#include "gui/common/file_dialogs.h"
#include "gui/common/messages.h"
#include "gui/lessons/plan_printer.h"
#include "lessons/lesson_file.h"

namespace gui {
namespace {

QString fileNameFor(const lessons::Lesson &lesson, const QString &suffix)
{
    return fileNameFrom(lesson.title, "Trivium") + '.' + suffix;
}

} // namespace

QString LessonExport::fileFilter()
{
    return tr("Lessons (*.lesson)");
}

void LessonExport::saveFile(View &view, const lessons::Lesson &lesson)
{
    chooseFileToSave(&view, fileNameFor(lesson, lessons::fileSuffix), {fileFilter()},
                     [&view, lesson](const QString &path) {
                         writeAndReport(view.messages(), path, lessons::write(lesson));
                     });
}

void LessonExport::savePlan(View &view, const lessons::Lesson &lesson, PageRenderer &renderer)
{
    chooseFileToSave(
        &view, fileNameFor(lesson, "pdf"), {tr("PDF (*.pdf)")},
        [&view, &renderer, lesson](const QString &path) {
            view.messages().notify(Tone::Info, [] { return tr("The plan is being made…"); });
            QObject::connect(new PlanPrinter(lesson, renderer, &view), &PlanPrinter::finished,
                             &view, [&view, path](const QByteArray &pdf) {
                                 writeAndReport(view.messages(), path, pdf);
                             });
        });
}

} // namespace gui
