# Naming the components avoids a dependency on Qt's GUI libraries.
find_package(ParaView REQUIRED COMPONENTS RemotingCore RemotingServerManager)
if(ParaView_VERSION VERSION_LESS 5.11)
  message(FATAL_ERROR "LithoEntropy needs ParaView 5.11 or later, not ${ParaView_VERSION}.")
endif()
message(STATUS "Building against ParaView ${ParaView_VERSION} in ${ParaView_DIR}")

set(BUILD_SHARED_LIBS ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(LITHO_PLUGIN_PATH "${PROJECT_BINARY_DIR}/lib/plugins")

paraview_plugin_scan(
  PLUGIN_FILES "${PROJECT_SOURCE_DIR}/plugin/paraview.plugin"
  PROVIDES_PLUGINS litho_plugins
  ENABLE_BY_DEFAULT ON)
paraview_plugin_build(
  PLUGINS ${litho_plugins}
  LIBRARY_DESTINATION lib
  LIBRARY_SUBDIRECTORY plugins
  INSTALL_HEADERS OFF)
