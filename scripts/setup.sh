# Finds or installs the tools that build.sh needs. Downloaded toolchains go to a cache outside the tree.
# shellcheck shell=bash

readonly EMSCRIPTEN_VERSION=4.0.9 BINARYEN_VERSION=121
readonly CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/ptr-playground
CORES=$(getconf _NPROCESSORS_ONLN)

announce() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }
fail() { printf 'build.sh: %s\n' "$1" >&2 && exit 1; }
have() { command -v "$1" >/dev/null; }

# configure FOLDER OPTION...: each folder of cpp/ is compiled as one file, which is the quickest way from cold.
configure() { cmake -S . -B "$1" -DCMAKE_UNITY_BUILD=ON --log-level=WARNING "${@:2}"; }
compile() { cmake --build "$1" --parallel "$CORES"; }

# install_packages PACKAGE...: from Debian or Ubuntu, if that needs no password.
install_packages() {
  (($#)) || return 0
  local as_root=(env)
  ((EUID == 0)) || as_root=(sudo --non-interactive)
  echo "Installing $*"
  have apt-get && "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null ||
    fail "could not install: $*. Those are Debian's names; install them or your system's equals, then run this again."
}

# Vite's own needs. The package that it builds runs on any Node from 20.
node_is_suitable() {
  local major minor
  IFS=. read -r major minor _ <<<"${1#v}"
  ((major > 22 || (major == 22 && minor >= 12) || (major == 20 && minor >= 19)))
}

setup_build_tools() {
  local needed="building needs Node.js 20.19, or 22.12 or later, with npm: see https://nodejs.org"
  have node && have npm || fail "$needed"
  node_is_suitable "$(node --version)" || fail "this is Node.js $(node --version), but $needed"
  local missing=()
  have cmake || missing+=(cmake)
  have make || missing+=(make)
  install_packages ${missing[@]+"${missing[@]}"}
  npm ls --include=dev >/dev/null 2>&1 || npm ci --include=dev --ignore-scripts --no-audit --no-fund
}

# clang_links CODE OPTION...
clang_links() { clang++ -x c++ - -o /dev/null "${@:2}" <<<"$1" 2>/dev/null; }

setup_test_tools() {
  local missing=() program
  for program in g++ clang clang-format clang-tidy shellcheck; do
    have $program || missing+=("$program")
  done
  [[ -n ${CHROMIUM:-} ]] || have chromium-headless-shell || have chromium || have chromium-browser ||
    have google-chrome || missing+=(chromium-headless-shell fonts-liberation)
  [[ -n ${FIREFOX:-} ]] || have firefox-esr || have firefox || missing+=(firefox-esr)
  clang_links '#include <gtest/gtest.h>' -lgtest -lgtest_main || missing+=(libgtest-dev)
  clang_links 'int main() {}' -fsanitize=address,undefined || missing+=(libclang-rt-dev)
  install_packages ${missing[@]+"${missing[@]}"}
}

# An optimised link is the test, as that is what fails when Emscripten's Binaryen is too old for it.
emscripten_is_suitable() {
  have emcc && have em-config && (($(emcc -dumpversion | cut -d. -f1) >= 4)) && mkdir -p build/probe &&
    emcc -x c - -Oz -o build/probe/probe.js <<<'int main() {}' 2>/dev/null
}

# conda_install CONDA PACKAGE VERSION. The marker tells a finished install from an interrupted one.
conda_install() {
  local prefix=$CACHE/$2-$3
  [[ ! -f $prefix/.installed ]] || return 0
  echo "Installing $2 $3 from conda-forge into $prefix"
  rm -rf "$prefix"
  "$1" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$2=$3" &&
    touch "$prefix/.installed"
}

use_conda_emscripten() {
  local conda prefix=$CACHE/emscripten-$EMSCRIPTEN_VERSION
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  # This Emscripten comes with Binaryen 117, which lacks options that it passes. Hence a second environment.
  conda_install "$conda" emscripten $EMSCRIPTEN_VERSION && conda_install "$conda" binaryen $BINARYEN_VERSION || return 1
  export EM_BINARYEN_ROOT=$CACHE/binaryen-$BINARYEN_VERSION EMSDK_PYTHON=$prefix/bin/python3
  # Not $prefix/bin, whose node and clang would shadow the system's.
  PATH=$prefix/lib/emscripten-$EMSCRIPTEN_VERSION:$PATH
}

use_emsdk() {
  local sdk=$CACHE/emsdk-$EMSCRIPTEN_VERSION
  if [[ ! -f $sdk/.emscripten ]]; then
    echo "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk into $sdk"
    rm -rf "$sdk"
    # The version's own tag: later ones ask for a newer Python than many systems have.
    git clone --quiet --depth 1 --branch $EMSCRIPTEN_VERSION -c advice.detachedHead=false \
      https://github.com/emscripten-core/emsdk.git "$sdk" || return 1
    "$sdk/emsdk" install $EMSCRIPTEN_VERSION && "$sdk/emsdk" activate $EMSCRIPTEN_VERSION >/dev/null || return 1
  fi
  PATH=$sdk/upstream/emscripten:$PATH
}

setup_emscripten() {
  emscripten_is_suitable || use_conda_emscripten || use_emsdk ||
    fail "could not get Emscripten from conda-forge or emsdk. Put Emscripten 4 or later on PATH, then run this again."
}
