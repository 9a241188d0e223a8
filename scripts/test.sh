# The checks of `./build.sh test`. All of them run, so that one failure does not hide the next.
# shellcheck shell=bash

failed=()

# check NAME COMMAND...
check() {
  announce "$1"
  "${@:2}" || failed+=("$1")
}

check_format() {
  find cpp examples web -type f \( -name '*.cpp' -o -name '*.h' -o -path 'cpp/library/include/*' \) -print0 |
    xargs -0 clang-format --dry-run --Werror
}

check_tidy() {
  node -p 'require("./build/native/compile_commands.json").map((command) => command.file).join("\n")' |
    tr '\n' '\0' |
    xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p build/native --config-file=cpp/.clang-tidy
}

check_native() {
  cmake_build build/native -DCMAKE_CXX_COMPILER=clang++ -DSANITIZE=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON &&
    GTEST_BRIEF=1 ctest --test-dir build/native --verbose --no-tests=error --parallel "$(getconf _NPROCESSORS_ONLN)"
}

check "clang-format" check_format
check "ShellCheck" shellcheck --external-sources --severity=warning build.sh .ci/run scripts/*.sh
check "Biome" npx biome ci --error-on-warnings web
check "TypeScript" npx tsc --project web
check "C++ tests under ASan and UBSan" check_native
check "clang-tidy" check_tidy
check "Engine, package and browser tests" npm run --silent vitest

((${#failed[@]} == 0)) || fail "these checks failed:$(printf '\n  %s' "${failed[@]}")"
announce "All checks passed"
