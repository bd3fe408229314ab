#pragma once

#include "lessons/class_task.h"
#include "lessons/setup.h"

#include <QMap>
#include <QStringList>

namespace lessons {

inline constexpr qsizetype maxFileBytes = 48 << 20;
inline constexpr qsizetype maxPictureBytes = 8 << 20;
/// As text, this much leaves room in a file for the most words that it can have.
inline constexpr qsizetype maxAllPicturesBytes = 28 << 20;
inline constexpr int maxPages = 200;
inline constexpr int maxMinutes = 120;
inline constexpr int maxSteps = 999;
/// These are in characters. The first is for titles and other single lines.
inline constexpr int maxLineLength = 200;
inline constexpr int maxTextLength = 1000;
inline constexpr int maxNotesLength = 10'000;

struct Page
{
    /// As `steps`, this lets the clicker go on for as long as the view has steps.
    static constexpr int allSteps = -1;

    /// Names the part of the lesson, such as "Practice".
    QString stage{};
    /// The question or the heading.
    QString title{};
    /// On a page with no view, several lines become a card each.
    QString text{};
    /// It appears with the page's first step.
    QString answer{};
    QString notes{};
    int minutes = 1;
    bool isHidden = false;

    /// A page has a picture, a view, or neither.
    QString picture{};
    std::optional<Setup> setup{};
    /// How many of the view's own steps the clicker takes.
    int steps = 0;
    bool showsCaption = true;
    /// What the page can hand to a class, if one is open.
    std::optional<ClassTask> task{};

    /// Returns the task, with the page's title as a question's words.
    std::optional<ClassTask> taskToHandOut() const;
};

struct Lesson
{
    QString title{};
    QString audience{};
    QString aims{};
    QString picture{};
    QList<Page> pages{};
    /// The teacher's own pictures, as PNG or JPEG files, by pictureName().
    QMap<QString, QByteArray> pictures{};

    /// These leave out the hidden pages.
    QList<Page> shownPages() const;
    int minutes() const;
    /// Returns the lesson's own picture, or else the first that a page has.
    QString cover() const;
};

/// The drawings that every lesson may name as a picture.
const QStringList &drawingNames();

/// A picture is named by a checksum, so damage to it shows.
QString pictureName(const QByteArray &file);

/// Returns text as a lesson holds it: with no empty line, and no space around a line.
QString tidied(const QString &text);

} // namespace lessons
