# shellcheck shell=bash
# Shared by the scripts beside it, which set $home first. Finds Java and the jars, and builds them in a checkout.

: "${home:?}"

die() {
  printf 'bitwalk: %s\n' "$1" >&2
  exit 2
}

# Sets $java, and $java_version to its major version.
find_java() {
  if [[ -n ${JAVA_HOME:-} ]]; then
    java=$JAVA_HOME/bin/java
    [[ -x $java ]] || die "JAVA_HOME is $JAVA_HOME, which has no bin/java; point it at Java 17 or later."
  else
    java=$(command -v java) || die "Java is missing; install a JDK, version 17 or later."
  fi
  # Reading the release file spares starting a JVM just to ask.
  local real release='' pattern='(JAVA_VERSION=|version )"(1\.)?([0-9]+)'
  real=$(readlink -f "$java" 2>/dev/null) || real=$java
  [[ -r ${real%/bin/java}/release ]] && release=$(<"${real%/bin/java}/release")
  [[ $release =~ $pattern || $("$java" -version 2>&1) =~ $pattern ]] ||
    die "$java doesn't run; install a JDK, version 17 or later."
  java_version=${BASH_REMATCH[3]}
  ((java_version >= 17)) || die "Java $java_version is too old; install version 17 or later, or point JAVA_HOME at one."
}

is_built() {
  [[ -f $jar && -d $jars ]] &&
    [[ -z $(find "$home/pom.xml" "$home/src/main" -newer "$jar" -print -quit) ]]
}

check_maven() {
  command -v mvn >/dev/null || die "Maven is missing; install version 3.8 or later, which builds bitwalk on its first run."
  local pattern='Apache Maven ([0-9]+)\.([0-9]+)'
  [[ $(mvn -B --version 2>&1) =~ $pattern ]] || die "mvn doesn't run; install Maven 3.8 or later, and a JDK."
  ((BASH_REMATCH[1] * 100 + BASH_REMATCH[2] >= 308)) ||
    die "Maven ${BASH_REMATCH[1]}.${BASH_REMATCH[2]} is too old; install version 3.8 or later."
}

# Of several first runs at once, one builds and the others wait. The lock is a link that names its owner.
build() {
  check_maven
  mkdir -p "$home/target" || die "can't build in $home, which isn't writable."
  local lock=$home/target/build.lock owner status=0
  until ln -s "$$" "$lock" 2>/dev/null; do
    [[ -w $home/target ]] || die "can't build in $home, which isn't writable."
    if owner=$(readlink "$lock") && ! kill -0 "$owner" 2>/dev/null; then
      # A killed build may have left half a jar.
      rm -f "$jar" "$lock"
    else
      sleep 0.5
    fi
  done
  if ! is_built; then
    echo "bitwalk: building (the first time, this downloads Spark)" >&2
    [[ $home/pom.xml -nt $jar ]] && rm -rf "$jars"
    (cd "$home" && mvn -B -Dquick package </dev/null >target/build.log 2>&1) || status=$?
  fi
  rm -f "$lock"
  if ((status != 0)); then
    grep -F '[ERROR]' "$home/target/build.log" | head -n 10 >&2 || true
    die "the build failed; see $home/target/build.log."
  fi
}

# Sets $jar, $jars (Spark's folder) and $cache, building first if the sources are newer.
# shellcheck disable=SC2034 # The launcher uses $cache.
find_jars() {
  if [[ -f $home/pom.xml ]]; then
    jar=$home/target/bitwalk.jar jars=$home/target/jars cache=$home/target/cds
    if [[ -L $home/target/build.lock ]] || ! is_built; then build; fi
  else
    jar=$home/lib/bitwalk.jar jars=$home/lib/spark cache=${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/bitwalk
  fi
}

# Whether a file holds a class path that is newer than pom.xml, and whose jars all exist.
is_fetched() {
  local files file
  [[ -s $1 && $1 -nt $home/pom.xml ]] || return
  IFS=: read -ra files <<<"$(<"$1")"
  for file in "${files[@]}"; do [[ -f $file ]] || return; done
}

# Adds the jars of a connector (s3, delta or iceberg) to $more_jars. They stay in Maven's repository. For a checkout only.
add_connector() {
  local list=$home/target/$1.classpath size=''
  if ! is_fetched "$list"; then
    check_maven
    [[ $1 != s3 ]] || size=' (the first time, this downloads about 700 MB)'
    echo "bitwalk: fetching the $1 connector$size" >&2
    (cd "$home" && mvn -B -Dquick "-P$1" dependency:build-classpath@connector "-Dmdep.outputFile=$list.$$" </dev/null >"target/$1.log" 2>&1) ||
      die "the $1 connector can't be fetched; see $home/target/$1.log."
    mv "$list.$$" "$list"
  fi
  more_jars+=:$(<"$list")
}
