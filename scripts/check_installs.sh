#!/usr/bin/env bash
# Installs the package from an sdist, by way of its wheel, and from a git URL, each into a new
# environment outside the checkout, and tries it there. `make installs` calls it.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

# A repository of the files as they stand, so that changes can be tried before they are committed.
git init --quiet "$folder/repository"
snapshot=(git --git-dir "$folder/repository/.git" --work-tree .)
"${snapshot[@]}" add --all
"${snapshot[@]}" -c user.name=cluewise -c user.email= -c commit.gpgsign=false \
  commit --quiet --no-verify --message Snapshot

python -m build --sdist --outdir "$folder/dist" . > "$folder/build.log" 2>&1 || { cat "$folder/build.log"; exit 1; }
cd "$folder"

install() { "$1/bin/pip" install --quiet --no-cache-dir --constraint "$root/constraints.txt" "$2"; }
try() { PATH="$folder/$1/bin:$PATH" python "$root/scripts/try_install.py" "${@:2}"; }

# To install an sdist, pip builds its wheel and installs that, so one compilation checks both.
echo "Installing from the sdist and its wheel"
python -m venv wheel
wheel/bin/pip wheel --quiet --no-cache-dir --no-deps --wheel-dir dist dist/*.tar.gz
install wheel "cluewise @ file://$(echo "$folder"/dist/*.whl)"
try wheel
install wheel "cluewise[plot,sql,web]"  # It is there already, so only the extras are fetched.
try wheel plot sql web

echo "Installing the wheel with pipx and uvx"
built=$(echo "$folder"/dist/*.whl)
# With this PATH, no compiler can be found. The launcher that uvx writes needs these two programs.
mkdir bin
ln -s "$(command -v realpath)" "$(command -v dirname)" bin
bare=(env PATH="$folder/bin" CLUEWISE_HOME="$folder/home" PIPX_HOME="$folder/pipx" PIPX_BIN_DIR="$folder/bin"
  PIPX_MAN_DIR="$folder/man" UV_CACHE_DIR="$folder/uv" UV_PYTHON="$(command -v python)")
"${bare[@]}" "$(command -v pipx)" install --quiet "$built"
"${bare[@]}" cluewise history add cigar --puzzle 0
"${bare[@]}" cluewise suggest --top 0 | grep "Wordle on today"
"${bare[@]}" "$(command -v uvx)" --quiet --from "$built" cluewise suggest --top 0 | grep "Wordle on today"

echo "Installing from the repository"
python -m venv git
install git "cluewise @ git+file://localhost$folder/repository"
try git

# With the same files and metadata as the wheel, it works with the extras as the wheel does.
for part in cluewise 'cluewise-*.dist-info/METADATA'; do
  # shellcheck disable=SC2086  # The part is a pattern.
  diff --recursive --exclude __pycache__ --exclude '*.so' --exclude check {wheel,git}/lib/python*/site-packages/$part
done
