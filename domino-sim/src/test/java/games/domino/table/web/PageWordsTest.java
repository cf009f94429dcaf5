package games.domino.table.web;

import static com.google.common.base.CaseFormat.LOWER_HYPHEN;
import static com.google.common.base.CaseFormat.UPPER_UNDERSCORE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import games.domino.core.OpeningReason;
import games.domino.core.Rules;
import games.domino.core.ScoreReason;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The type check cannot see what the library has, so this holds the words against it. */
class PageWordsTest {
  @ParameterizedTest
  @ValueSource(strings = {"english", "portuguese", "spanish"})
  void everyPresetPlayerOpeningAndReasonHasItsWords(String language) throws IOException {
    String words = read(language + ".js") + read(language + "-story.js");
    assertThat(Players.builtIn())
        .map(PlayerProvider::name)
        .filteredOn(name -> !name.equals("level") && !name.equals("counter"))
        .isSubsetOf(keys(words, "opponents"));
    assertThat(Rules.presets()).map(Rules::toString).isSubsetOf(keys(words, "presets"));
    assertThat(EnumSet.allOf(OpeningReason.class))
        .map(opening -> UPPER_UNDERSCORE.to(LOWER_HYPHEN, opening.name()))
        .hasSameElementsAs(keys(words, "openings"));
    assertThat(EnumSet.complementOf(EnumSet.of(ScoreReason.UNSTATED, ScoreReason.HOUSE)))
        .map(reason -> UPPER_UNDERSCORE.to(LOWER_HYPHEN, reason.name()))
        .hasSameElementsAs(keys(words, "reasons"));
  }

  private static String read(String file) throws IOException {
    return Resources.toString(Resources.getResource(Site.class, "site/words/" + file), UTF_8);
  }

  private static List<String> keys(String words, String group) {
    int start = words.indexOf("\n  " + group + ": {");
    return Pattern.compile("(?m)^    \"?([\\w-]+)\"?:")
        .matcher(words.substring(start, words.indexOf("\n  },", start)))
        .results()
        .map(key -> key.group(1))
        .toList();
  }
}
