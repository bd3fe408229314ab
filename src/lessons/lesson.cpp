#include "lessons/lesson.h"

#include <QCryptographicHash>

namespace lessons {

QList<Page> Lesson::shownPages() const
{
    QList<Page> shown = pages;
    shown.removeIf([](const Page &page) { return page.isHidden; });
    return shown;
}

int Lesson::minutes() const
{
    int total = 0;
    for (const Page &page : pages)
        total += page.isHidden ? 0 : page.minutes;
    return total;
}

QString Lesson::cover() const
{
    const auto first =
        std::ranges::find_if(pages, [](const Page &page) { return !page.picture.isEmpty(); });
    return picture.isEmpty() && first != pages.end() ? first->picture : picture;
}

const QStringList &drawingNames()
{
    static const QStringList names{"tower", "temple",  "puzzles",  "recursion", "black-hole",
                                   "cards", "program", "notebook", "trophy",    "stones"};
    return names;
}

QString pictureName(const QByteArray &file)
{
    return QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex().left(12);
}

QString tidied(const QString &text)
{
    QStringList lines;
    for (const QString &line : QString(text).replace('\r', '\n').split('\n'))
        lines << line.trimmed();
    lines.removeAll(QString());
    return lines.join('\n');
}

std::optional<ClassTask> Page::taskToHandOut() const
{
    std::optional<ClassTask> handed = task;
    if (auto *question = handed ? std::get_if<QuestionTask>(&*handed) : nullptr)
        question->text = title.simplified().left(QuestionTask::maxTextLength);
    return handed;
}

} // namespace lessons
