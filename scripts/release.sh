#!/usr/bin/env bash
# scripts/release.sh FOLDER: packs what was built into the three files of a release.
# Their names have no version, so that a link to the latest release lasts.
set -euo pipefail
mkdir -p "${1:?usage: scripts/release.sh FOLDER}"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

cp dist/offline.html "$out"
(cd dist && cmake -E tar cf "$out/ptr-playground-site.zip" --format=zip -- *)
# Some versions of npm run `prepare` whatever the flag says, and that would build again.
packed=$(PTR_PLAYGROUND_BUILDING=1 npm pack --ignore-scripts --silent --pack-destination "$out")
mv "$out/$packed" "$out/ptr-playground.tgz"
