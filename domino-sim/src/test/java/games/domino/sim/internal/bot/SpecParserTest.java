package games.domino.sim.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "expert:samples=200 | player expert:samples=200",
        "mine:weights=a.java | player mine:weights=a.java",
        "exec:env N=1 ./c++bot 1+random | program env N=1 ./c++bot 1+random",
        "EXEC:a.py+exec:b.py | program a.py+exec:b.py",
        "exec:java Bot.java | program java Bot.java",
        "exec[results,exit-wait=3]:x=1 | program x=1",
        "first=heaviest | first is player heaviest",
        "C fan (2B)= exec:g++ a=b | C fan (2B) is program g++ a=b",
        "deep=Bot.java:depth=3,f=x.java | deep is file Bot.java with depth=3,f=x.java",
        "deep=(Bot.java:depth=1e+3) | deep is file Bot.java with depth=1e+3",
        "C:\\bots\\Bot.java | file C:\\bots\\Bot.java",
        "(lr=0.1/a+b.java) | file lr=0.1/a+b.java",
        "a+b.java | [player a & file b.java]",
        "heaviest + randm | [player heaviest & player randm]",
        "expert:samples=9+A.java:n=1 | [player expert:samples=9 & file A.java with n=1]",
        "A.java:n=1+B.java | [file A.java with n=1 & file B.java]",
        "team=A.java+exec:b 1+2 | [team is file A.java & program b 1+2]",
        "a=A.java+b=B.java | [a is file A.java & b is file B.java]",
        "random+b=B.java | [player random & b is file B.java]",
        "team=(exec:a (1)+2)+(exec:b) | [team is program a (1)+2 & program b]"
      })
  void readsAsItLooks(String text, String meaning) {
    assertThat(inWords(SpecParser.parse(text))).isEqualTo(meaning);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "E=mc2=MyBot.java | not clear where its name ends",
        "E=mc2=random | not clear where its name ends",
        "Group 3: red=MyBot.java | not clear where its name ends",
        "Group 3: red=exec:bot | not clear where its name ends",
        "C++ fan=MyBot.java | a bot is missing",
        "a+b+c | a partnership is two bots",
        "a= | a bot is missing",
        "(exec:a+random | a bracket is not closed",
        "(a)b | only + and a partner"
      })
  void refusesWhatCouldMeanTwoThings(String text, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SpecParser.parse(text))
        .withMessageContainingAll(text, reason, "holds no =, : or +");
  }

  @Test
  void aFileThatExistsChangesNoMeaning(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(folder.resolve("A.java+B.java"));
    assertThat(inWords(SpecParser.parse(file.toString())))
        .isEqualTo("[file " + folder.resolve("A.java") + " & file B.java]");
  }

  private static String inWords(List<SpecParser.Part> parts) {
    List<String> each =
        parts.stream()
            .map(part -> (part.name() == null ? "" : part.name() + " is ") + inWords(part.bot()))
            .toList();
    return each.size() == 1 ? each.get(0) : "[" + String.join(" & ", each) + "]";
  }

  private static String inWords(SpecParser.BotSpec bot) {
    return switch (bot.kind()) {
      case PLAYER -> "player " + bot.subject();
      case PROGRAM -> "program " + bot.subject();
      case SOURCE ->
          "file " + bot.subject() + (bot.options().isEmpty() ? "" : " with " + bot.options());
    };
  }
}
