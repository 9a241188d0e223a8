# The checks of `./build.sh test`. All of them run, so that one failure does not hide the next.
# shellcheck shell=bash

readonly LOGS=build/logs

# check NAME COMMAND...: prints the output in one piece at the end, as several checks run side by side.
check() {
  local log=$LOGS/$1.log TIMEFORMAT='Took %0R s, with %0U + %0S s of processor time'
  { time "${@:2}"; } >"$log" 2>&1 || echo "  $log" >>$LOGS/failed
  announce "$1"
  cat "$log"
}

# in_background COMMAND...: in a process group of its own, so that all of it can be ended if this script stops early.
in_background() {
  set -m
  "$@" </dev/null &
  set +m
  groups+=("-$!")
  trap 'kill -- "${groups[@]}" 2>/dev/null || true' EXIT
}

check_format() {
  find cpp examples web -type f \( -name '*.cpp' -o -name '*.h' -o -path 'cpp/library/include/*' \) -print0 |
    xargs -0 clang-format --dry-run --Werror
}

# Nothing waits for this one, so it gets the time that the others leave.
check_tidy() {
  find build/native -name 'unity_*.cxx' -not -path '*/library.dir/*' -print0 |
    nice -n 19 xargs -0 -n 1 -P "$CORES" clang-tidy --quiet -p build/native --config-file=cpp/.clang-tidy
}

check_native() {
  compile build/native && GTEST_BRIEF=1 ctest --test-dir build/native --verbose --no-tests=error --parallel "$CORES"
}

configure_native() {
  local linker=
  if clang_links 'int main() {}' -fsanitize=address,undefined -fuse-ld=lld; then linker=-fuse-ld=lld; fi
  configure build/native -DCMAKE_CXX_COMPILER=clang++ -DSANITIZE=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DCMAKE_EXE_LINKER_FLAGS=$linker
}

build_and_test() {
  rm -rf $LOGS && mkdir -p $LOGS
  # The engine needs none of the test tools, so it is compiled while they are fetched.
  setup_test_tools &
  local tools=$!
  setup_emscripten
  in_background build
  local built=$!
  wait $tools

  configure_native
  in_background check clang-tidy check_tidy
  in_background check native-tests check_native
  local native=$!
  wait $built

  check clang-format check_format
  check shellcheck shellcheck --external-sources --severity=warning build.sh .ci/run scripts/*.sh
  check biome npx biome ci --error-on-warnings web
  check typescript npx tsc --project web
  wait $native  # Some of these tests run the native engine.
  check web-tests npm run --silent vitest
  wait

  [[ ! -f $LOGS/failed ]] || fail "some checks failed. Their output is above, and in:"$'\n'"$(cat $LOGS/failed)"
  announce "All checks passed"
}
