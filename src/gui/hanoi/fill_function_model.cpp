#include "gui/hanoi/fill_function_model.h"

#include "gui/hanoi/recursion_model.h"

using namespace hanoi;

namespace gui {

FillFunctionModel::FillFunctionModel()
{
    // It starts as the user has the function in the Recursion view.
    const RecursionModel preferences;
    if (preferences.notation() == Listing::Notation::Python)
        m_notation = Listing::Notation::Python;
    m_order = preferences.chosenOrder();
    m_playback.setRate(2);
    connect(&m_blanks, &Blanks::filled, this, &FillFunctionModel::rerun);
    connect(&m_blanks, &Blanks::selectedByUser, this, [this] { m_playback.seek(0); });
    connect(&m_blanks, &Blanks::changed, this, &FillFunctionModel::changed);
    connect(&m_playback, &Playback::moved, this, &FillFunctionModel::changed);
    relist();
    rerun();
}

void FillFunctionModel::open(const CodeSetup &setup)
{
    m_discs = setup.discs;
    if (setup.language)
        m_notation = setup.language == CodeSetup::Language::Python ? Listing::Notation::Python
                                                                   : Listing::Notation::Cpp;
    m_order = setup.order ? setup.order : m_order;
    relist();
    m_blanks.setFilling(setup.filling);
    m_playback.seek(setup.step);
}

void FillFunctionModel::describe(CodeSetup &setup) const
{
    setup.discs = m_discs;
    setup.language = m_notation == Listing::Notation::Python ? CodeSetup::Language::Python
                                                             : CodeSetup::Language::Cpp;
    setup.order = order();
    setup.filling = m_blanks.fillingAs<filled::Filling>();
    setup.step = step();
}

std::optional<int> FillFunctionModel::failingDiscs() const
{
    return filled::firstFailingDiscs(m_blanks.fillingAs<filled::Filling>());
}

bool FillFunctionModel::stride(Direction direction)
{
    return m_playback.stepUntil(direction, [this] {
        const Line line = m_run.stackAt(step()).back().line;
        return line == Line::Enter || line == Line::BaseMove || line == Line::Move;
    });
}

void FillFunctionModel::setDiscs(int discs)
{
    m_discs = discs;
    rerun();
}

void FillFunctionModel::setNotation(Listing::Notation notation)
{
    m_notation = notation;
    relist();
}

void FillFunctionModel::setOrder(Listing::Order order)
{
    m_order = order;
    relist();
}

void FillFunctionModel::relist()
{
    QList<QStringList> choices;
    for (int blank = 0; blank < std::ssize(m_blanks.filling()); ++blank) {
        QStringList &spelt = choices.emplace_back();
        for (const char *word : filled::choicesFor(blank))
            spelt << listing().spell(word);
    }
    m_blanks.setListing(listing().linesWithBlanks(), choices);
}

void FillFunctionModel::rerun()
{
    m_playback.pause();
    m_run = filled::Run(m_blanks.fillingAs<filled::Filling>(), m_discs);
    m_playback.load(m_run.lastStep());
}

} // namespace gui
