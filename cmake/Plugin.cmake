# Naming the components avoids a dependency on Qt's GUI libraries.
find_package(ParaView REQUIRED COMPONENTS RemotingCore RemotingServerManager)
if(ParaView_VERSION VERSION_LESS 5.11)
  message(FATAL_ERROR "LithoEntropy needs ParaView 5.11 or later, not ${ParaView_VERSION}.")
endif()
message(STATUS "Building against ParaView ${ParaView_VERSION} in ${ParaView_DIR}")
# conda-forge's ParaView links this target without looking for it.
if(NOT TARGET protobuf::libprotobuf)
  find_package(Protobuf CONFIG QUIET)
endif()

set(BUILD_SHARED_LIBS ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(LITHO_PLUGIN_PATH "${PROJECT_BINARY_DIR}/lib/plugins")

paraview_plugin_scan(
  PLUGIN_FILES "${PROJECT_SOURCE_DIR}/plugin/paraview.plugin"
  PROVIDES_PLUGINS litho_plugins
  ENABLE_BY_DEFAULT ON)
# Each ParaView version has a folder of its own, since it can load no other's plugins.
set(LITHO_PARAVIEW_LIBDIR
  "${CMAKE_INSTALL_LIBDIR}/paraview-${ParaView_VERSION_MAJOR}.${ParaView_VERSION_MINOR}")
# A ParaView outside the system's folders may bring libraries that it does not load itself.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
paraview_plugin_build(
  PLUGINS ${litho_plugins}
  AUTOLOAD ${litho_plugins}
  LIBRARY_DESTINATION "${LITHO_PARAVIEW_LIBDIR}"
  LIBRARY_SUBDIRECTORY plugins
  PLUGINS_FILE_NAME lithoentropy.xml
  PLUGINS_COMPONENT plugin
  TARGET_COMPONENT plugin
  INSTALL_HEADERS OFF)
set_target_properties(Filters Proxies PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY "${LITHO_PLUGIN_PATH}/LithoEntropy")
