package games.domino.sim.internal.text;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a file with the columns {@code name} and {@code spec}, or with {@code spec} alone. */
public final class EntrantList {
  /** One row. An empty cell, or R's {@code NA}, gives an empty name or spec. */
  public record Entry(String name, String spec, String place) {}

  private EntrantList() {}

  /** At least one entry, in the file's order. */
  public static List<Entry> read(Path file) {
    List<Entry> entries = new ArrayList<>();
    try (CsvFile csv = CsvFile.open(file, "spec")) {
      // Names under another heading must not be dropped in silence.
      if (Header.filled(csv.header().cells) > 1) {
        csv.header().require(List.of("name", "spec"));
      }
      for (CsvRow row = csv.next(); row != null; row = csv.next()) {
        entries.add(new Entry(row.lacks("name") ? "" : row.text("name"), spec(row), row.place()));
      }
    }
    checkArgument(!entries.isEmpty(), "%s has no entrants below its header", file);
    return List.copyOf(entries);
  }

  private static String spec(CsvRow row) {
    String spec = row.text("spec");
    String next = row.cell(row.header().indexOf("spec") + 1).strip();
    boolean commas = row.header().format.getDelimiterString().equals(",");
    // A comma too many also pushes an empty last cell past the header.
    boolean pushed = row.cells().size() > row.header().cells.size() && !next.isEmpty();
    if (commas
        && CharMatcher.anyOf(":[").matchesAnyOf(spec)
        && (pushed || next.matches("[^\\s=]+\\s*=.*"))) {
      throw row.error(
          (Text.quote(next) + " is in the column after the spec, but looks like a part of it")
              + "; a spec with a comma needs quotes");
    }
    return row.lacks("spec") ? "" : spec;
  }
}
