package games.domino.core.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.testing.EqualsTester;
import games.domino.core.Move;
import games.domino.core.PlayerView;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class PlayerSpecTest {
  private static final List<PlayerProvider> PROVIDERS = List.of(new NthProvider());

  /** Public, as a service must be. */
  public static final class NthProvider implements PlayerProvider {
    @Override
    public String name() {
      return "Nth";
    }

    @Override
    public Map<String, String> options() {
      return Map.of("n", "0", "label", "none");
    }

    @Override
    public Player create(Map<String, String> options) {
      return new Nth(Integer.parseUnsignedInt(options.get("n")), options.get("label"));
    }
  }

  private record Nth(int n, String label) implements Player {
    @Override
    public Move choose(PlayerView view, RandomGenerator random) {
      return view.legalMoves().get(n % view.legalMoves().size());
    }
  }

  @Test
  void findsTheBuiltInPlayersByName() {
    assertThat(Players.named(" Heaviest ")).isSameAs(Players.heaviestTile());
    assertThat(Players.named("random")).isSameAs(Players.random());
  }

  @Test
  void listsEveryBuiltInPlayer() {
    assertThat(Players.builtIn())
        .allMatch(provider -> !provider.description().isBlank())
        .map(PlayerProvider::name)
        .containsExactly("random", "heaviest", "tracker", "expert", "learned", "level", "counter");
  }

  @Test
  void refusesAProgramsOwnPlayerWithTheNameOfABuiltInOne() {
    PlayerProvider own = new BuiltInProvider("Level", "", Players.random());
    List<PlayerProvider> providers =
        Stream.concat(Players.builtIn().stream(), Stream.of(own)).toList();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerSpec.parse("level", providers))
        .withMessageStartingWith("2 providers are named 'level'");
  }

  @Test
  void givesTheProviderEveryOptionAndMakesAFreshPlayerEachTime() {
    PlayerSpec spec = PlayerSpec.parse("nth:n=2", PROVIDERS);

    assertThat(spec.get()).isEqualTo(new Nth(2, "none")).isNotSameAs(spec.get());
    assertThat(spec.provider()).isSameAs(PROVIDERS.get(0));
  }

  @Test
  void specsOfTheSamePlayerAreEqualHoweverTheyAreSpelt() {
    new EqualsTester()
        .addEqualityGroup(PlayerSpec.parse("expert"), PlayerSpec.parse(" EXPERT:samples=1500"))
        .addEqualityGroup(PlayerSpec.parse("expert:samples=8"))
        .addEqualityGroup(PlayerSpec.parse("tracker"), PlayerSpec.parse("Tracker"))
        .addEqualityGroup(PlayerSpec.parse("heaviest"))
        .addEqualityGroup(
            PlayerSpec.parse("nth:n=2,label=a", PROVIDERS),
            PlayerSpec.parse("nth:label=a,n=2", List.of(new NthProvider())))
        .testEquals();
  }

  @Test
  void printsOneSpellingWhateverTheOrderOfTheOptions() {
    assertThat(PlayerSpec.parse("NTH: N=2, label=A=b:c", PROVIDERS))
        .hasToString("nth:label=A=b:c,n=2");
    assertThat(PlayerSpec.parse("nth", PROVIDERS)).hasToString("nth");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      heavist         | unknown player 'heavist' (did you mean 'heaviest'?); expected random, heaviest
      random:depth=2  | unknown random option 'depth'; there are none
      nth:lable=x     | unknown nth option 'lable' (did you mean 'label'?); expected label, n
      nth:n=1,n=2     | option 'n' is repeated
      nth:n           | expected key=value, not 'n'
      level:n=0       | the level must be a whole number from 1 to 10, not 0
      level:n=11      | from 1 to 10, not 11
      level:n=easy    | from 1 to 10, not 'easy'
      nth:n=two       | two
      """)
  void refusesABadSpecWhenItIsParsed(String spec, String reason) {
    List<PlayerProvider> providers =
        Stream.concat(Players.builtIn().stream(), PROVIDERS.stream()).toList();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerSpec.parse(spec, providers))
        .withMessageContaining(reason);
  }

  @Test
  void refusesANameThatTwoProvidersShare() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PlayerSpec.parse("nth", List.of(new NthProvider(), new NthProvider())))
        .withMessageStartingWith("2 providers are named 'nth'");
  }

  @Test
  void findsAProviderThatAClassLoaderOffersAsAService(@TempDir Path folder) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(
        services.resolve(PlayerProvider.class.getName()), NthProvider.class.getName());
    ClassLoader usual = Thread.currentThread().getContextClassLoader();

    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, usual)) {
      assertThat(Players.providers(loader))
          .containsAll(Players.builtIn())
          .last()
          .isInstanceOf(NthProvider.class);
      assertThatIllegalArgumentException().isThrownBy(() -> Players.named("nth"));
      Thread.currentThread().setContextClassLoader(loader);
      assertThat(Players.named("nth:n=1")).isEqualTo(new Nth(1, "none"));
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }
}
