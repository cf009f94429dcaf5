package games.domino.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static games.domino.core.SaveFormat.NONE;
import static games.domino.core.SaveFormat.OPENER;
import static games.domino.core.SaveFormat.RESIGN;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import games.domino.core.internal.scoring.MatchScore;
import games.domino.core.internal.text.Messages;
import games.domino.core.internal.text.Spec;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what {@link SaveFormat} writes, by playing it again. */
final class SaveReader {
  private static final Splitter ROUNDS = Splitter.on(';').trimResults();
  private static final Pattern CONTEXT =
      Pattern.compile(
          "round=(\\d{1,9}) target=(\\d{1,9})(?: rounds=(\\d{1,9}))?"
              + " scores=(\\d{1,9}(?:,\\d{1,9}){1,7}) leader=(-|\\d) multiplier=(\\d{1,9})");
  private static final Pattern ARRANGEMENT = Pattern.compile("turn=(\\d) line=(.*)");

  // What version 2 may write before and after a round's moves. One pattern over all the moves would
  // overflow the stack in WebAssembly.
  private static final Pattern CHOSEN = Pattern.compile(OPENER + "(\\d)\\b");
  private static final Pattern RESIGNED = Pattern.compile("\\b" + RESIGN + "(\\d)\\z");

  private final List<String> fields;
  private final boolean isVersion1;
  private final Rules rules;
  private final String movesField;
  private final String dealField;

  /** The format is {@link SaveFormat#ROUND} or {@link SaveFormat#MATCH}. */
  SaveReader(String text, String format) {
    // An editor may have put a byte order mark before the line.
    String line = text.startsWith("\uFEFF") ? text.substring(1) : text;
    fields = Splitter.on('|').trimResults().splitToList(line);
    isVersion1 = fields.get(0).equals(format + 1);
    checkArgument(
        isVersion1 || fields.get(0).equals(format + 2),
        "the save starts with %s; expected '%s1' or '%s2'",
        Messages.quote(fields.get(0)),
        format,
        format);
    int expected = isVersion1 ? 5 : 6;
    checkArgument(
        fields.size() == expected,
        "the save has %s fields; expected %s, separated by |",
        fields.size(),
        expected);
    rules = storedRules(fields.get(1));
    movesField = fields.get(expected - 2);
    dealField = fields.get(expected - 1);
  }

  /** Programs write these, so a spelling that only a person would use is a sign of damage. */
  static Rules storedRules(String text) {
    Rules rules = Rules.parse(text);
    Spec spec = Spec.parse(text);
    boolean exact = spec.name().equals(Spec.parse(rules.toString()).name());
    for (Map.Entry<String, String> option : spec.options().entrySet()) {
      String printed = rules.options().get(option.getKey());
      String value = option.getValue();
      exact &= printed != null && (printed.equalsIgnoreCase(value) || Ints.tryParse(value) != null);
    }
    checkArgument(exact, "stored rules must read '%s', not %s", rules, Messages.quote(text));
    return rules;
  }

  GameState round() {
    MatchContext context = context(fields.get(2));
    GameState start =
        isVersion1 || fields.get(3).equals(NONE)
            ? GameState.of(rules, Deal.parse(dealField), context)
            : arranged(fields.get(3)).context(context).build();
    checkArgument(
        !isVersion1 || rules.variant.match().arisesInPlay(context.score),
        "the match context '%s' cannot arise under %s",
        context,
        rules);
    return play(new Match(OptionalLong.empty(), null, start), movesField, false).round();
  }

