#include "vtkLithoCellEntropy.h"

#include "measuring/entropy_maps.h"
#include "measuring/update.h"

#include <vtkObjectFactory.h>

vtkStandardNewMacro(vtkLithoCellEntropy);

void vtkLithoCellEntropy::Measure(litho::Update& update)
{
  const auto& units = update.stored().units;
  const litho::CellEntropyTotals totals =
    litho::map_entropy(update, update.census(), update.volumes(), this->ComputeProbabilities);

  litho::Report report = update.report();
  litho::report_bits(report, "entropy", totals.entropy, totals.size);
  update.report_sample(report);
  report.add("Cells with data", totals.size.by_cell);
  report.add("Uncertain cells", totals.uncertain_cells, "with more than one unit");
  report.add("Volume with data", totals.size.by_volume);
  for (std::size_t unit = 0; unit < units.size(); ++unit)
  {
    const std::string& name = units[unit].name;
    const litho::Total fuzziness = totals.fuzziness[unit].per(totals.size);
    report.add("Expected volume of " + name, totals.probability[unit].by_volume);
    report.add("Fuzziness of " + name, fuzziness.by_cell, "bits, each cell counting alike");
    report.add("Fuzziness by volume of " + name, fuzziness.by_volume, "bits");
  }
}
