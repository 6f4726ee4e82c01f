#!/usr/bin/env bash
# Compiles the core with GCC and Clang, for aarch64, and as standard C++. Any warning is an error.
# `make compilers` calls it.
set -euo pipefail
cd "$(dirname "$0")/.."

compile() {
  local name=$1 compiler=$2 target=$3
  echo "Compiling $target: $name"
  cmake -S . -B "build/compilers/$name" -G Ninja --log-level ERROR "${@:4}" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
    -DPython_EXECUTABLE="$(command -v python)" -Dnanobind_DIR="$(python -m nanobind --cmake_dir)" >/dev/null
  cmake --build "build/compilers/$name" --target "$target" -- --quiet
}

# Whether `make setup` has built the core with g++, and with warnings as errors.
is_checked_already() {
  local cache=build/release/CMakeCache.txt
  grep -qs '^CMAKE_COMPILE_WARNING_AS_ERROR:.*=ON$' "$cache" && grep -q '^CMAKE_CXX_COMPILER:.*[=/]g++$' "$cache"
}

is_checked_already || compile gcc g++ _core
compile clang clang++ _core
# All but the bindings, which would need an aarch64 Python's headers.
compile aarch64 aarch64-linux-gnu-g++ engine

# This is the code that MSVC takes. -S keeps the editable install from taking the package's place.
compile standard g++ _core -DCLUEWISE_STANDARD_ONLY=ON
package=build/compilers/standard/package
rm -rf "$package"
mkdir "$package"
cp -r src/cluewise "$package"
cp build/compilers/standard/_core*.so "$package/cluewise"
PYTHONPATH="$package:$(python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')" \
  python -S tests/support/signature.py | diff - tests/signature.json
