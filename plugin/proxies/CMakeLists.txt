vtk_module_add_module(LithoEntropy::Proxies
  CLASSES vtkLithoLegendInformation vtkLithoSuggestionHelper vtkSMLithoArrayListDomain
    vtkSMLithoMarkersProperty vtkSMLithoPatternProperty vtkSMLithoPickProperty
    vtkSMLithoPropertyListDomain vtkSMLithoTableSavingDomain
  SOURCES color_maps.cxx displays.cxx coloring.cxx legends.cxx menus.cxx origin.cxx saving.cxx
    shown_text.cxx)
vtk_module_link(LithoEntropy::Proxies PRIVATE LithoEntropy::Core)
litho_enable_warnings(Proxies)
