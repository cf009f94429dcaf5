# Fails if a program written against the commit in .ci/api-baseline would no longer compile or link.
cd "$SCRATCH"
mkdir old
git -C "$ROOT" archive "$(<"$ROOT/.ci/api-baseline")" | tar -x -C old
(cd old && mvn --batch-mode --quiet package -Dquick -DskipTests --projects domino-sim --also-make)
mvn --batch-mode --quiet org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy \
  -Dartifact=com.github.siom79.japicmp:japicmp:0.27.0:jar:jar-with-dependencies -DoutputDirectory=tool

jars() {
  find "$1"/domino-{core,sim}/target -maxdepth 1 -name 'domino-*.jar' \
    ! -name '*sources.jar' ! -name '*javadoc.jar' | sort | paste -sd ';'
}
exported=$(sed -n 's/^ *exports \([a-z.]*\);/\1/p' old/domino-*/src/main/java/module-info.java |
  paste -sd ';')

java -jar tool/japicmp-*.jar --old "$(jars old)" --new "$(jars "$ROOT")" \
  --include "$exported;games.domino.core.testkit" --include-exclusively \
  --ignore-missing-classes --only-incompatible \
  --error-on-binary-incompatibility --error-on-source-incompatibility
