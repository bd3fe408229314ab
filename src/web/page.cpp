#include "web/page.h"

#include <QDirIterator>
#include <QHash>
#include <QUrl>

namespace web {

std::optional<Response> pageFile(const QByteArray &path)
{
    // A path is only ever looked up in this table, so none can lead out of the page.
    static const QHash<QByteArray, Response> files = [] {
        const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                               {"css", "text/css; charset=utf-8"},
                                               {"js", "text/javascript; charset=utf-8"},
                                               {"svg", "image/svg+xml"}};
        const QString root = ":/web";
        QHash<QByteArray, Response> all;
        for (QDirIterator each(root, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            if (QFile file(each.next()); file.open(QIODevice::ReadOnly))
                all[file.fileName().mid(root.size()).toUtf8()] = {
                    Status::Ok, types[each.fileInfo().suffix()], file.readAll()};
        }
        return all;
    }();
    const auto found = files.find(path == "/" ? "/index.html" : path);
    return found == files.end() ? std::nullopt : std::optional(*found);
}

QString pageLink(const QString &address, const QString &code)
{
    const QString link = "http://" + address + '/';
    return code.isEmpty() ? link : link + "#code=" + QUrl::toPercentEncoding(code);
}

} // namespace web
