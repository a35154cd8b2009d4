# Read by CPack for each generator. A tarball unpacks into one folder; a .deb must not.
if(CPACK_GENERATOR STREQUAL TGZ)
  set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()
