#include "lessons/class_task.h"

#include "lessons/fields.h"
#include "lessons/lesson.h"

#include <QRegularExpression>

#include <random>

namespace lessons {

namespace {

class TaskWords
{
    Q_DECLARE_TR_FUNCTIONS(lessons::TaskWords)
};

const QStringList systemWords{"swiss", "round-robin", "arena"};

void listTask(Fields &fields, TowerTask &task)
{
    fields.choice("rule", task.rule, {hanoi::ruleWords.begin(), hanoi::ruleWords.end()});
    fields.number("discs", task.discs, 1, hanoi::maxDiscsUnder(task.rule));
}

void listTask(Fields &fields, BlackHoleTask &task)
{
    fields.number("digits", task.digits, 3, 4);
}

void listTask(Fields &fields, QuestionTask &task)
{
    fields.custom(
        "right", task.right,
        task.choices.isEmpty() ? TaskWords::tr("a number") : TaskWords::tr("a choice’s letter"),
        [&task](const QString &text) { return task.readAnswer(text); }, std::identity());
}

void listTask(Fields &fields, PuzzleTask &task)
{
    fields.optional("theme", task.theme, [&fields](const char *name, teaching::Theme &theme) {
        fields.choice(name, theme, teaching::themeNames.all<QStringList>());
    });
    fields.number("level", task.level, 1, teaching::Puzzle::levelCount);
    fields.number("count", task.count, 1, PuzzleTask::maxCount);
    fields.require(!task.draw(0).empty(), "level", TaskWords::tr("a level that has this theme"));
}

void listTask(Fields &fields, TournamentTask &task)
{
    using namespace std::chrono_literals;
    gobang::Terms &terms = task.terms;
    fields.number("rounds", task.rounds, 1, tournament::maxSwissRounds);
    fields.number("minutes", task.minutes, 1, TournamentTask::maxMinutes);
    fields.number("break", task.breakSeconds, 0, TournamentTask::maxBreakSeconds);
    fields.choice("rule", terms.rule, gobang::ruleNames.all<QStringList>());
    fields.number("size", terms.size, gobang::Board::minSize, gobang::Board::maxSize);
    fields.require(gobang::isPlayable(terms.rule, terms.size), "size", "15");
    fields.choice("opening", terms.opening, {"free", "swap2", "yamaguchi"});
    fields.require(terms.opening != gobang::Opening::Yamaguchi || terms.rule == gobang::Rule::Renju,
                   "rule", "renju");

    auto minutes = terms.clock ? terms.clock->initial / 1min : 0;
    auto seconds = terms.clock ? terms.clock->increment / 1s : 0;
    fields.number("clock", minutes, 0, gobang::TimeControl::longest / 1min);
    fields.number("increment", seconds, 0, gobang::TimeControl::longest / 1s);
    if (minutes > 0)
        terms.clock = {minutes * 1min, seconds * 1s};
}

QStringList wordsOfTask(ClassTask &task)
{
    Fields fields;
    std::visit([&fields](auto &kind) { listTask(fields, kind); }, task);
    return fields.words();
}

} // namespace

std::optional<QString> QuestionTask::readAnswer(const QString &typed) const
{
    if (choices.isEmpty())
        return plainNumber(typed);
    const QString letter = typed.normalized(QString::NormalizationForm_KC).trimmed().toUpper();
    const int index = letter.size() == 1 ? letter.front().unicode() - 'A' : -1;
    return index >= 0 && index < choices.size() ? std::optional(letter) : std::nullopt;
}

std::vector<teaching::Puzzle> PuzzleTask::draw(std::uint32_t seed) const
{
    std::vector<teaching::Puzzle> puzzles;
    std::ranges::copy_if(teaching::builtInPuzzles(), std::back_inserter(puzzles),
                         [this](const teaching::Puzzle &puzzle) {
                             return puzzle.level == level && (!theme || puzzle.theme == theme);
                         });
    std::ranges::shuffle(puzzles, std::mt19937(seed));
    puzzles.resize(std::min<std::size_t>(puzzles.size(), count));
    return puzzles;
}

QString kindOf(const ClassTask &task)
{
    if (const auto *event = std::get_if<TournamentTask>(&task))
        return systemWords[static_cast<int>(event->system)];
    return std::array{"hanoi", "black-hole", "question", "puzzles"}[task.index()];
}

std::optional<ClassTask> taskOfKind(const QString &kind)
{
    using enum TournamentTask::System;
    for (const ClassTask &task : std::initializer_list<ClassTask>{
             TowerTask(), BlackHoleTask(), QuestionTask(), PuzzleTask(), TournamentTask{Swiss},
             TournamentTask{RoundRobin}, TournamentTask{Arena}}) {
        if (kindOf(task) == kind)
            return task;
    }
    return std::nullopt;
}

bool isSound(const ClassTask &task)
{
    // The text's reader holds the limits. Only a clock can be finer than the text has it.
    ClassTask written = task;
    if (auto *event = std::get_if<TournamentTask>(&written)) {
        if (!event->terms.isPlayable())
            return false;
        event->terms.clock.reset();
    }
    try {
        parseTask(taskToText(written));
        return true;
    } catch (const Fault &) {
        return false;
    }
}

std::optional<QString> plainNumber(const QString &typed)
{
    static const QRegularExpression form(
        R"(^([-+]?)([0-9]{1,30}|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,9})(?:\.([0-9]{1,30}))?$)");
    static const QRegularExpression separatorsAndLeadingZeros("[, ]|^0+(?=[0-9])");
    static const QRegularExpression trailingZeros(R"(\.?0*$)");
    const QRegularExpressionMatch match = form.match(typed.normalized(QString::NormalizationForm_KC)
                                                         .trimmed()
                                                         .replace(u'−', '-')
                                                         .replace(u'。', '.'));
    if (!match.hasMatch())
        return std::nullopt;
    const QString size = match.captured(2).remove(separatorsAndLeadingZeros)
                         + match.captured(3).prepend('.').remove(trailingZeros);
    return match.captured(1) == "-" && size != "0" ? '-' + size : size;
}

QString taskToText(ClassTask task)
{
    ClassTask usual = *taskOfKind(kindOf(task));
    const QStringList defaults = wordsOfTask(usual);
    QStringList words = wordsOfTask(task);
    words.removeIf([&defaults](const QString &word) { return defaults.contains(word); });

    QStringList lines((QStringList(kindOf(task)) + words).join(' '));
    if (const auto *question = std::get_if<QuestionTask>(&task))
        lines += question->choices;
    return lines.join('\n');
}

ClassTask parseTask(const QString &text)
{
    QStringList lines = text.split('\n');
    QStringList words = Fields::wordsIn(lines.takeFirst());
    const QString kind = words.takeFirst().toLower();
    std::optional<ClassTask> task = taskOfKind(kind);
    if (!task)
        throw Fault{TaskWords::tr("a class has no activity “%1”").arg(kind.left(40))};

    auto *question = std::get_if<QuestionTask>(&*task);
    const bool hasBadChoice = std::ranges::any_of(lines, [](const QString &line) {
        return line.trimmed().isEmpty() || line.size() > maxLineLength;
    });
    if (hasBadChoice || lines.size() == 1
        || lines.size() > (question ? QuestionTask::maxChoices : 0))
        throw Fault{TaskWords::tr("only a question has choices: 2 to %1, of up to %2 characters")
                        .arg(QuestionTask::maxChoices)
                        .arg(maxLineLength)};
    if (question)
        question->choices = lines;

    Fields fields(words);
    std::visit([&fields](auto &each) { listTask(fields, each); }, *task);
    if (!fields.words().isEmpty())
        throw Fault{TaskWords::tr("this activity has no setting “%1”, or it is given twice")
                        .arg(fields.words().first().left(40))};
    return *task;
}

} // namespace lessons
