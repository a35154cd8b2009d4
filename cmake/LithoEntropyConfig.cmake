# find_package(LithoEntropy) gives LithoEntropy::Core, a static library that needs no VTK.
include(CMakeFindDependencyMacro)
find_dependency(Eigen3 3.4 NO_MODULE)
find_dependency(hwy 1.0)
find_dependency(PkgConfig)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

include("${CMAKE_CURRENT_LIST_DIR}/LithoEntropyTargets.cmake")
