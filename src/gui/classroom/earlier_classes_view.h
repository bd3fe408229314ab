#pragma once

#include "gui/classroom/earlier_classes_model.h"
#include "gui/common/view.h"

namespace Ui {
class EarlierClassesView;
}

namespace gui {

class ClassSession;

struct EarlierClassesSetup
{
    static constexpr auto view = "class/earlier";
};

/// Reopens or deletes a class that has ended.
class EarlierClassesView : public View
{
    Q_OBJECT

public:
    explicit EarlierClassesView(ClassSession &session, QWidget *parent = nullptr);
    ~EarlierClassesView() override;

    void open(const EarlierClassesSetup &) { load(); }
    Messages &messages() const override;

signals:
    void reopened();

protected:
    void retranslate() override;
    void showEvent(QShowEvent *) override { load(); }

private:
    void load();
    void refresh();
    void paintClass(QPainter &painter, const QRect &bounds, int row, bool isCurrent) const;
    void reopen(const QString &folder);
    void askToRemove();

    std::unique_ptr<Ui::EarlierClassesView> m_ui;
    ClassSession &m_session;
    EarlierClassesModel m_model;
};

} // namespace gui
