#!/usr/bin/env bash
# Installs the last commit from a git URL, outside the checkout, and runs the package's tests on that.
# Run it after a build. It is not part of CI, since npm builds the whole project once more.
set -euo pipefail
cd "$(dirname "$0")/.."
npm_config_allow_git=root INSTALL_FROM="git+file://$PWD" npm run --silent vitest -- cli/package
