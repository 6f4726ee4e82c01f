#!/usr/bin/env bash
# Installs the package from an sdist, a wheel and a git URL, each into a new environment outside
# the checkout, and tries it there. `make installs` calls it.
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

# The wheel is built from the sdist.
python -m build --outdir "$folder/dist" . > "$folder/build.log" 2>&1 || { cat "$folder/build.log"; exit 1; }
cd "$folder"

try() {
  local name=$1 source=$2
  echo "Installing from the $name"
  python -m venv "$name"
  install() { "$name/bin/pip" install --quiet --no-cache-dir --constraint "$root/constraints.txt" "$@"; }
  install "cluewise @ $source"
  PATH="$folder/$name/bin:$PATH" "$root/scripts/try_install.sh"
  install "cluewise[plot,sql,web]"  # It is there already, so only the extras are fetched.
  PATH="$folder/$name/bin:$PATH" "$root/scripts/try_install.sh" --extras
}

try sdist "file://$(echo "$folder"/dist/*.tar.gz)"
try wheel "file://$(echo "$folder"/dist/*.whl)"
try repository "git+file://localhost$folder/repository"
