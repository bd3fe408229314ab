#include "lessons/lesson_file.h"

#include "lessons/fields.h"
#include "support/encoding.h"

#include <QFile>
#include <QFileInfo>
#include <QStringTokenizer>

namespace lessons {
namespace {

constexpr auto signature = "Trivium lesson ";

template <typename Owner>
struct TextField
{
    const char *name;
    QString Owner::*member;
    int limit;
};

constexpr std::array<TextField<Lesson>, 4> lessonTexts{
    {{"Title", &Lesson::title, maxLineLength},
     {"Audience", &Lesson::audience, maxLineLength},
     {"Aims", &Lesson::aims, maxTextLength},
     {"Picture", &Lesson::picture, maxLineLength}}};

constexpr std::array<TextField<Page>, 6> pageTexts{{{"Stage", &Page::stage, maxLineLength},
                                                    {"Title", &Page::title, maxLineLength},
                                                    {"Text", &Page::text, maxTextLength},
                                                    {"Answer", &Page::answer, maxTextLength},
                                                    {"Notes", &Page::notes, maxNotesLength},
                                                    {"Picture", &Page::picture, maxLineLength}}};

/// Returns a name or a keyword as it is compared, whichever input method typed it.
QString keyword(QStringView text)
{
    return text.left(80)
        .toString()
        .normalized(QString::NormalizationForm_KC)
        .simplified()
        .toLower();
}

class Reader
{
    Q_DECLARE_TR_FUNCTIONS(lessons::Reader)

public:
    ReadResult read(const QString &text);

private:
    enum class Section : std::uint8_t { Start, Head, Page, Picture, End };

    void take(QStringView line);
    void checkSignature(QStringView line);
    void beginSection(const QString &header);
    void beginField(QStringView line);
    /// Stores the field or the picture that the lines so far have given.
    void endEntry();
    void storeField();
    void storePageField(Page &page);
    void storePicture();
    void checkWhole();

    template <typename Owner, std::size_t Count>
    bool storeText(Owner &owner, const std::array<TextField<Owner>, Count> &fields) const
    {
        const auto field = std::ranges::find_if(fields, [this](const TextField<Owner> &each) {
            return m_name.compare(each.name, Qt::CaseInsensitive) == 0;
        });
        if (field == fields.end())
            return false;
        if (m_value.size() > field->limit)
            throw Fault{
                tr("“%1” may have at most %2 characters").arg(field->name).arg(field->limit)};
        owner.*field->member = m_value;
        return true;
    }

