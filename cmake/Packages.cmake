# CPack: a .deb of the plugin, a .deb of the core library, and a tarball of each.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME lithoentropy)
set(CPACK_PACKAGE_VENDOR "The LithoEntropy authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/PackageLayout.cmake")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(system "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_FILE_NAME "lithoentropy-${PROJECT_VERSION}")

set(CPACK_COMPONENTS_ALL core)
set(CPACK_ARCHIVE_CORE_FILE_NAME "${CPACK_PACKAGE_FILE_NAME}-core-${system}")
set(CPACK_DEBIAN_CORE_PACKAGE_NAME liblithoentropy-dev)
set(CPACK_DEBIAN_CORE_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_CORE_PACKAGE_DEPENDS "libeigen3-dev, libhwy-dev, libutf8proc-dev, libzip-dev, pkgconf")
set(CPACK_DEBIAN_CORE_DESCRIPTION "The C++ library and its CMake package, without ParaView.")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/liblithoentropy-dev"
  RENAME copyright COMPONENT core)

if(LITHO_BUILD_PLUGIN)
  list(APPEND CPACK_COMPONENTS_ALL plugin)
  set(CPACK_ARCHIVE_PLUGIN_FILE_NAME
    "${CPACK_PACKAGE_FILE_NAME}-paraview${ParaView_VERSION}-${system}")
  set(CPACK_DEBIAN_PLUGIN_PACKAGE_NAME lithoentropy)
  set(CPACK_DEBIAN_PLUGIN_PACKAGE_SECTION science)
  set(CPACK_DEBIAN_PLUGIN_DESCRIPTION "The ParaView plugin.")
  # This also ties the package to the ParaView release that it was built against.
  set(CPACK_DEBIAN_PLUGIN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PLUGIN_PACKAGE_RECOMMENDS "python3-paraview, python3-numpy")
  set(plugin_list "/usr/${LITHO_PARAVIEW_LIBDIR}/plugins/lithoentropy.xml")
  foreach(script postinst prerm)
    configure_file(cmake/debian/${script}.in debian/${script} @ONLY)
    list(APPEND CPACK_DEBIAN_PLUGIN_PACKAGE_CONTROL_EXTRA "${PROJECT_BINARY_DIR}/debian/${script}")
  endforeach()

  set(documents "${CMAKE_INSTALL_DATADIR}/doc/lithoentropy")
  install(FILES LICENSE DESTINATION "${documents}" RENAME copyright COMPONENT plugin)
  install(FILES README.md CITATION.cff DESTINATION "${documents}" COMPONENT plugin OPTIONAL)
  install(DIRECTORY docs examples DESTINATION "${documents}" COMPONENT plugin
    REGEX "__pycache__|/docs/.*\\.py$|/examples/run\\.sh$" EXCLUDE)
endif()

include(CPack)
