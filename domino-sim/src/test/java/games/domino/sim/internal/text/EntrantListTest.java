package games.domino.sim.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a slash ends a line. */
class EntrantListTest {
  @TempDir Path folder;

  private Path list(String lines) throws IOException {
    return Files.writeString(folder.resolve("class.csv"), lines.replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name,spec/Na,/na,random/ | Na>/na>random",
        "name,spec/NA,random/NA,NA/Ann,NA | >random/Ann>",
        "name,spec/Spec,heaviest/Name,random/Spec, | Spec>heaviest/Name>random/Spec>",
        "spec,name/heaviest,Spec | Spec>heaviest",
        "spec/heaviest/myspec/Spec/random | >heaviest/>myspec/>random",
        "spec;/heaviest;/a:x=1,y=2; | >heaviest/>a:x=1,y=2",
        "Class 2B//spec,/heaviest, | >heaviest",
        "Class 2B/Spec; Name ;Mark/a:x=1,y=2; Ann ;z=3/;; | Ann>a:x=1,y=2",
        "name,spec,mark/Ann,\"a:x=1,y=2\",7/Bo,random,z=3 | Ann>a:x=1,y=2/Bo>random",
        "name,spec,mark/Ann,exec:bot 1,7/Bo,exec:bot 2,, | Ann>exec:bot 1/Bo>exec:bot 2",
        "name,spec/Ann,a/Name,Spec/Bo,bname,spec/Cy,c | Ann>a/Bo>b/Cy>c"
      })
  void everyRowIsAnEntry(String lines, String entries) throws IOException {
    assertThat(EntrantList.read(list(lines)))
        .map(entry -> entry.name() + ">" + entry.spec())
        .containsExactly(entries.split("/", -1));
  }

  @Test
  void anEntryKnowsItsLine() throws IOException {
    Path file = list("Class 2B/name,spec//Ann,random/");
    assertThat(EntrantList.read(file))
        .containsExactly(new EntrantList.Entry("Ann", "random", file + " line 4"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name,spec,mark/Ann,a:x=1,y=2 | line 2: 'y=2' is in the column after the spec",
        "name,spec,mark,mail/Ann,a:x=1, y = 2,7 | a spec with a comma needs quotes",
        "name,spec,mark/Ann,exec:bot 1,2, | '2' is in the column after the spec",
        "name,spec,mark,mail/Ann,exec:bot 1,2,7, | '2' is in the column after the spec",
        "name,spec,mark/Ann,exec[results,exit-wait=3]:bot | a spec with a comma needs quotes",
        "spec,name/a:x=1,y=2 | a spec with a comma needs quotes",
        "spec/a:x=1,y=2 | needs quotes",
        "student,spec/Ann,random | no column 'name'",
        "Spec,heaviest/Ann,random | no column 'name'",
        "heaviest/spec/tracker | line 1 looks like a row",
        "Ann,heaviest/name,spec/Bo,tracker | line 1 looks like a row",
        "name,spec/Ann,a/spec,name/b,Bo | line 3: this header differs",
        "name,spec/Ann,a/Total | line 3: the row ends before column spec",
        "name,spec/ | no entrants"
      })
  void whatCouldMeanTwoThingsIsRefused(String lines, String message) throws IOException {
    Path file = list(lines);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EntrantList.read(file))
        .withMessageContaining(message);
  }

  @Test
  void aLastByteThatIsNotUtf8IsNotDropped() throws IOException {
    Path file = Files.writeString(folder.resolve("class.csv"), "spec,name\na,André", ISO_8859_1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> EntrantList.read(file))
        .withMessageContaining("line 2: it is not UTF-8");
  }
}
