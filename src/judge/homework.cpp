#include "judge/homework.h"

#include "judge/source.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDirIterator>

namespace judge {
namespace {

class Homework
{
    Q_DECLARE_TR_FUNCTIONS(judge::Homework)
};

/// A program that was handed in without its source still gets its row.
bool isByProduct(const QFileInfo &file)
{
    static const QStringList always{"o", "obj", "pyc", "layout", "depend", "dev", "cbp", "win"};
    const QString stem = file.dir().filePath(file.completeBaseName());
    return always.contains(file.suffix(), Qt::CaseInsensitive)
           || (file.suffix().compare("exe", Qt::CaseInsensitive) == 0
               && (QFile::exists(stem + ".c") || QFile::exists(stem + ".cpp")));
}

} // namespace

std::variant<QStringList, Refusal> listHomework(const QString &folder)
{
    const QDir root(folder);
    QStringList files;
    // Folders are counted too, so that a whole disk is refused as quickly.
    int entries = 0;
    for (QDirIterator walk(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         walk.hasNext();) {
        if (const QFileInfo file = walk.nextFileInfo(); file.isFile() && !isByProduct(file))
            files << root.relativeFilePath(file.filePath());
        if (files.size() > maxHomeworkFiles || ++entries > 10 * maxHomeworkFiles)
            return Refusal{Homework::tr("It holds more than %1 files.").arg(maxHomeworkFiles)};
    }
    if (std::ranges::none_of(files,
                             [](const QString &file) { return languageOfFile(file).has_value(); }))
        return Refusal{Homework::tr("It holds no file that ends in .c, .cpp or .py.")};
    // The C locale's collator knows no numeric order.
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::ranges::sort(files, collator);
    return files;
}

} // namespace judge
