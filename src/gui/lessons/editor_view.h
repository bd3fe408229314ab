#pragma once

#include "gui/common/view.h"
#include "gui/lessons/teach_view.h"
#include "lessons/editor.h"

class QMenu;
class QMimeData;

namespace Ui {
class EditorView;
}

namespace gui {

class PageRenderer;

struct EditorSetup
{
    static constexpr auto view = "lessons/editor";
};

/// The editor's lesson: its pages, a preview, and the selected page's words.
class EditorView : public View
{
    Q_OBJECT

public:
    EditorView(lessons::Editor &editor, PageRenderer &renderer, QWidget *parent = nullptr);
    ~EditorView() override;

    void open(const EditorSetup &) { refresh(); }
    /// Returns the lesson from the selected page on.
    TeachSetup teachSetup() const;
    /// Takes a picture that was pasted or dropped, and returns whether it was one.
    bool take(const QMimeData &content) override;

    Messages &messages() const override;
    bool hasDocument() const override { return true; }
    void saveAs() override;
    bool step(Direction direction) override;

signals:
    void teachAsked(const gui::TeachSetup &setup);
    /// The teacher wants to arrange a view for the selected page, or for a new one.
    void viewAsked(bool isForNewPage);

protected:
    void retranslate() override;
    void hideEvent(QHideEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void connectTexts();
    void connectPageControls();
    void connectButtons();
    void fitToTheme();
    void offerPages(QMenu &menu);
    void offerContent(QMenu &menu);
    void offerTask(QMenu &menu);
    void choosePhotograph(bool isForNewPage);
    void loadPhotograph(const QString &path, bool isForNewPage);
    void putPicture(const QByteArray &file, bool isForNewPage);
    void addPage(const QByteArray &picture = {});
    void report(lessons::Editor::Refusal refusal) const;
    void refresh();
    void showSaveState();

    std::unique_ptr<Ui::EditorView> m_ui;
    lessons::Editor &m_editor;
};

} // namespace gui
