# shellcheck shell=bash
# Sourced by the scripts beside it, once they have set $root.

# Prints a module's class path, building the module first if any of its sources has changed.
classpath() {
  local module=$root/$1 tool
  local listing=$module/target/classpath.txt
  for tool in java mvn; do
    command -v "$tool" >/dev/null || {
      echo "pinot-geo: $tool is not on the PATH; install JDK 17 or later and Maven" >&2
      return 1
    }
  done
  if [[ ! -f $listing ]] || [[ -n $(find "$root/pom.xml" {"$module","$root"/pinot-geo-*}/{pom.xml,src/main} \
    -type f -newer "$listing" -print -quit 2>/dev/null) ]]; then
    echo "Building pinot-geo. The first build downloads Pinot's libraries." >&2
    (cd "$root" && mvn --batch-mode --quiet package -Dquick -Dmaven.test.skip -pl "$1" -am) >&2 </dev/null ||
      return
  fi
  echo "$module/target/classes:$(<"$listing")"
}
