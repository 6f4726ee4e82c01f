#!/usr/bin/env bash
# Stores a sample of every file that this release writes, in tests/samples/VERSION. Every later
# release must open them, so a folder that exists is never written again. It needs `make site`.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
cd tests/samples
version=$(cluewise --version)
mkdir "${version#cluewise }"
cd "${version#cluewise }"
export CLUEWISE_HOME=$PWD/home

# With weights, a guess that is no secret, letters past ASCII, and words of each tie-breaking rank.
printf '%s\n' 'watch 3' batch 'hatch 2' match patch natch crane sloth 'blimp 0' 'éclat' > words.txt
own=(--vocabfile words.txt)
cluewise solve "${own[@]}" --out own.json
for name in selby leaderboard deepwordle; do
  cluewise solve "${own[@]}" --format "$name" --out "own-$name.txt"
done
cluewise solve --hard crane y.y.. --out daily.json
cluewise solve --game mastermind --pegs 3 --colors 3 --out mastermind.json
cluewise sweep "${own[@]}" --openers crane,blimp,éclat --out sweep.jsonl --csv sweep.csv
for file in words.db words.duckdb; do
  cluewise db build "${own[@]}" --dbfile "$file"
  gzip --best --no-name "$file"
done
cluewise solve --game mastermind --pegs 3 --colors 4 --certificate certificate.txt --checkpoint checkpoint.json

cluewise history add cigar --puzzle 0
cluewise history add watch --puzzle 265
cluewise config set hard true
cluewise config set opener crane
rm -f home/*.lock
PYTHONPATH="$root/tests:$root/scripts" python -m support.browser_samples > browser.json
