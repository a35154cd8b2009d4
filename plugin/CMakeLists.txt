file(GLOB xml_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/xml/*.xml")
# A running GUI builds its menus after each file, and aborts if a filter's base is still to come.
list(PREPEND xml_files "${PROJECT_SOURCE_DIR}/xml/Shared.xml" "${PROJECT_SOURCE_DIR}/xml/Reading.xml")
list(REMOVE_DUPLICATES xml_files)

# These pages take the place of the ones that ParaView would make from the XML.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(help_script "${PROJECT_SOURCE_DIR}/docs/filter_reference.py")
set(help_dir "${CMAKE_CURRENT_BINARY_DIR}/help")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${help_script}" ${xml_files})
execute_process(COMMAND "${Python3_EXECUTABLE}" "${help_script}" "${help_dir}"
  OUTPUT_VARIABLE help_contents COMMAND_ERROR_IS_FATAL ANY)

paraview_add_plugin(LithoEntropy
  REQUIRED_ON_CLIENT REQUIRED_ON_SERVER
  VERSION "${PROJECT_VERSION}"
  MODULES LithoEntropy::Filters LithoEntropy::Proxies
  MODULE_FILES "${PROJECT_SOURCE_DIR}/filters/vtk.module" "${CMAKE_CURRENT_SOURCE_DIR}/proxies/vtk.module"
  SERVER_MANAGER_XML ${xml_files}
  XML_DOCUMENTATION ON
  DOCUMENTATION_DIR "${help_dir}"
  DOCUMENTATION_TOC "${help_contents}"
  DOCUMENTATION_DEPENDENCIES "${help_dir}/index.html"
  INITIALIZERS litho::set_up_coloring litho::save_readable_files
  EXTRA_INCLUDES coloring.h saving.h)
