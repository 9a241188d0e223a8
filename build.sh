#!/usr/bin/env bash
# Builds the site in dist/ and the package in build/package/, after setting up whatever is missing.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/setup.sh

task=${1:-build}
case $task in
  build | serve | test) ;;
  # npm runs this one on an install from git. It would also run it from the npm calls of a build that is under way.
  prepare) [[ -z ${PTR_PLAYGROUND_BUILDING:-} ]] || exit 0 ;;
  *) fail "usage: ./build.sh [serve [--port N] | test]" ;;
esac
export PTR_PLAYGROUND_BUILDING=1

announce "Setting up"
setup_build_tools
setup_emscripten
[[ $task != test ]] || setup_test_tools

announce "Building the engine"
cmake_build build/wasm -DCMAKE_BUILD_TYPE=MinSizeRel \
  -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
mkdir -p build/engine
cp build/wasm/cpp/bindings/engine.* build/engine/

announce "Building the site and the package"
node web/site/build.mjs
npx vite build --config web/cli/vite.config.ts
npx tsc --project web/cli
chmod +x build/package/cli.js

case $task in
  serve) exec node build/package/cli.js serve "${@:2}" ;;
  test) source scripts/test.sh ;;
  *) announce "Built dist/index.html" ;;
esac
