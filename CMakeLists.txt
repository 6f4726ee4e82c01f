cmake_minimum_required(VERSION 3.18...4.0)
project(cluewise LANGUAGES NONE)

include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  message(FATAL_ERROR "cluewise needs a C++17 compiler, and none was found. "
                      "On Debian or Ubuntu: apt install g++. On macOS: xcode-select --install. "
                      "On Windows: Visual Studio's Build Tools, with C++.")
endif()
enable_language(CXX)

option(CLUEWISE_STANDARD_ONLY "Do without the extensions of GCC and Clang, as MSVC does" OFF)
option(CLUEWISE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

set(warnings -Wall -Wextra -Wshadow)
if(MSVC)  # This is true of clang-cl too.
  set(warnings /W3)
  add_compile_options(/permissive- /utf-8 $<$<CXX_COMPILER_ID:MSVC>:/Zc:lambda>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS NOMINMAX)
  # Then a wheel needs no C++ runtime beside Python's.
  set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded)
endif()
if(CLUEWISE_STANDARD_ONLY)
  add_compile_definitions(CLUEWISE_STANDARD_ONLY)
  list(APPEND warnings -pedantic-errors)
endif()
if(EMSCRIPTEN)
  # Exceptions must be of the kind that Pyodide was built with.
  add_compile_options(-fPIC -msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
  add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
  # A size_t has 32 bits here, and a key or a cost that lost its top could pass for another.
  list(APPEND warnings -Werror=shorten-64-to-32 -Werror=shift-count-overflow -Werror=shift-overflow
                       -Werror=constant-conversion)
else()
  find_package(Threads REQUIRED)
endif()

if(CLUEWISE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1 -O1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
include_directories(core)

add_library(engine STATIC
  core/kernels/dispatch.cpp
  core/game/game.cpp core/game/spellings.cpp
  core/heuristics/board_shortlist.cpp core/heuristics/playouts.cpp core/heuristics/ranking.cpp
  core/heuristics/shortlist.cpp
  core/search/batch.cpp core/search/bounds.cpp core/search/cache.cpp core/search/certifier.cpp
  core/search/dominance.cpp
  core/search/foresight.cpp core/search/guard.cpp core/search/legal.cpp core/search/openings.cpp core/search/problem.cpp
  core/search/refutations.cpp core/search/screen.cpp
  core/search/root_search.cpp core/search/search.cpp core/search/split.cpp core/search/symmetry.cpp
  core/search/table.cpp core/search/traps.cpp core/search/tree.cpp
  core/variants/adversary.cpp core/variants/strings.cpp)
target_compile_options(engine PRIVATE ${warnings})

function(add_kernels name)
  add_library(${name} OBJECT
    core/kernels/batch.cpp core/kernels/scan.cpp core/kernels/tally.cpp core/rules/feedback.cpp)
  target_compile_definitions(${name} PRIVATE CLUEWISE_ISA=${name})
  target_compile_options(${name} PRIVATE ${warnings} ${ARGN})
  target_sources(engine PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

add_kernels(baseline)
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ "" CLUEWISE_X86_64)
# MSVC does not define that. GCC for Windows does not align the stack for wide vectors.
if(CLUEWISE_X86_64 AND NOT CLUEWISE_STANDARD_ONLY AND NOT (WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU))
  set(avx2 -mavx2)
  set(avx512 -mavx512bw -mavx512vl -mavx512vbmi -mprefer-vector-width=512)
  foreach(name avx2 avx512)
    if(MSVC)
      list(TRANSFORM ${name} PREPEND /clang:)
    endif()
    add_kernels(${name} ${${name}})
  endforeach()
  set_source_files_properties(core/kernels/dispatch.cpp PROPERTIES COMPILE_DEFINITIONS CLUEWISE_X86_64)
endif()

set(bindings
  core/bindings/game.cpp core/bindings/module.cpp core/bindings/search.cpp core/bindings/variants.cpp)
if(PYTHON_HEADERS)
  # nanobind's own rules need a Python that runs on the target, so a cross build names two folders.
  add_library(nanobind OBJECT ${NANOBIND}/src/nb_combined.cpp)
  target_include_directories(nanobind SYSTEM PUBLIC
    ${PYTHON_HEADERS} ${NANOBIND}/include ${NANOBIND}/ext/robin_map/include)
  target_compile_definitions(nanobind PUBLIC NB_COMPACT_ASSERTIONS)
  target_compile_options(nanobind PUBLIC -Os -fno-strict-aliasing)
endif()
if(EMSCRIPTEN)
  add_executable(_core ${bindings})
  set_target_properties(_core PROPERTIES SUFFIX .wasm)
  # Above -O1 the link runs binaryen, and conda-forge's is too old for this emscripten.
  target_link_options(_core PRIVATE -O1 -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit__core)
  target_link_libraries(_core PRIVATE nanobind)
elseif(PYTHON_HEADERS)
  add_library(_core MODULE ${bindings})
  set_target_properties(_core PROPERTIES PREFIX "" SUFFIX ${MODULE_SUFFIX})
  target_compile_definitions(nanobind PUBLIC Py_LIMITED_API=0x030C0000)
  target_link_libraries(_core PRIVATE nanobind ${PYTHON_LINKING})
else()
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
  find_package(nanobind CONFIG REQUIRED)
  # The stable ABI takes effect from Python 3.12.
  nanobind_add_module(_core STABLE_ABI NB_SUPPRESS_WARNINGS NOMINSIZE ${bindings})
endif()
if(NOT EMSCRIPTEN)
  target_link_libraries(engine PUBLIC Threads::Threads)
  add_executable(check checker/check.cpp)
  target_compile_options(check PRIVATE ${warnings})
  target_link_libraries(check PRIVATE Threads::Threads)
  if(MSVC)
    target_link_options(check PRIVATE /STACK:8388608)
  endif()
  install(TARGETS _core check LIBRARY DESTINATION cluewise RUNTIME DESTINATION cluewise)
endif()
target_compile_options(_core PRIVATE ${warnings})
target_link_libraries(_core PRIVATE engine)
