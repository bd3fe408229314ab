#pragma once

#include "gui/common/text_table_model.h"
#include "gui/kaprekar/census_model.h"

namespace gui {

/// A table about a census, each of whose rows stands for a number that can be traced.
class CensusTable : public TextTableModel
{
    Q_OBJECT

public:
    using TextTableModel::TextTableModel;

    void setResult(const CensusResult &result);
    virtual std::optional<kaprekar::Number> exampleAt(int row) const = 0;

protected:
    const CensusResult &result() const { return m_result; }
    CensusResult &result() { return m_result; }

private:
    CensusResult m_result;
};

class HistogramTable : public CensusTable
{
    Q_OBJECT

public:
    std::optional<kaprekar::Number> exampleAt(int row) const override;

protected:
    QStringList headers() const override;
    int size() const override;
    QVariant value(int row, int column) const override;
    QString text(int row, int column) const override;
};

class AttractorTable : public CensusTable
{
    Q_OBJECT

public:
    std::optional<kaprekar::Number> exampleAt(int row) const override;

protected:
    QStringList headers() const override;
    int size() const override;
    QVariant value(int row, int column) const override;
    QString text(int row, int column) const override;
    Qt::Alignment alignment(int column) const override;
};

class NumberTable : public CensusTable
{
    Q_OBJECT

public:
    std::optional<kaprekar::Number> exampleAt(int row) const override;
    void sort(int column, Qt::SortOrder order) override;

protected:
    QStringList headers() const override;
    int size() const override;
    QVariant value(int row, int column) const override;

private:
    kaprekar::Number numberFor(int value) const;
};

} // namespace gui