    Lesson m_lesson;
    Section m_section = Section::Start;
    int m_line = 0;
    /// A fault is reported here: at the start of the entry that is being read.
    int m_entryLine = 1;
    QString m_name;
    QString m_value;
    QStringList m_namesInSection;
    QList<std::pair<int, QString>> m_namedPictures;
};

ReadResult Reader::read(const QString &text)
{
    try {
        for (const QStringView line : qTokenize(text, u'\n')) {
            ++m_line;
            if (!line.trimmed().isEmpty())
                take(line);
        }
        checkWhole();
        return m_lesson;
    } catch (const Fault &fault) {
        return ReadError{m_entryLine, fault.cause};
    }
}

void Reader::take(QStringView line)
{
    const QStringView content = line.trimmed();
    if (m_section == Section::Start)
        return checkSignature(content);
    if (m_section == Section::Picture && !content.startsWith(u'[') && !content.startsWith(u'【')) {
        m_value += content;
    } else if (line.front().isSpace() && !m_name.isEmpty() && m_section != Section::Picture) {
        m_value += m_value.isEmpty() ? content.toString() : u'\n' + content.toString();
    } else {
        endEntry();
        m_entryLine = m_line;
        if (m_section == Section::End)
            throw Fault{tr("nothing may follow [end]")};
        // A Chinese keyboard types 【 and 】 for the brackets.
        if (content.startsWith(u'[') || content.startsWith(u'【'))
            beginSection(keyword(content).replace(u'【', u'[').replace(u'】', u']'));
        else
            beginField(content);
    }
}

void Reader::checkSignature(QStringView line)
{
    m_entryLine = m_line;
    const QString words = keyword(line);
    const int version =
        words.startsWith(signature, Qt::CaseInsensitive) ? words.section(' ', 2).toInt() : 0;
    if (version < 1)
        throw Fault{tr("a lesson starts with the line “%1”")
                        .arg(signature + QString::number(formatVersion))};
    if (version > formatVersion)
        throw Fault{tr("this lesson is of version %1, and needs a newer Trivium").arg(version)};
    m_section = Section::Head;
}

void Reader::beginSection(const QString &header)
{
    m_namesInSection.clear();
    if (header == "[page]") {
        if (m_lesson.pages.size() == maxPages)
            throw Fault{tr("a lesson may have at most %1 pages").arg(maxPages)};
        m_lesson.pages.emplace_back();
        m_section = Section::Page;
    } else if (header.startsWith("[picture ") && header.endsWith(']')) {
        m_name = header.section(' ', 1).chopped(1);
        m_section = Section::Picture;
    } else if (header == "[end]") {
        m_section = Section::End;
    } else {
        throw Fault{tr("“%1” is not [page], [picture …] or [end]").arg(header)};
    }
}

void Reader::beginField(QStringView line)
{
    const auto *colon =
        std::ranges::find_if(line, [](QChar sign) { return sign == u':' || sign == u'：'; });
    m_name = keyword(QStringView(line.begin(), colon));
    if (colon == line.end() || m_name.isEmpty())
        throw Fault{tr(
            "this line needs a name and a colon, or a space in front to continue the line above")};
    if (m_namesInSection.contains(m_name))
        throw Fault{tr("“%1” is given twice; is a [page] line missing?").arg(m_name)};
    m_namesInSection << m_name;
    m_value = QStringView(colon + 1, line.end()).trimmed().toString();
}

void Reader::endEntry()
{
    if (m_section == Section::Picture)
        storePicture();
    else if (!m_name.isEmpty())
        storeField();
    m_name.clear();
    m_value.clear();
}

void Reader::storeField()
{
    if (m_name == "picture" && !m_value.isEmpty())
        m_namedPictures.emplace_back(m_entryLine, m_value);
    if (m_section == Section::Page)
        storePageField(m_lesson.pages.last());
    else if (!storeText(m_lesson, lessonTexts))
        throw Fault{tr("“%1” is no field of a lesson; is a [page] line missing?").arg(m_name)};
}

void Reader::storePageField(Page &page)
{
    if (m_name == "view") {
        constexpr qsizetype longest = 1 << 20;
        if (m_value.size() > longest)
            throw Fault{tr("“%1” may have at most %2 characters").arg("View").arg(longest)};
        page.setup = parseSetup(m_value);
    } else if (m_name == "class") {
        page.task = parseTask(m_value);
    } else if (m_name == "steps" && keyword(m_value) == "all") {
        page.steps = Page::allSteps;
    } else if (!storeText(page, pageTexts)) {
        Fields field({m_name + '=' + keyword(m_value)});
        field.number("Minutes", page.minutes, 0, maxMinutes);
        field.number("Steps", page.steps, 0, maxSteps);
        field.flag("Hidden", page.isHidden);
        field.flag("Caption", page.showsCaption);
        if (!field.words().isEmpty())
            throw Fault{tr("“%1” is no field of a page; a line that continues the one above needs "
                           "a space in front")
                            .arg(m_name)};
    }
    if (page.setup && !page.picture.isEmpty())
        throw Fault{tr("a page has a picture or a view, but not both")};
}

void Reader::storePicture()
{
    const QByteArray file = QByteArray::fromBase64(m_value.toLatin1());
    if (file.size() > maxPictureBytes)
        throw Fault{tr("a picture may have at most %1 MB").arg(maxPictureBytes >> 20)};
    if (pictureName(file) != m_name || !(file.startsWith("\x89PNG") || file.startsWith("\xFF\xD8")))
        throw Fault{tr("the picture that starts here is damaged")};
    m_lesson.pictures.insert(m_name, file);
}

void Reader::checkWhole()
{
    if (m_section == Section::Start)
        throw Fault{tr("the file is empty")};
    if (m_section != Section::End)
        throw Fault{tr("the file stops before its last line, [end], so part of it may be missing")};
    if (m_lesson.shownPages().isEmpty())
        throw Fault{tr("the lesson has no page to show")};
    for (const auto &[line, name] : std::as_const(m_namedPictures)) {
        m_entryLine = line;
        if (!m_lesson.pictures.contains(name) && !drawingNames().contains(name))
            throw Fault{tr("the file holds no picture “%1”").arg(name)};
    }
}

} // namespace

QString ReadError::message() const
{
    return line > 0 ? Reader::tr("line %1: %2").arg(QString::number(line), cause) : cause;
}

ReadResult read(const QByteArray &bytes)
{
    if (bytes.size() > maxFileBytes)
        return ReadError{0, Reader::tr("a lesson may have at most %1 MB").arg(maxFileBytes >> 20)};
    return Reader().read(support::decodeText(bytes));
}

ReadResult readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ReadError{0, file.errorString()};
    return read(file.read(maxFileBytes + 1));
}

bool isLessonFile(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).suffix().toLower() == fileSuffix
           || (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               && support::decodeText(file.read(64)).trimmed().startsWith(signature));
}

bool hasTooLongText(const Lesson &lesson)
{
    const auto exceeds = [](const auto &owner, const auto &fields) {
        return std::ranges::any_of(fields, [&owner](const auto &field) {
            return (owner.*field.member).size() > field.limit;
        });
    };
    return exceeds(lesson, lessonTexts) || std::ranges::any_of(lesson.pages, [&](const Page &page) {
               return exceeds(page, pageTexts);
           });
}

QByteArray write(const Lesson &lesson)
{
    // Without the byte-order mark, an older Notepad takes Chinese for the system's code page.
    QByteArray file =
        "\xEF\xBB\xBF" + QByteArray(signature) + QByteArray::number(formatVersion) + '\n';
    const auto put = [&file](const char *name, const QString &value) {
        if (const QString text = tidied(value); !text.isEmpty())
            file += QByteArray(name) + ": " + text.toUtf8().replace('\n', "\n    ") + '\n';
    };
    for (const auto &field : lessonTexts)
        put(field.name, lesson.*field.member);
    QStringList used{lesson.picture};
    for (const Page &page : lesson.pages) {
        file += "\n[page]\n";
        put("Minutes", QString::number(page.minutes));
        put("Hidden", page.isHidden ? "yes" : "");
        for (const auto &field : pageTexts)
            put(field.name, page.*field.member);
        used << page.picture;
        put("Class", page.task ? taskToText(*page.task) : QString());
        if (!page.setup)
            continue;
        put("View", toText(*page.setup));
        if (page.steps != 0)
            put("Steps", page.steps == Page::allSteps ? "all" : QString::number(page.steps));
        put("Caption", page.showsCaption ? "" : "no");
    }
    for (const auto &[name, picture] : lesson.pictures.asKeyValueRange()) {
        if (!used.contains(name))
            continue;
        file += "\n[picture " + name.toUtf8() + "]\n";
        constexpr qsizetype bytesPerLine = 72;
        for (qsizetype start = 0; start < picture.size(); start += bytesPerLine)
            file += picture.mid(start, bytesPerLine).toBase64() + '\n';
    }
    return file + "\n[end]\n";
}

} // namespace lessons
