#include "gui/kaprekar/fill_program_model.h"

#include <QRegularExpression>

using namespace kaprekar;

namespace gui {

FillProgramModel::FillProgramModel()
{
    m_playback.setRate(2);
    connect(&m_blanks, &Blanks::filled, this, &FillProgramModel::rerun);
    connect(&m_blanks, &Blanks::filled, this, &FillProgramModel::relist);
    connect(&m_blanks, &Blanks::selectedByUser, this, [this] { m_playback.seek(0); });
    connect(&m_blanks, &Blanks::changed, this, &FillProgramModel::changed);
    connect(&m_playback, &Playback::moved, this, &FillProgramModel::changed);
    relist();
    rerun();
}

void FillProgramModel::open(const CodeSetup &setup)
{
    m_number = setup.number;
    m_blanks.setFilling(setup.filling);
    m_playback.seek(setup.step);
}

CodeSetup FillProgramModel::currentSetup() const
{
    return {.number = m_number,
            .filling = m_blanks.fillingAs<filled::Filling>(),
            .step = static_cast<int>(m_playback.index())};
}

int FillProgramModel::rowOf(program::Line line)
{
    // The listing has no line for the library's sort.
    return std::array{0, 1, 2, 3, 3, 4, 5, 6, 7, 8, 9, 11}[static_cast<int>(line)];
}

std::optional<int> FillProgramModel::rightCount() const
{
    return filled::run(m_number, filled::rightFilling()).printed;
}

std::vector<int> FillProgramModel::failingInputs() const
{
    return filled::failingInputs(m_blanks.fillingAs<filled::Filling>());
}

std::optional<filled::Blank> FillProgramModel::suspect() const
{
    if (!isAtEnd() || m_run.isAtBlank || !rightCount() || m_run.printed == rightCount())
        return std::nullopt;
    return filled::suspectIn(m_run, m_blanks.fillingAs<filled::Filling>());
}

void FillProgramModel::setNumber(int number)
{
    m_number = number;
    rerun();
}

bool FillProgramModel::stepByRound(Direction direction)
{
    return m_playback.stepUntil(direction, [this] {
        return past().empty() || past().back().line == program::Line::CountStep;
    });
}

void FillProgramModel::relist()
{
    static const QRegularExpression sign(R"((==|!=|\+=|[=<>]))");
    QList<QStringList> choices;
    for (int blank = 0; blank < std::ssize(m_blanks.filling()); ++blank) {
        QStringList &spelt = choices.emplace_back();
        for (const char *word : filled::choicesFor(blank))
            spelt << QString(word).replace(sign, " \\1 ");
    }
    // A swap exchanges the two digits that its test compares.
    const auto swap = [&](filled::Blank blank) {
        const auto choice = m_blanks.filling()[blank];
        const QString test = choice ? choices[blank][*choice] : QString();
        return QString("  if (@%1) swap(%2);")
            .arg(QString::number(blank), test.contains('>') ? QString(test).replace(" >", ",")
                                                            : (choice ? "a, b" : "_, _"));
    };
    m_blanks.setListing({"int n, steps =@0; cin >> n;", "while (@1) {",
                         "  int a =@2, b =@3, c =@4;", swap(filled::FirstSwap),
                         swap(filled::SecondSwap), swap(filled::ThirdSwap),
                         "  int high = c*100 + b*10 + a;", "  int low  = a*100 + b*10 + c;",
                         "  n = high - low;", "  @8;", "}", "cout << steps;"},
                        choices);
}

void FillProgramModel::rerun()
{
    m_playback.pause();
    m_run = filled::run(m_number, m_blanks.fillingAs<filled::Filling>());
    m_playback.load(m_run.snapshots.size());
}

} // namespace gui
