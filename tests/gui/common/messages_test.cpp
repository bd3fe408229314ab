#include "gui/common/messages.h"

#include <QSignalSpy>
#include <QTest>

using namespace gui;

namespace {

LazyText saying(const QString &text)
{
    return [text] { return text; };
}

Prompt prompt(const QString &text)
{
    return {text, {Tone::Info, saying(text)}};
}

QString shownIn(const Messages &messages)
{
    return messages.shown() ? messages.shown()->text() : QString();
}

} // namespace

class MessagesTest : public QObject
{
    Q_OBJECT

private slots:
    void noKindErasesAnother()
    {
        Messages messages;
        messages.setPrompt(prompt("prompt"));
        messages.notify(Tone::Info, saying("old notice"));
        messages.notify(Tone::Info, saying("notice"));
        for (const char *text : {"notice", "prompt", ""}) {
            QCOMPARE(shownIn(messages), text);
            messages.close();
        }
    }

    void aNewPromptCoversANoticeForAsLongAsItStands()
    {
        Messages messages;
        messages.notify(Tone::Info, saying("notice"));
        messages.setPrompt(prompt("prompt"));
        QCOMPARE(shownIn(messages), "prompt");
        messages.setPrompt(std::nullopt);
        QCOMPARE(shownIn(messages), "notice");
    }

    void onlyThePromptStaysWhenTheViewMovesOn()
    {
        Messages messages;
        messages.setPrompt(prompt("prompt"));
        messages.notify(Tone::Info, saying("notice"));
        messages.moveOn();
        QCOMPARE(shownIn(messages), "prompt");
    }

    void theSamePromptIsNotRaisedAgain()
    {
        Messages messages;
        QSignalSpy changes(&messages, &Messages::shownChanged);
        messages.setPrompt(prompt("prompt"));
        messages.setPrompt(prompt("prompt"));
        QCOMPARE(changes.size(), 1);
        messages.close();
        messages.setPrompt(prompt("prompt"));
        QCOMPARE(shownIn(messages), "");
        messages.setPrompt(prompt("another"));
        QCOMPARE(shownIn(messages), "another");
    }

    void aChoiceEndsANoticeButNotAPrompt()
    {
        Messages messages;
        int count = 0;
        const std::vector<Message::Choice> choices{{saying("count"), [&] { ++count; }}};
        messages.setPrompt(Prompt{"id", {Tone::Question, saying("prompt"), choices}});
        messages.notify(Tone::Info, saying("notice"), choices);
        for (const int index : {0, 0, 1})
            messages.choose(index);
        QCOMPARE(count, 2);
        QCOMPARE(shownIn(messages), "prompt");
    }
};

QTEST_GUILESS_MAIN(MessagesTest)
#include "messages_test.moc"