  Match match() {
    List<String> moves = ROUNDS.splitToList(movesField);
    List<String> deals = ROUNDS.splitToList(dealField);
    checkArgument(
        moves.size() == deals.size(),
        "the saved match has moves for %s rounds but deals for %s",
        moves.size(),
        deals.size());
    MatchContext context = isVersion1 ? MatchContext.of(rules) : context(fields.get(3));
    GameState first = GameState.of(rules, Deal.parse(deals.get(0)), context);
    OptionalLong seed = seed(fields.get(2));
    // Else a damaged seed would pass, and deal other rounds than the saved match would have.
    checkArgument(
        seed.isEmpty()
            || Deal.ofRound(rules, seed.getAsLong(), context.round()).equals(first.deal()),
        "the saved match's first deal is not that of %s",
        fields.get(2));
    Match match = play(new Match(seed, null, first), moves.get(0), false);
    for (int round = 1; round < deals.size(); round++) {
      checkArgument(
          match.round().isOver() && !match.isOver(),
          "the saved match deals round %s, which the moves before it do not lead to",
          round);
      match = play(match.nextRound(Deal.parse(deals.get(round))), moves.get(round), true);
    }
    return match;
  }

  private Match play(Match start, String text, boolean isLaterRound) {
    Matcher opener = CHOSEN.matcher(text);
    Matcher resigner = RESIGNED.matcher(text);
    boolean chosen = opener.lookingAt();
    boolean resigned = resigner.find();
    String between =
        text.substring(chosen ? opener.end() : 0, resigned ? resigner.start() : text.length());
    // What may not stand here is left in, for the error about a word that is no move.
    boolean allowed = !isVersion1 && (isLaterRound || !chosen);
    List<Move> moves = Move.parseAll(allowed ? between : text);
    Match match = chosen ? start.withOpener(seat(opener.group(1))) : start;
    for (Move move : moves) {
      match = match.play(move);
    }
    checkArgument(!resigned || !match.isOver(), "the save has a resignation after the game's end");
    return resigned ? match.resign(seat(resigner.group(1))) : match;
  }

  private PositionBuilder arranged(String text) {
    Matcher parts = ARRANGEMENT.matcher(text);
    checkArgument(
        parts.matches(),
        "%s is not an arrangement; expected - or one like 'turn=1 line=6-6 1-6L'",
        Messages.quote(text));
    List<List<Tile>> tiles = Deal.parts(dealField);
    checkArgument(
        tiles.size() == rules.players() + 1,
        "the save has %s hands, but %s needs %s",
        tiles.size() - 1,
        rules,
        rules.players());
    PositionBuilder builder = GameState.arrange(rules).line(Move.parseAll(parts.group(2)));
    for (int seat = 0; seat < rules.players(); seat++) {
      builder.hand(seat, tiles.get(seat));
    }
    return builder.boneyard(tiles.get(rules.players())).turn(seat(parts.group(1)));
  }

  private int seat(String digit) {
    return rules.checkSeat(Integer.parseInt(digit));
  }

  private static OptionalLong seed(String text) {
    if (text.equals(NONE)) {
      return OptionalLong.empty();
    }
    Long seed = text.startsWith("seed=") ? Longs.tryParse(text.substring("seed=".length())) : null;
    checkArgument(seed != null, "%s is not a seed; expected seed=42 or -", Messages.quote(text));
    return OptionalLong.of(seed);
  }

  private MatchContext context(String text) {
    if (text.equals(NONE)) {
      return MatchContext.singleRound(rules);
    }
    Matcher parts = CONTEXT.matcher(text);
    checkArgument(
        parts.matches(),
        "%s is not a match context; expected - or one like 'round=1 target=100 scores=0,25 leader=- multiplier=1'",
        Messages.quote(text));
    return new MatchContext(
        new MatchScore(
            Integer.parseInt(parts.group(1)),
            Integer.parseInt(parts.group(2)),
            parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)),
            Splitter.on(',')
                .splitToStream(parts.group(4))
                .map(Integer::valueOf)
                .collect(toImmutableList()),
            parts.group(5).equals(NONE)
                ? MatchScore.BY_OPENING_RULE
                : Integer.parseInt(parts.group(5)),
            Integer.parseInt(parts.group(6))));
  }
}
