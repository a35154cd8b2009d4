#pragma once

class vtkSMProxy;
class vtkSMSourceProxy;

namespace litho
{

/// Not in pvpython, pvbatch or a server.
[[nodiscard]] bool in_the_gui();

/// The output that a representation shows.
struct Port
{
  explicit Port(vtkSMProxy* representation);

  vtkSMSourceProxy* source;
  unsigned index;
};

/// Sets up a new representation by these hints of its source:
///
///     <ColorByActiveScalars/>                              which the others need
///     <Lines port="2" width="8" color="1 0 0"/>            color is optional
///     <ChartSeries x="Depth" shown="Entropy Probability_"/>  a name that ends in _ is a prefix
void follow_hints(vtkSMProxy* representation);

} // namespace litho
