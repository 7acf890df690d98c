cmake_minimum_required(VERSION 3.18)
project(typetorch CXX)

# Set-up passes LIBTORCH_INCLUDE and LIBTORCH_LIB. find_package(Torch) is avoided because it
# demands a CUDA toolkit for a CUDA libtorch, which linking does not need.
if(NOT LIBTORCH_INCLUDE OR NOT LIBTORCH_LIB)
  message(FATAL_ERROR "Build through `npm run setup`, which finds libtorch.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

include_directories(native)
include_directories(SYSTEM ${CMAKE_JS_INC} ${LIBTORCH_INCLUDE})
add_compile_definitions(NAPI_VERSION=9 NAPI_CPP_EXCEPTIONS AT_PER_OPERATOR_HEADERS)
# Otherwise an error in a worker that is being terminated aborts the process.
add_compile_definitions(NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS)
if(MSVC)
  # Strings and vectors cross to libtorch, so both must use the same, shared, C runtime.
  set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreadedDLL)
  add_compile_definitions(NOMINMAX)
  add_compile_options(/bigobj /EHsc /permissive- /utf-8 /openmp)
else()
  add_compile_options(-Wall -Wno-psabi)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Compiled for OpenMP but not linked to it: the runtime must be the one that libtorch loads.
  add_compile_options(-fopenmp)
endif()
if(SANITIZE)
  add_compile_options(-fsanitize=${SANITIZE} -fno-omit-frame-pointer -O1 -g1)
  add_link_options(-fsanitize=${SANITIZE})
endif()

file(GLOB_RECURSE sources native/*.cc)
list(FILTER sources EXCLUDE REGEX "kernels/vectorized\\.cc$")
add_library(typetorch MODULE ${sources} ${CMAKE_JS_SRC})
set_target_properties(typetorch PROPERTIES PREFIX "" SUFFIX ".node" BUILD_RPATH "${LIBTORCH_LIB}")
target_precompile_headers(typetorch PRIVATE <ATen/core/Tensor.h> <torch/library.h>)

# The portable copy comes first, so that the linker keeps its version of any shared inline function.
function(add_vectorized_kernels capability)
  add_library(kernels_${capability} OBJECT native/kernels/vectorized.cc)
  target_compile_definitions(kernels_${capability}
    PRIVATE CPU_CAPABILITY=${capability} CPU_CAPABILITY_${capability})
  target_compile_options(kernels_${capability} PRIVATE ${ARGN})
  target_sources(typetorch PRIVATE $<TARGET_OBJECTS:kernels_${capability}>)
endfunction()
add_vectorized_kernels(DEFAULT)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  if(MSVC)
    add_vectorized_kernels(AVX2 /arch:AVX2)
    add_vectorized_kernels(AVX512 /arch:AVX512)
  else()
    add_vectorized_kernels(AVX2 -mavx2 -mfma -mf16c)
    # GCC 12 warns about its own AVX-512 headers.
    add_vectorized_kernels(AVX512 -mavx512f -mavx512bw -mavx512vl -mavx512dq -mfma -mf16c -w)
  endif()
  target_compile_definitions(typetorch PRIVATE TYPETORCH_X86_KERNELS)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # --no-as-needed: no symbol is taken from the CUDA libraries, yet they must load.
  target_link_options(typetorch PRIVATE LINKER:--no-as-needed)
elseif(APPLE)
  # Node itself supplies Node-API's symbols. cmake-js passes such flags for SHARED targets only.
  target_link_options(typetorch PRIVATE LINKER:-undefined,dynamic_lookup)
elseif(MSVC)
  # Windows links against an import library, which cmake-js describes but does not make.
  execute_process(COMMAND ${CMAKE_AR} /def:${CMAKE_JS_NODELIB_DEF} /out:${CMAKE_JS_NODELIB_TARGET}
    ${CMAKE_STATIC_LINKER_FLAGS})
  target_link_options(typetorch PRIVATE /DELAYLOAD:node.exe)
  target_link_libraries(typetorch PRIVATE delayimp)
endif()
foreach(name torch torch_cpu c10)
  find_library(${name}_path ${name} PATHS "${LIBTORCH_LIB}" NO_DEFAULT_PATH REQUIRED)
  target_link_libraries(typetorch PRIVATE "${${name}_path}")
endforeach()
target_link_libraries(typetorch PRIVATE ${CMAKE_JS_LIB} ${CMAKE_DL_LIBS})
include(native/distributed/distributed.cmake)
