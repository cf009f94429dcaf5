package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import games.domino.core.internal.MatchScore;
import games.domino.core.internal.Messages;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The one-line saves of docs/formats.md. The deal comes last because a deal that is cut short is
 * always noticed, while a list of moves that is cut short would read as an earlier state.
 */
final class SaveFormat {
  private static final String ROUND = "domino-round/1";
  private static final String MATCH = "domino-match/1";
  private static final String NONE = "-";
  private static final Splitter ROUNDS = Splitter.on(';').trimResults();
  private static final Pattern CONTEXT =
      Pattern.compile(
          "round=(\\d{1,9}) target=(\\d{1,9}) scores=(\\d{1,9}(?:,\\d{1,9}){1,3})"
              + " leader=(-|\\d) multiplier=(\\d{1,9})");

  private SaveFormat() {}

  static String round(GameState state) {
    boolean alone = state.context().equals(state.rules().singleRound);
    return Joiner.on(" | ")
        .join(ROUND, state.rules(), alone ? NONE : state.context(), moves(state), state.deal());
  }

  static String match(Match match) {
    List<GameState> rounds = match.rounds();
    return Joiner.on(" | ")
        .join(
            MATCH,
            match.rules(),
            match.seed().isPresent() ? "seed=" + match.seed().getAsLong() : NONE,
            rounds.stream().map(SaveFormat::moves).collect(joining(" ; ")),
            rounds.stream().map(round -> round.deal().toString()).collect(joining(" ; ")));
  }

  static String context(MatchScore standing) {
    return ("round=" + standing.round())
        + (" target=" + standing.target())
        + (" scores=" + Joiner.on(',').join(standing.scores()))
        + (" leader="
            + (standing.opener() == MatchScore.BY_OPENING_RULE ? NONE : standing.opener()))
        + (" multiplier=" + standing.multiplier());
  }

  static GameState parseRound(String text) {
    List<String> fields = fields(text, ROUND);
    Rules rules = Rules.parse(fields.get(1));
    MatchContext context =
        fields.get(2).equals(NONE) ? rules.singleRound : parseContext(fields.get(2));
    return GameState.of(rules, Deal.parse(fields.get(4)), context)
        .playAll(Move.parseAll(fields.get(3)));
  }

  static Match parseMatch(String text) {
    List<String> fields = fields(text, MATCH);
    List<String> moves = ROUNDS.splitToList(fields.get(3));
    List<String> deals = ROUNDS.splitToList(fields.get(4));
    checkArgument(
        moves.size() == deals.size(),
        "the saved match has moves for %s rounds but deals for %s",
        moves.size(),
        deals.size());
    GameState first = Match.of(Rules.parse(fields.get(1)), Deal.parse(deals.get(0))).round();
    OptionalLong seed = parseSeed(fields.get(2));
    // Else a damaged seed would pass, and deal other rounds than the saved match would have.
    checkArgument(
        seed.isEmpty() || Deal.shuffle(first.rules(), seed.getAsLong()).equals(first.deal()),
        "the saved match's first deal is not that of %s",
        fields.get(2));
    Match match = new Match(seed, null, first);
    for (int round = 0; round < deals.size(); round++) {
      if (round > 0) {
        checkArgument(
            match.round().isOver() && !match.isOver(),
            "the saved match deals round %s, which the moves before it do not lead to",
            round);
        match = match.nextRound(Deal.parse(deals.get(round)));
      }
      for (Move move : Move.parseAll(moves.get(round))) {
        match = match.play(move);
      }
    }
    return match;
  }

  private static String moves(GameState state) {
    return Joiner.on(' ').join(state.moves());
  }

  private static List<String> fields(String text, String format) {
    // An editor may have put a byte order mark before the line.
    String line = text.startsWith("\uFEFF") ? text.substring(1) : text;
    List<String> fields = Splitter.on('|').trimResults().splitToList(line);
    checkArgument(
        fields.get(0).equals(format),
        "the save starts with %s; expected '%s'",
        Messages.quote(fields.get(0)),
        format);
    checkArgument(
        fields.size() == 5, "the save has %s fields; expected 5, separated by |", fields.size());
    return fields;
  }

  private static OptionalLong parseSeed(String text) {
    if (text.equals(NONE)) {
      return OptionalLong.empty();
    }
    Long seed = text.startsWith("seed=") ? Longs.tryParse(text.substring("seed=".length())) : null;
    checkArgument(seed != null, "%s is not a seed; expected seed=42 or -", Messages.quote(text));
    return OptionalLong.of(seed);
  }

  private static MatchContext parseContext(String text) {
    Matcher parts = CONTEXT.matcher(text);
    checkArgument(
        parts.matches(),
        "%s is not a match context; expected - or one like 'round=1 target=100 scores=0,25 leader=- multiplier=1'",
        Messages.quote(text));
    return new MatchContext(
        new MatchScore(
            Integer.parseInt(parts.group(1)),
            Integer.parseInt(parts.group(2)),
            Splitter.on(',')
                .splitToStream(parts.group(3))
                .map(Integer::valueOf)
                .collect(toImmutableList()),
            parts.group(4).equals(NONE)
                ? MatchScore.BY_OPENING_RULE
                : Integer.parseInt(parts.group(4)),
            Integer.parseInt(parts.group(5))));
  }
}
