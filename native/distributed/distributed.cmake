# Compiles group.cc for the back ends that this libtorch has. Without any, it is a stub.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

# Headers do not tell: they are the same in every build. Exported names lie near a library's start.
function(exports_class result library class)
  set(path "${LIBTORCH_LIB}/lib${library}.so")
  if(EXISTS "${path}")
    file(STRINGS "${path}" found REGEX "^_ZN4c10d[0-9]+${class}C1" LIMIT_COUNT 1 LIMIT_INPUT 64000000)
  endif()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

set(group_source "${CMAKE_CURRENT_LIST_DIR}/group.cc")
exports_class(has_gloo torch_cpu ProcessGroupGloo)
if(NOT has_gloo)
  return()
endif()

# See gloo_declarations.h.
set(group_includes "${CMAKE_CURRENT_BINARY_DIR}/empty_headers")
foreach(header algorithm common/error context rendezvous/store transport/device)
  file(CONFIGURE OUTPUT "${group_includes}/gloo/${header}.h" CONTENT "")
endforeach()
set(group_definitions USE_C10D_GLOO)

exports_class(has_nccl torch_cuda ProcessGroupNCCL)
if(has_nccl)
  # Beside libtorch come first: in a conda environment, and among a Python wheel's dependencies.
  list(GET LIBTORCH_INCLUDE 0 torch_include)
  file(GLOB nearby "${torch_include}/../targets/*/include" "${torch_include}/../../nvidia/*/include")
  set(places $ENV{NCCL_INCLUDE_DIR} ${LIBTORCH_INCLUDE} ${nearby})
  find_path(nccl_include nccl.h HINTS ${places})
  find_path(cuda_include crt/host_config.h
    HINTS ${places} $ENV{CUDA_HOME}/include /usr/local/cuda/include)
endif()
if(nccl_include AND cuda_include)
  # A toolkit that is incomplete, or of another version, must not stop set-up.
  set(nccl_includes "${nccl_include}" "${cuda_include}" "${cuda_include}/cccl" ${places}
    "${torch_include}/torch/csrc/api/include")
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_REQUIRED_INCLUDES ${nccl_includes})
  set(CMAKE_REQUIRED_FLAGS "-DUSE_C10D_NCCL -std=c++20")
  include(CheckIncludeFileCXX)
  check_include_file_cxx(torch/csrc/distributed/c10d/ProcessGroupNCCL.hpp nccl_compiles)
endif()
if(nccl_compiles)
  list(APPEND group_definitions USE_C10D_NCCL)
  list(APPEND group_includes ${nccl_includes})
  target_link_libraries(typetorch PRIVATE "${LIBTORCH_LIB}/libtorch_cuda.so")
else()
  # Gloo's class needs one name from this header, which includes much of autograd and RPC.
  set(shortcut "${CMAKE_CURRENT_BINARY_DIR}/short_headers")
  file(CONFIGURE OUTPUT "${shortcut}/torch/csrc/distributed/c10d/logger.hpp"
    CONTENT "#pragma once\nnamespace c10d { struct ProcessGroupStatus {}; }\n")
  list(APPEND group_includes "${shortcut}")
endif()

set_source_files_properties("${group_source}" PROPERTIES
  COMPILE_DEFINITIONS "${group_definitions}" INCLUDE_DIRECTORIES "${group_includes}")
