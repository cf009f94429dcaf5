package games.domino.core.internal.text;

import com.google.common.primitives.Ints;

/** The whole numbers that a setting may be, and what a refusal calls it. */
public record Range(String what, int least, int most) {
  public int check(int number) {
    if (number < least || number > most) {
      throw refusal(Integer.toString(number));
    }
    return number;
  }

  public int parse(String text) {
    Integer number = Ints.tryParse(text);
    if (number == null) {
      throw refusal(Messages.quote(text));
    }
    return check(number);
  }

  private IllegalArgumentException refusal(String value) {
    return new IllegalArgumentException(
        what + " must be a whole number from " + least + " to " + most + ", not " + value);
  }
}
