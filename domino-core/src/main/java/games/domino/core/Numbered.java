package games.domino.core;

import com.google.common.collect.ImmutableList;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** Lists by seat or by side. A stream takes far longer to set up than such a list to fill. */
final class Numbered {
  private Numbered() {}

  static <T> ImmutableList<T> list(int size, IntFunction<T> item) {
    ImmutableList.Builder<T> list = ImmutableList.builderWithExpectedSize(size);
    for (int n = 0; n < size; n++) {
      list.add(item.apply(n));
    }
    return list.build();
  }

  /** Empty for a negative number, which stands for nobody. */
  static OptionalInt ifAny(int number) {
    return number < 0 ? OptionalInt.empty() : OptionalInt.of(number);
  }
}
