#include "saving.h"

#include <vtkSMSettings.h>
#include <vtkVersion.h>

#include <string>
#include <utility>

namespace litho
{

void save_readable_files()
{
  if (std::pair(vtkVersion::GetVTKMajorVersion(), vtkVersion::GetVTKMinorVersion()) >=
      std::pair(9, 4))
    return;
  std::string writers;
  for (const char* kind :
    {"ImageData", "RectilinearGrid", "StructuredGrid", "UnstructuredGrid", "PolyData", "Table",
      "PImageData", "PRectilinearGrid", "PStructuredGrid", "PUnstructuredGrid", "PPolyData",
      "PTable", "PPartitionedDataSet", "PartitionedDataSetCollection", "MultiBlockData", "PVD"})
    writers.append(writers.empty() ? "\"XML" : ", \"XML")
      .append(kind)
      .append(R"(Writer": {"DataMode": 1})");
  constexpr double below_site_and_user_settings = 1;
  vtkSMSettings::GetInstance()->AddCollectionFromString(
    R"({"writers": {)" + writers + "}}", below_site_and_user_settings);
}

} // namespace litho
