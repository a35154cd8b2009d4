file(GLOB xml_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/xml/*.xml")
paraview_add_plugin(LithoEntropy
  REQUIRED_ON_CLIENT REQUIRED_ON_SERVER
  VERSION "${PROJECT_VERSION}"
  MODULES LithoEntropy::Filters LithoEntropy::Proxies
  MODULE_FILES "${PROJECT_SOURCE_DIR}/filters/vtk.module" "${CMAKE_CURRENT_SOURCE_DIR}/proxies/vtk.module"
  SERVER_MANAGER_XML ${xml_files}
  INITIALIZERS litho::add_color_maps litho::color_new_representations
  EXTRA_INCLUDES coloring.h)
