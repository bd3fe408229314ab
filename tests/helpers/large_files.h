#pragma once

#include "gobang/rules/point.h"

#include <QString>

#include <algorithm>
#include <random>
#include <vector>

namespace helpers {

/// Returns the central 9x9 points in a random order, with the centre first.
inline std::vector<gobang::Point> pointsNearCentre(std::mt19937 &random)
{
    std::vector<gobang::Point> points(81);
    for (int index = 0; index < 81; ++index)
        points[index] = {3 + (index + 40) % 81 % 9, 3 + (index + 40) % 81 / 9};
    std::shuffle(points.begin() + 1, points.end(), random);
    return points;
}

/// Returns a RenLib library with that many nodes. As in an opening proof, Black has one move and
/// White many, and no line repeats a point.
inline QByteArray libraryWith(int nodeCount)
{
    constexpr int replies = 9;
    QByteArray bytes = QByteArray("\xFFRenLib\xFF\x03\x04").append(10, '\xFF');
    // Each move number has points of its own.
    const auto add = [&](const auto &self, int depth, int choice, int nodes, bool isLast) -> void {
        const int point = depth % 2 == 0 ? 112 + 13 * (depth / 2) : 5 * depth - 5 + choice;
        bytes += static_cast<char>(point / 15 * 16 + point % 15 + 1);
        bytes += static_cast<char>((isLast ? 0 : 0x80) | (nodes == 1 ? 0x40 : 0));
        const int children = std::min(nodes - 1, depth % 2 == 0 ? replies : 1);
        for (int child = 0; child < children; ++child)
            self(self, depth + 1, child, (nodes - 1 + child) / children, child + 1 == children);
    };
    add(add, 0, 0, nodeCount, true);
    return bytes;
}

/// Returns a RenjuNet database whose games have 20 to 60 moves, and share their first few.
inline QByteArray databaseWith(int gameCount)
{
    std::mt19937 random(1);
    const int players = gameCount / 16 + 2;
    const int events = gameCount / 60 + 1;
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    QByteArray xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<database>\n";
    for (int id = 0; id < players; ++id)
        xml += QString::asprintf("<player id=\"%d\" name=\"Player\" surname=\"%d\"/>\n", id, id)
                   .toUtf8();
    for (int id = 0; id < events; ++id)
        xml += QString::asprintf("<tournament id=\"%d\" name=\"Cup %d\" start=\"%d-05-01\"/>\n", id,
                                 id, 1990 + id % 35)
                   .toUtf8();
    for (int id = 0; id < gameCount; ++id) {
        std::vector<gobang::Point> moves = pointsNearCentre(random);
        const auto isNear = [](gobang::Point point) {
            return std::max(std::abs(point.column - 7), std::abs(point.row - 7)) <= 1;
        };
        std::stable_partition(moves.begin(), moves.end(), isNear);
        std::shuffle(moves.begin() + 4, moves.end(), random);
        moves.resize(20 + below(41));
        const int event = below(events);
        const int black = below(players);
        const int white = below(players);
        xml += QString::asprintf(
                   "<game id=\"%d\" publisher=\"1\" tournament=\"%d\" round=\"1\" rule=\"1\" "
                   "black=\"%d\" "
                   "white=\"%d\" bresult=\"%s\" opening=\"1\" alt=\"\" swap=\"-\">\n<move>",
                   id, event, black, white, std::array{"1", "1", "0", "0.5"}[below(4)])
                   .toUtf8();
        for (const gobang::Point move : moves)
            xml += QByteArray::fromStdString(toText(move)) + ' ';
        xml += "</move>\n</game>\n";
    }
    return xml + "</database>\n";
}

} // namespace helpers
