#pragma once

class vtkSMProxy;

namespace litho
{

/// Sets up a new line chart by its source's hint, such as
/// <ChartSeries x="Depth" shown="Entropy Probability_"/>. A name that ends in _ is a prefix.
void choose_chart_series(vtkSMProxy* representation);

} // namespace litho
