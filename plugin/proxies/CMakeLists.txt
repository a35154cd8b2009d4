vtk_module_add_module(LithoEntropy::Proxies
  CLASSES vtkLithoLegendInformation vtkLithoSuggestionHelper vtkSMLithoArrayListDomain
  SOURCES color_maps.cxx displays.cxx coloring.cxx legends.cxx saving.cxx)
litho_enable_warnings(Proxies)
