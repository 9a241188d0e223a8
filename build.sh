#!/usr/bin/env bash
# Builds the site in dist/ and the package in build/package/, after setting up whatever is missing.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/setup.sh

readonly USAGE="usage: ./build.sh                   build the site and the package
       ./build.sh serve [--port N]  build, then serve the site
       ./build.sh test              build, then run the linters and all tests"

build() {
  announce "Building the engine"
  configure build/wasm -DCMAKE_BUILD_TYPE=MinSizeRel \
    -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
  compile build/wasm
  mkdir -p build/engine
  cp build/wasm/cpp/bindings/engine.* build/engine/

  announce "Building the site and the package"
  rm -rf dist
  node web/site/build.mjs
  npx vite build --config web/cli/vite.config.ts
  npx tsc --project web/cli
  chmod +x build/package/cli.js
  announce "Built dist/index.html"
}

task=${1:-build}
case $task in
  build | serve | test) ;;
  # npm runs this one on an install from git. It would also run it from the npm calls of a build that is under way.
  prepare) [[ -z ${PTR_PLAYGROUND_BUILDING:-} ]] || exit 0 ;;
  -h | --help) echo "$USAGE" && exit 0 ;;
  *) fail "there is no task \"$task\""$'\n'"$USAGE" ;;
esac
export PTR_PLAYGROUND_BUILDING=1

announce "Setting up"
setup_build_tools
if [[ $task == test ]]; then
  source scripts/test.sh
  build_and_test
else
  setup_emscripten
  build
  [[ $task != serve ]] || exec node build/package/cli.js serve "${@:2}"
fi
