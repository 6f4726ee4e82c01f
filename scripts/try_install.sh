#!/usr/bin/env bash
# Uses the cluewise that is on PATH as a new user would, in an empty folder. With --extras, also
# the commands that need them.
set -euo pipefail
folder=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$folder"' EXIT
cd "$folder"

# Runs a command, and fails unless it prints the text.
expect() {
  local output
  output=$("${@:2}" 2>&1) || true
  [[ $output == *"$1"* ]] || { printf 'Expected "%s" from %s, but got:\n%s\n' "$1" "${*:2}" "$output" >&2; exit 1; }
}

expect "$(cluewise --version)" python -m cluewise --version
expect "Best guess: blimp" cluewise suggest crane y.y.. sloth ...yg
expect "Total 7920" cluewise solve --words original --opener salet --out salet.json
expect "Valid." cluewise verify salet.json
expect _CLUEWISE_COMPLETE cluewise completion bash
package=$(python -c 'import cluewise; print(cluewise.__path__[0])')
ls "$package"/{py.typed,_core.pyi,data/NOTICE} >/dev/null

printf '%s\n' batch hatch match crane > words.txt
count_pairs() {
  cluewise db build --vocabfile words.txt --dbfile "$1" >/dev/null
  cluewise db query --dbfile "$1" "SELECT 'pairs: ' || count(*) FROM feedback"
}
expect "pairs: 16" count_pairs words.db

if [[ ${1-} != --extras ]]; then
  expect "needs the web extra" cluewise serve
  expect "needs the plot extra" cluewise plot radial salet.json --out salet.png
  expect "needs the sql extra" cluewise db build --dbfile words.duckdb
  exit
fi

expect "pairs: 16" count_pairs words.duckdb
cluewise plot histogram salet.json --out salet.svg >/dev/null
expect "<svg" cat salet.svg

mkfifo announcement
cluewise serve --port 0 > announcement &
server=$!
read -r line < announcement
python - "${line##* }" <<'PYTHON'
import json, sys, urllib.request

fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
assert b"<title>" in fetch(sys.argv[1]).read()
asked = json.dumps({"clues": "crane y.y.. sloth ...yg"}).encode()
request = urllib.request.Request(f"{sys.argv[1]}api/suggest", asked, {"Content-Type": "application/json"})
assert json.load(fetch(request))["best"]["guess"] == "blimp"
PYTHON
