# shellcheck shell=bash
# The mode of scripts/benchmark that times every use: whole commands, each in a new JVM, on a small input and a large one.
# Each cell is a command that finds its inputs in $inputs, and its problem in $problem.

: "${home:?}" "${work:?}" "${bitwalk:?}"

SMALL_CASES=1000

in_spark() {
  "${java:?}" "@$home/conf/jvm.options" -Xmx3g -XX:+UseParallelGC -cp "$work/classes:${jar:?}:${jars:?}/*${more_jars:?}" \
    bitwalk.benchmark.SparkUse "$1" "$problem" "$inputs" "${2:-parquet}"
}

# A finding is no failure here, since one stored answer in a hundred is wrong.
job() { "$bitwalk" "$@" --problem "$problem" --output "$inputs/run" || (($? == 1)); }

answer_halves() { for half in "$inputs"/text/data/*.in; do "$bitwalk" answer --problem "$problem" "$half" || return; done; }
strong_in_turn() { for half in "$inputs"/text/data/*.in; do strong "$problem" "$half" || return; done; }
strong_at_once() {
  strong "$problem" "$inputs/text/data/000000001.in" &
  strong "$problem" "$inputs/text/data/000000002.in" >"$inputs/new" && wait "$!"
}
solve_halves() { job solve "$inputs/text/data"; }
submit_halves() { "$SPARK_SUBMIT" --master 'local[*]' "$jar" solve "$inputs/text/data" --problem "$problem" --output "$inputs/run"; }
submit_table() { "$SPARK_SUBMIT" --master 'local[*]' "$jar" regenerate "$inputs/$1" "$inputs/new" --problem "$problem" --output "$inputs/run"; }
generate_rows() { "$bitwalk" generate "$problem" --profile "$profile" --count "${inputs##*/}" --output "$inputs/${1:-run}"; }
check_table() { job check "$inputs/$1"; }
regenerate_table() { job regenerate "$inputs/$1" "$inputs/new"; }
self_test() { "$bitwalk" stress "$problem" --profile "$profile" --count "${inputs##*/}" --output "$inputs/run"; }
diff_runs() { "$bitwalk" diff "$inputs/before" "$inputs/after"; }
report_run() { "$bitwalk" report "$inputs/before"; }

make_inputs() {
  local cases=${inputs##*/}
  generate_rows made &&
    "$bitwalk" generate "$problem" --profile "$profile" --count "$cases" --cases-per-file $((cases / 2)) --format text --output "$inputs/text" &&
    in_spark tables delta && solve_halves && mv "$inputs/run" "$inputs/before" && solve_halves && mv "$inputs/run" "$inputs/after"
}

# The seconds for the small input, and the microseconds for a case of the large one.
both_sizes() {
  local command small whole
  read -ra command <<<"$1"
  rm -rf "$work/$problem"/*/{run,new}
  small=$(inputs=$work/$problem/$SMALL_CASES wall "${command[@]}") && whole=$(inputs=$work/$problem/$large wall "${command[@]}") &&
    echo "$(calc %.1f "$small") | $(calc %.1f "$whole / $large * 1e6")"
}

# use NAME CELL [ALTERNATIVE CELL]
use() {
  local ours theirs='|'
  ours=$(both_sizes "$2")
  (($# == 2)) || theirs=$(both_sizes "$4")
  echo "| \`$problem\` | $1 | $ours | ${3:-} | $theirs |"
}

uses_of() {
  local problem=$1 profile=random large=1000000 inputs format in_turn=() at_once=()
  [[ $problem != puzzle ]] || profile=grid
  [[ $problem != hike ]] || large=100000
  if [[ $problem != board ]]; then
    g++ -O2 -o "$work/strong-$problem" "$home/src/benchmark/strong-$problem.cpp" || die "can't build with g++."
    in_turn=('C++' strong_in_turn) at_once=('C++ on two cores' strong_at_once)
  fi
  for inputs in "$work/$problem"/{"$SMALL_CASES","$large"}; do wall make_inputs >/dev/null; done
  inputs=$work/$problem/$SMALL_CASES wall check_table delta >/dev/null
  await_class_archive "$home"
  use answer answer_halves ${in_turn[@]+"${in_turn[@]}"}
  use 'Java API' 'in_spark api'
  use solve solve_halves ${at_once[@]+"${at_once[@]}"}
  [[ -z ${SPARK_SUBMIT:-} ]] || use 'solve, by spark-submit' submit_halves
  use DataFrame 'in_spark frame'
  use generate generate_rows
  large=20000 use stress self_test
  use diff diff_runs Join 'in_spark join'
  use report report_run
  use 'SQL function' 'in_spark regenerate' 'Plain copy' 'in_spark copy'
  for format in parquet json csv delta; do
    use "check $format" "check_table $format" 'SQL function' "in_spark check $format"
    use "regenerate $format" "regenerate_table $format" 'SQL function' "in_spark regenerate $format"
    [[ -z ${SPARK_SUBMIT:-} || $format == delta ]] || use "regenerate $format, by spark-submit" "submit_table $format"
  done
  rm -rf "${work:?}/$problem"
}

uses() {
  local each
  find_java
  find_jars
  more_jars=''
  add_connector delta
  "${java}c" -proc:none -d "$work/classes" -cp "$jar:$jars/*" "$home/src/test/java/bitwalk/benchmark/SparkUse.java"
  (($#)) || set -- puzzle hike board
  echo '| problem | use | small, s | large, µs a case | instead | small, s | large, µs a case |'
  echo '| --- | --- | ---: | ---: | --- | ---: | ---: |'
  for each; do uses_of "$each"; done
}
