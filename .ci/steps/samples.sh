#!/usr/bin/env bash
# Each Java sample in the README and the docs compiles by itself, and those made of statements run.
set -euo pipefail

mvn --batch-mode --quiet --projects domino-core -Dmdep.outputFile="$SCRATCH/libraries.txt" \
  org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath
cd "$SCRATCH"
classes=.:$ROOT/domino-sim/target/domino.jar:$ROOT/domino-core/target/testkit-classes:$(<libraries.txt)

# A sample's package names its page and line, for the compiler's messages.
awk '
  /^```java/ {
    name = FILENAME; gsub(/.*\/|\.md$/, "", name); gsub(/-/, "_", name); name = name "_" FNR
    head = "package " name ";\n"; body = ""; class = ""; inside = 1; next
  }
  inside && /^```/ {
    if (class == "") {
      class = "Sample"
      body = "public class Sample { public static void run() throws Exception {\n" body "}}\n"
      print name ".Sample.run();" >"calls.txt"
    }
    system("mkdir " name)
    printf "%s%s", head, body >(name "/" class ".java")
    inside = 0
  }
  inside && /^(public )?(final )?class / { class = $0; sub(/.*class /, "", class); sub(/ .*/, "", class) }
  inside { if (/^import /) head = head $0 "\n"; else body = body $0 "\n" }
' "$ROOT/README.md" "$ROOT"/docs/*.md

echo "class All { public static void main(String[] args) throws Exception { $(<calls.txt) }}" >All.java
javac -cp "$classes" All.java ./*/*.java
java -cp "$classes" All >printed.txt
echo "$(wc -l <calls.txt) samples ran."
