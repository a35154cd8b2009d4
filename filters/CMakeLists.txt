# The vtkLitho* classes are wrapped for the server manager; subfolders hold plain C++ helpers.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" vtkLitho*.h)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cxx)
vtk_module_add_module(LithoEntropy::Filters HEADERS ${headers} SOURCES ${sources})
vtk_module_link(LithoEntropy::Filters PRIVATE LithoEntropy::Core)
litho_enable_warnings(Filters)
