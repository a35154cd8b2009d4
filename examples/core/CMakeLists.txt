# cmake -S . -B build -DCMAKE_PREFIX_PATH=WHERE_LITHOENTROPY_IS_INSTALLED
cmake_minimum_required(VERSION 3.21)
project(LayerEntropy LANGUAGES CXX)

find_package(LithoEntropy 0.1 REQUIRED)

add_executable(layer_entropy layer_entropy.cpp)
target_link_libraries(layer_entropy PRIVATE LithoEntropy::Core)
