file(GLOB xml_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/xml/*.xml")
paraview_add_plugin(LithoEntropy
  REQUIRED_ON_CLIENT REQUIRED_ON_SERVER
  VERSION "${PROJECT_VERSION}"
  MODULES LithoEntropy::Filters
  MODULE_FILES "${PROJECT_SOURCE_DIR}/filters/vtk.module"
  SERVER_MANAGER_XML ${xml_files})
