#!/usr/bin/env bash
# Builds the package with the address and undefined-behaviour sanitizers, in build/sanitize, and
# runs the core's tests against it on both instruction sets. Linux only. `make sanitize` calls it.
set -euo pipefail
cd "$(dirname "$0")/.."

package=build/sanitize/package
rm -rf "$package"
SKBUILD_BUILD_DIR=build/sanitize/objects SKBUILD_CMAKE_DEFINE=CLUEWISE_SANITIZE=ON \
  SKBUILD_CMAKE_BUILD_TYPE=RelWithDebInfo SKBUILD_INSTALL_STRIP=false \
  python -m pip --disable-pip-version-check install --quiet --no-build-isolation --no-deps \
  --target "$package" .

# -S keeps the editable install from taking the package's place.
libraries=$(python -c 'import sysconfig; print(sysconfig.get_path("platlib"))')
runtime="$("${CXX:-c++}" -print-file-name=libasan.so) $("${CXX:-c++}" -print-file-name=libstdc++.so)"
sanitized() {
  # Python itself frees little at exit, so leak reports would be about it.
  PYTHONPATH="$package:$libraries" LD_PRELOAD="$runtime" ASAN_OPTIONS=detect_leaks=0 python -S "$@"
}
sanitized -c "from cluewise import _core; assert '/$package/' in _core.__file__, _core.__file__"
for baseline in 0 1; do
  CLUEWISE_BASELINE=$baseline sanitized -m pytest -q --capture=sys \
    tests/test_core.py tests/test_rules.py tests/test_search.py tests/test_signature.py \
    tests/test_solver.py
done
sanitized -m pytest -q --capture=sys -k "brute_force or own_game or symmetry or ranking" \
  tests/test_absurdle.py tests/test_boards.py tests/test_counts.py tests/test_guess.py \
  tests/test_model.py
