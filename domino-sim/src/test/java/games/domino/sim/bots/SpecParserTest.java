package games.domino.sim.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecParserTest {
  private static final SpecParser PARSER = new SpecParser(new Providers(List.of()));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "expert:samples=200 | player expert:samples=200",
        "exec:env N=1 ./c++bot 1+random | program env N=1 ./c++bot 1+random",
        "EXEC:a.py+exec:b.py | program a.py+exec:b.py",
        "exec:java Bot.java | program java Bot.java",
        "exec[results,exit-wait=3]:x=1 | program x=1",
        "first=heaviest | first is player heaviest",
        "C++ fan (2B)= exec:g++ a=b | C++ fan (2B) is program g++ a=b",
        "deep=Bot.java:depth=1e+3,f=x.java | deep is file Bot.java with depth=1e+3,f=x.java",
        "a+b.java | file a+b.java",
        "heaviest+random | [player heaviest & player random]",
        "heaviest + randm | [player heaviest & player randm]",
        "expert:samples=9+A.java:n=1 | [player expert:samples=9 & file A.java with n=1]",
        "A.java:n=1+B.java | [file A.java with n=1 & file B.java]",
        "team=A.java+exec:b 1+2 | team is [file A.java & program b 1+2]",
        "a=A.java+b=B.java | [a is file A.java & b is file B.java]",
        "random+b=B.java | [player random & b is file B.java]",
        "team=(exec:a (1)+2)+(b=exec:b) | team is [program a (1)+2 & b is program b]"
      })
  void readsAsItLooks(String text, String meaning) {
    assertThat(inWords(PARSER.parse(text))).isEqualTo(meaning);
  }

  @ParameterizedTest
  @ValueSource(strings = {"n=1/Bot.java", "A.java+B.java", "x.java:n=1/Bot.java", "a=b+c=d.java"})
  void aFileThatExistsIsThatFile(String name, @TempDir Path folder) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.createFile(file);
    assertThat(inWords(PARSER.parse(file.toString()))).isEqualTo("file " + file);
    assertThat(inWords(PARSER.parse("mine=" + file))).isEqualTo("mine is file " + file);
  }

  private static String inWords(EntrantSpec spec) {
    if (spec instanceof EntrantSpec.Named named) {
      return named.name() + " is " + inWords(named.spec());
    }
    if (spec instanceof EntrantSpec.Partners two) {
      return "[" + inWords(two.first()) + " & " + inWords(two.second()) + "]";
    }
    if (spec instanceof EntrantSpec.Source source) {
      return "file "
          + source.file()
          + (source.options().isEmpty() ? "" : " with " + source.options());
    }
    return spec instanceof EntrantSpec.Program program
        ? "program " + program.command()
        : "player " + spec;
  }
}
