# shellcheck shell=bash
# The modes of scripts/benchmark that time the solvers: the default one, and boards.

: "${home:?}" "${work:?}" "${bitwalk:?}"

# The strong solutions get only the first of the cases, since they take as long for each however many there are.
PEER_CASES=${BITWALK_BENCHMARK_CASES:-200000}

cases_of() {
  case $1 in
    puzzle:grid) echo $((20 * PEER_CASES)) ;;
    puzzle:ring) echo $((5 * PEER_CASES)) ;;
    puzzle:*) echo $((5 * PEER_CASES / 2)) ;;
    *) echo "$PEER_CASES" ;;
  esac
}

strong() { "$work/strong-$1" <"$2"; }

workload_row() { printf '%-14s %9s %10s %10s %15s\n' "$@"; }

# Each time is net of the same command's on a trivial case.
compare_on() {
  local workload=$1 problem=${1%%:*} cases trivial file theirs ours
  cases=$(cases_of "$workload") trivial=$work/$problem.in
  generate cases "$problem" "${workload#*:}" "$PEER_CASES" "$PEER_CASES"
  file=$(first_of cases)
  settle "$file"
  theirs=$(net "$(typical cpu strong "$problem" "$file")" 0)
  cmp -s "$work/out" "${file%.in}.ans" || die "$workload: the strong solution's answers differ from bitwalk's."

  ((cases == PEER_CASES)) || generate cases "$problem" "${workload#*:}" "$cases" "$cases"
  settle "$file"
  ours=$(net "$(typical cpu "$bitwalk" answer "$file")" "$(typical cpu "$bitwalk" answer "$trivial")")
  workload_row "$workload" "$cases" "$(calc %.3g "$theirs / $PEER_CASES * 1e6")" "$(calc %.3g "$ours / $cases * 1e6")" \
    "$(calc %.2f "$theirs / $PEER_CASES / ($ours / $cases)")"
}

workloads() {
  local problem workload
  (($#)) || set -- puzzle:{grid,ring,random,sparse} hike:{random,closed,deep}
  for problem in hike puzzle; do
    g++ -O2 -o "$work/strong-$problem" "$home/src/benchmark/strong-$problem.cpp" || die "can't build with g++."
  done
  write_trivial_cases
  workload_row workload cases 'strong us' 'answer us' 'answer / strong'
  for workload; do compare_on "$workload"; done
}

boards() {
  local run
  export BITWALK_JAVA_OPTS="-Xmx4g -Dspark.bitwalk.tables=$work/tables"
  "$bitwalk" generate board --profile solvable --vertices 16 --count 1000 --cases-per-file 1000 --format text \
    --output "$work/boards" >/dev/null 2>&1
  rm -rf "$work/tables"
  for run in first second; do
    echo "1,000 boards, $run run: $(cpu "$bitwalk" answer --problem board "$(first_of boards)") s of processor time"
  done
}
