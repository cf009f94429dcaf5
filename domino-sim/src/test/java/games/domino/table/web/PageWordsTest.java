package games.domino.table.web;

import static com.google.common.base.CaseFormat.LOWER_CAMEL;
import static com.google.common.base.CaseFormat.LOWER_HYPHEN;
import static com.google.common.base.CaseFormat.UPPER_UNDERSCORE;
import static org.assertj.core.api.Assertions.assertThat;

import games.domino.core.OpeningReason;
import games.domino.core.ScoreReason;
import games.domino.core.player.PlayerProvider;
import games.domino.core.player.Players;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The type check cannot see what the server may send, so this holds the words against it. */
class PageWordsTest extends ServerFixture {
  @ParameterizedTest
  @ValueSource(strings = {"english", "portuguese", "spanish"})
  void everyPresetPlayerOpeningAndReasonHasItsWords(String language) {
    String words =
        client.get("/words/" + language + ".js").body() + client.get("/words/" + language + "-story.js").body();
    assertThat(Players.builtIn())
        .map(PlayerProvider::name)
        .filteredOn(name -> !name.equals("level"))
        .isSubsetOf(keys(words, "opponents"));
    assertThat(client.get("/api/choices").json().getAsJsonArray("rules"))
        .map(preset -> preset.getAsString())
        .isSubsetOf(keys(words, "presets"));
    assertThat(EnumSet.complementOf(EnumSet.of(OpeningReason.CHOSEN)))
        .map(opening -> UPPER_UNDERSCORE.to(LOWER_CAMEL, opening.name()))
        .hasSameElementsAs(keys(words, "openings"));
    assertThat(EnumSet.complementOf(EnumSet.of(ScoreReason.UNSTATED, ScoreReason.HOUSE)))
        .map(reason -> UPPER_UNDERSCORE.to(LOWER_HYPHEN, reason.name()))
        .hasSameElementsAs(keys(words, "reasons"));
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
