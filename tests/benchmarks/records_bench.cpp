// Opening a library, and one ten times as large, beside merely reading and decoding the file.

#include "benchmarks/measure.h"
#include "gobang/records/files.h"
#include "support/file_writing.h"

#include <QFile>
#include <QTemporaryDir>

#include <random>

using namespace gobang;

namespace {

/// Branches of a few moves each, with a comment on every fourth node.
QByteArray libraryOf(int nodeCount)
{
    std::mt19937 random(1);
    records::Record record;
    std::vector<GameTree::Node> nodes{GameTree::Node::Root};
    for (int index = 0; index < nodeCount; ++index) {
        const auto parent = index % 5 == 0 ? nodes[random() % nodes.size()] : nodes.back();
        const Point point{static_cast<int>(random() % 15), static_cast<int>(random() % 15)};
        nodes.push_back(record.tree.add(parent, Turn{static_cast<Colour>(index % 2), point}));
        if (index % 4 == 0)
            record.tree.editNotes(nodes.back()).comment =
                "黑方必胜, and White has no good answer to it";
    }
    return write(record, records::Format::Sgf);
}

} // namespace

int main()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("library.sgf");
    for (const int nodes : {30'000, 300'000}) {
        const QByteArray bytes = libraryOf(nodes);
        if (support::writeFile(path, bytes))
            return 1;
        const std::string name =
            std::to_string(nodes) + " nodes, " + std::to_string(bytes.size() / 1000) + " kB";
        benchmark::measure("read and decode only, " + name, 15, [&] {
            QFile file(path);
            if (!file.open(QIODevice::ReadOnly) || QString::fromUtf8(file.readAll()).isEmpty())
                std::puts("The file cannot be read.");
        });
        benchmark::measure("open, " + name, 15, [&] {
            if (std::holds_alternative<records::ReadError>(records::readFile(path)))
                std::puts("The file cannot be opened.");
        });
    }
}
