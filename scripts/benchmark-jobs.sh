# shellcheck shell=bash
# The modes of scripts/benchmark that time whole Spark jobs: jobs, driver, stress and split.

: "${home:?}" "${work:?}" "${bitwalk:?}"

solve_to_text() { "$bitwalk" solve "$@" --format text --output "$(mktemp -d "$work/text.XXXXXX")"; }
submit() { "$SPARK_SUBMIT" --master 'local[*]' "$home/target/bitwalk.jar" solve "$1" --output "$work/run" --overwrite; }

whole_jobs() {
  local one files plain
  export BITWALK_JAVA_OPTS=-Xmx2g
  generate one puzzle ring 1 1
  await_class_archive "$home"
  one=$(median_of_three wall solve "$(first_of one)")
  echo "One case: $one s"
  if [[ ${SPARK_SUBMIT:-} ]]; then
    plain=$(median_of_three wall submit "$(first_of one)")
    echo "One case under \$SPARK_SUBMIT: $plain s; the launcher takes $(calc %.2f "$one / $plain") of that"
  fi
  generate big puzzle ring 20000 1
  files=$(median_of_three wall solve "$work/big/data")
  echo "20,000 files: $files s, $(calc %.2f "$files / $one") times one case"
  files=$(median_of_three wall solve_to_text "$work/big/data")
  echo "20,000 files to text: $files s, $(calc %.2f "$files / $one") times one case"
}

on_cluster() { "$home/scripts/cluster" submit --conf spark.executor.cores=1 --conf spark.cores.max=2 "$@"; }
solve_in() { on_cluster "$home/target/bitwalk.jar" solve "$(first_of big)" --output "$(mktemp -d "$work/run.XXXXXX")" --partitions "$1"; }
do_nothing_in() { on_cluster --class bitwalk.benchmark.EmptyJob "$work/empty.jar" "$1"; }

# The driver is the process that submits, and the executors are the workers' children.
millis_per_task() { calc %.1f "($(cpu "$1" 2002) - $(cpu "$1" 2)) / 2"; }

driver() {
  find_java
  generate big puzzle grid 1000000 1000000
  "${java:?}c" -proc:none -d "$work/classes" -cp "$home/target/jars/*" "$home/src/test/java/bitwalk/benchmark/EmptyJob.java"
  "${java%java}jar" cf "$work/empty.jar" -C "$work/classes" .
  export BITWALK_CLUSTER_DIR=$work/cluster
  trap '"$home/scripts/cluster" stop; rm -rf "$work"' EXIT
  "$home/scripts/cluster" start >/dev/null
  echo "Milliseconds a task: solve $(millis_per_task solve_in), a job that does nothing $(millis_per_task do_nothing_in)"
}

split_file() {
  local file
  export BITWALK_JAVA_OPTS=-Xmx2g
  find_java
  generate big hike random 800000 800000
  file=$(first_of big)
  await_class_archive "$home"
  settle "$file"
  mkdir "$work/events"
  wall solve "$file" --partitions 128 --conf spark.eventLog.enabled=true --conf "spark.eventLog.dir=file:$work/events" \
    --conf spark.eventLog.compress=false --conf spark.eventLog.rolling.enabled=false >/dev/null
  "$java" -cp "$home/target/jars/*" "$home/src/test/java/bitwalk/benchmark/CriticalPath.java" "$work"/events/*
  echo "Wall time: $(median_of_three wall solve "$file") s"
}

# Gives each file to the program as a setter's own script would, and compares nothing.
bare_loop() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  find "$work/small/data" -name '*.in' -print0 | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c 'exec "$0" <"$1"' "$work/bfs"
}

judge() { "$bitwalk" stress hike --profile small --count "$1" --cases-per-file 1 --solution "$work/bfs" --sandbox "$2" --output "$work/run" --overwrite; }

# Times the three side by side, since a machine's speed drifts.
times_bare_loop() {
  local bare one all
  bare=$(wall bare_loop) && one=$(wall judge 1 "$1") && all=$(wall judge 2000 "$1") || return
  echo "$(calc %.2f "($all - $one) / $bare") times xargs, net of one case (xargs $bare s, stress $all s, one case $one s)"
}

stress_overhead() {
  g++ -O2 -o "$work/bfs" "$home/sample-data/solutions/accepted/bfs.cpp"
  generate small hike small 2000 1
  await_class_archive "$home"
  echo "No sandbox: $(median_of_three times_bare_loop off)"
  echo "In the sandbox: $(median_of_three times_bare_loop required)"
}
