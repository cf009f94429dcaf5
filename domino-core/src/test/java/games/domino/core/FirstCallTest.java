package games.domino.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.base.Defaults;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import games.domino.core.player.Players;
import games.domino.core.search.Beliefs;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A class whose initialisation fails is lost for the life of its class loader. Here each call and
 * each class is the first in a loader of its own.
 */
class FirstCallTest {
  private static final List<JavaClass> LIBRARY =
      List.copyOf(
          new ClassFileImporter()
              .withImportOption(new ImportOption.DoNotIncludeTests())
              .importPackages("games.domino.core"));

  /** Uses what the other packages reach through {@code Access}. */
  public static final class LaterCalls implements Callable<String> {
    @Override
    public String call() {
      PlayerView view = GameState.deal(Rules.block(), 1).view();
      return Players.tracker().choose(view, Seeds.generator(1))
          + " in "
          + Beliefs.of(view).sample(Seeds.generator(1));
    }
  }

  @Test
  void aFirstCallWithNullsAndZerosSpoilsNoLaterOne() throws Exception {
    List<Method> entrances =
        LIBRARY.stream()
            .filter(type -> !type.getPackageName().contains(".internal"))
            .map(JavaClass::reflect)
            .filter(type -> Modifier.isPublic(type.getModifiers()) && !type.isEnum())
            .flatMap(type -> Stream.of(type.getMethods()))
            .filter(method -> Modifier.isStatic(method.getModifiers()))
            .toList();
    assertThat(entrances).contains(Beliefs.class.getMethod("of", PlayerView.class));

    for (Method entrance : entrances) {
      try (URLClassLoader loader = freshLoader()) {
        Method copy =
            Stream.of(loader.loadClass(entrance.getDeclaringClass().getName()).getMethods())
                .filter(method -> method.toString().equals(entrance.toString()))
                .findAny()
                .orElseThrow();
        Object[] blanks = Stream.of(copy.getParameterTypes()).map(Defaults::defaultValue).toArray();
        Throwable thrown = catchThrowable(() -> copy.invoke(null, blanks));
        if (thrown != null) {
          assertThat(thrown).as("%s", entrance).cause().isInstanceOf(RuntimeException.class);
        }
        assertLaterCallsWork(loader, entrance);
      }
    }
  }

  @Test
  void anyClassMayBeInitialisedFirst() throws Exception {
    List<JavaClass> withWorkToDo =
        LIBRARY.stream()
            .filter(type -> type.getStaticInitializer().isPresent() && !type.isAnonymousClass())
            .toList();
    assertThat(withWorkToDo).hasSizeGreaterThan(20);

    for (JavaClass type : withWorkToDo) {
      try (URLClassLoader loader = freshLoader()) {
        Class.forName(type.getName(), true, loader);
        assertLaterCallsWork(loader, type);
      }
    }
  }

  private static void assertLaterCallsWork(ClassLoader loader, Object first) throws Exception {
    Object later = loader.loadClass(LaterCalls.class.getName()).getConstructor().newInstance();
    assertThat(((Callable<?>) later).call())
        .as("after %s", first)
        .isEqualTo(new LaterCalls().call());
  }

  private static URLClassLoader freshLoader() {
    URL[] path =
        Stream.of(Rules.class, FirstCallTest.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    ClassLoader usual = FirstCallTest.class.getClassLoader();
    return new URLClassLoader(path, null) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.startsWith("games.domino.") ? super.findClass(name) : usual.loadClass(name);
      }
    };
  }
}
