package games.domino.table.web;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Longs;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.util.Optional;

/** The JSON object in a request. Whatever is malformed is an {@link IllegalArgumentException}. */
final class Fields {
  private static final Gson STRICT = new GsonBuilder().setStrictness(Strictness.STRICT).create();
  private static final String NOT_AN_OBJECT = "the body must be a JSON object";

  private final JsonObject object;

  private Fields(JsonObject object) {
    this.object = object;
  }

  static Fields parse(String json) {
    try {
      if (STRICT.fromJson(json, JsonElement.class) instanceof JsonObject object) {
        return new Fields(object);
      }
    } catch (JsonParseException e) {
      throw new IllegalArgumentException(NOT_AN_OBJECT, e);
    }
    throw new IllegalArgumentException(NOT_AN_OBJECT);
  }

  Optional<String> text(String key) {
    JsonElement value = object.get(key);
    if (value == null || value.isJsonNull()) {
      return Optional.empty();
    }
    checkArgument(value.isJsonPrimitive(), "'%s' must be a string or a number", key);
    return Optional.of(value.getAsString());
  }

  /** A number, or a string of one: JavaScript's own numbers cannot hold every seed. */
  Optional<Long> number(String key) {
    Optional<String> text = text(key);
    Optional<Long> number = text.map(Longs::tryParse);
    checkArgument(
        text.isEmpty() || number.isPresent(),
        "'%s' must be a whole number of at most 64 bits, not '%s'",
        key,
        text.orElse(""));
    return number;
  }

  static IllegalArgumentException missing(String key) {
    return new IllegalArgumentException("'" + key + "' is missing");
  }
}
