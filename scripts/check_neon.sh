#!/usr/bin/env bash
# Builds the core for aarch64, and runs it in an emulator: the NEON kernels must give the tracked
# trees and node counts. It needs qemu-user and micromamba. `make neon` calls it.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$PWD/build/neon
prefix=$folder/python
[[ -x $prefix/bin/python3.12 ]] || micromamba create --yes --quiet --override-channels -c conda-forge \
  --platform linux-aarch64 --prefix "$prefix" python=3.12

# The engine is the one that `make compilers` builds. nanobind's own rules would need to run Python.
nanobind=$(python -c 'import nanobind; print(nanobind.source_dir())')/..
rm -rf "$folder/package"
mkdir "$folder/package"
cp -r src/cluewise "$folder/package"
aarch64-linux-gnu-g++ -std=c++17 -shared -fPIC -fvisibility=hidden -fno-strict-aliasing -pthread \
  -Icore -I"$prefix/include/python3.12" -I"$nanobind/include" -I"$nanobind/ext/robin_map/include" \
  core/bindings/*.cpp "$nanobind/src/nb_combined.cpp" build/compilers/aarch64/libengine.a \
  -o "$folder/package/cluewise/_core.so"

libraries=$(python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
emulated() {
  PYTHONPATH="$folder/package:$libraries" qemu-aarch64 -L /usr/aarch64-linux-gnu "$prefix/bin/python3.12" "$@"
}
emulated -c 'from cluewise import _core; assert _core.INSTRUCTION_SET == "neon"'
emulated tests/support/signature.py | diff - tests/signature.json
echo "NEON gives the tracked signature."
