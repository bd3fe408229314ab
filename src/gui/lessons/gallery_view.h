#pragma once

#include "gui/common/view.h"
#include "gui/lessons/gallery_model.h"
#include "gui/lessons/teach_view.h"

namespace Ui {
class GalleryView;
}

namespace gui {

class PageRenderer;

struct GallerySetup
{
    static constexpr auto view = "lessons/gallery";

    /// With none, the choice stays.
    QString chosen{};
};

/// Every lesson as a card, and what can be done with the chosen one.
class GalleryView : public View
{
    Q_OBJECT

public:
    GalleryView(lessons::Library library, PageRenderer &renderer, QWidget *parent = nullptr);
    ~GalleryView() override;

    void open(const GallerySetup &setup) { m_model.reload(setup.chosen); }
    /// Returns the chosen lesson at its bookmark, if it has one and `resumes`, or else at its
    /// start.
    std::optional<TeachSetup> teachSetup(bool resumes) const;

    /// Deletes a lesson, offers to undo that, and chooses another.
    void remove(const QString &id, const QString &next = {});

    Messages &messages() const override;
    bool hasDocument() const override { return m_model.chosenLesson() != nullptr; }
    void saveAs() override;
    bool step(Direction direction) override;

signals:
    void teachAsked(const gui::TeachSetup &setup);
    /// With no id, the lesson is a new one.
    void editAsked(const QString &id, const lessons::Lesson &lesson);
    void fileAsked();
    void aboutToRemove(const QString &id);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *) override { messages().moveOn(); }
    void changeEvent(QEvent *event) override;

private:
    void connectButtons(PageRenderer &renderer);
    void teach(bool resumes);
    void edit();

    void refresh();
    void paintCard(QPainter &painter, const QRect &bounds, int row) const;

    std::unique_ptr<Ui::GalleryView> m_ui;
    GalleryModel m_model;
};

} // namespace gui
