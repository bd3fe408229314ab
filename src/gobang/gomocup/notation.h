#pragma once

#include "gobang/rules/rules.h"

#include <QByteArray>
#include <QList>

namespace gomocup {

/// Returns "x,y", counted from 0 at the top left.
QByteArray toText(gobang::Point point, int size);
/// Returns the name that Yixin-Board's labels give the point. It reads "x,y" as row and column.
QByteArray toYixinLabel(gobang::Point point, int size);

/// Parses whole numbers separated by commas. The list is empty if the text is anything else.
QList<int> parseNumbers(const QByteArray &text);

/// The point may lie off the board.
gobang::Point pointAt(int x, int y, int size);

int codeOf(gobang::Rule rule);
/// Returns nullopt for Caro, which Trivium cannot play.
std::optional<gobang::Rule> ruleForCode(qint64 code);

} // namespace gomocup
