#include "gui/kaprekar/program_view.h"

#include "gui/common/code_view.h"
#include "gui/common/painting.h"

using kaprekar::program::Line;

namespace gui {
namespace {

using Listing = std::vector<std::pair<std::optional<Line>, const char *>>;

Listing listingOf(bool usesLibrarySort)
{
    static const Listing withSort{
        {Line::Split, "  int d[3] = {n/100, n/10%10, n%10};"},
        {Line::Sort, "  sort(d, d + 3);"},
        {Line::High, "  int high = d[2]*100 + d[1]*10 + d[0];"},
        {Line::Low, "  int low  = d[0]*100 + d[1]*10 + d[2];"},
    };
    static const Listing withSwaps{
        {Line::Split, "  int a = n/100, b = n/10%10, c = n%10;"},
        {Line::FirstSwap, "  if (a > b) swap(a, b);"},
        {Line::SecondSwap, "  if (b > c) swap(b, c);"},
        {Line::ThirdSwap, "  if (a > b) swap(a, b);"},
        {Line::High, "  int high = c*100 + b*10 + a;"},
        {Line::Low, "  int low  = a*100 + b*10 + c;"},
    };
    Listing listing{
        {std::nullopt, "int n, steps = 0;"}, {Line::Read, "cin >> n;"},
        {Line::Test, "while (n != 495) {"},  {Line::Subtract, "  n = high - low;"},
        {Line::CountStep, "  steps++;"},     {std::nullopt, "}"},
        {Line::Print, "cout << steps;"},
    };
    const Listing &body = usesLibrarySort ? withSort : withSwaps;
    listing.insert(listing.begin() + 3, body.begin(), body.end());
    return listing;
}

} // namespace

ProgramView::ProgramView(QWidget *parent) : QWidget(parent), m_code(new CodeView(this)) {}

void ProgramView::setState(const kaprekar::program::Version &version,
                           const kaprekar::program::Snapshot &snapshot)
{
    m_version = version;
    m_snapshot = snapshot;
    QStringList text;
    std::optional<int> struck;
    int running = 0;
    for (const auto &[line, code] : listingOf(version.usesLibrarySort)) {
        if (line && line == version.omitted)
            struck = text.size();
        if (line == snapshot.line)
            running = static_cast<int>(text.size());
        text << code;
    }
    m_code->setListing(text, struck);
    m_code->setRunningLine(running);
    m_code->setAccessibleName(tr("Code"));

    QStringList values;
    for (const auto &[name, value] : allVariables()) {
        if (value)
            values << QString("%1 = %2").arg(name).arg(*value);
    }
    setAccessibleDescription(values.join('\n'));
    update();
}

QString ProgramView::caption() const
{
    switch (m_snapshot.line) {
    case Line::Read: return tr("Read the number.");
    case Line::Test: return tr("Go round the loop unless n has reached the black hole.");
    case Line::Split: return tr("Take n apart into hundreds, tens and ones.");
    case Line::Sort: return tr("The library sorts the digits from small to large.");
    case Line::FirstSwap: return tr("Put the first two digits in order.");
    case Line::SecondSwap: return tr("Put the last two in order, to bring the largest to the end.");
    case Line::ThirdSwap: return tr("That may have upset the first two, so compare them again.");
    case Line::High: return tr("Build the largest number.");
    case Line::Low: return tr("Build the smallest number.");
    case Line::Subtract: return tr("The difference is the next n.");
    case Line::CountStep: return tr("Count the step.");
    case Line::Print: break;
    }
    return tr("Print the count.");
}

ProgramView::Variables ProgramView::allVariables() const
{
    const bool isArray = m_version.usesLibrarySort;
    return {{
        {"n", m_snapshot.n},
        {"steps", m_snapshot.steps},
        {isArray ? "d[0]" : "a", m_snapshot.a},
        {isArray ? "d[1]" : "b", m_snapshot.b},
        {isArray ? "d[2]" : "c", m_snapshot.c},
        {"high", m_snapshot.high},
        {"low", m_snapshot.low},
    }};
}

void ProgramView::paintEvent(QPaintEvent *)
{
    const Variables variables = allVariables();
    QPainter painter(this);
    const qreal pitch = static_cast<qreal>(height() + theme().gap) / variables.size();
    QRectF row(QPointF(m_code->width() + 2 * theme().gap, 0),
               QPointF(width(), pitch - theme().gap));
    const qreal size = std::min(pitch * 0.42, row.width() / 7.5);
    for (const auto &[name, value] : variables) {
        drawRounded(painter, row.adjusted(0.5, 0.5, -0.5, -0.5),
                    value ? theme().accentSoft : theme().window, theme().rim);
        const QRectF inside = row.adjusted(size / 2, 0, -size / 2, 0);
        drawLabel(painter, inside, name, codeFont(size), theme().mutedText,
                  Qt::AlignLeft | Qt::AlignVCenter);
        if (value) {
            drawLabel(painter, inside, QString::number(*value), codeFont(size * 1.15, QFont::Bold),
                      *value < 0 ? theme().danger : theme().text,
                      Qt::AlignRight | Qt::AlignVCenter);
        }
        row.translate(0, pitch);
    }
}

void ProgramView::resizeEvent(QResizeEvent *)
{
    m_code->resize(width() * 3 / 4, height());
}

} // namespace gui
