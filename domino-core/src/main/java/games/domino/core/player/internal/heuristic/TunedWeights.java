package games.domino.core.player.internal.heuristic;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import games.domino.core.internal.text.Words;
import java.util.EnumSet;
import java.util.List;

/** The weights of {@code tracker}, as the tuner in domino-bench prints them. */
public final class TunedWeights {
  /** A column for each family, and a row for each feature. One that is left out weighs nothing. */
  private static final String GRIDS =
      """
      FEATURE                  DRAW   BLOCK   TEAMS   FIVES  THREES  CROWD_DRAW  CROWD_BLOCK
      RIVAL_STUCK             39.84    6.44   38.80   52.81    2.25       28.50        14.01
      RIVAL_STUCK_LATER        8.64   18.58   -0.41    4.70    7.55        1.83         7.34
      REPLIES                 -1.91   -3.48   -1.86   -1.61   -0.59       -1.83        -1.81
      DOUBLE_REPLIES          -4.99   -1.04   -2.56   -3.98   -1.27       -0.85        -1.39
      REPLIES_COVERED          1.11    2.12    0.29    0.56   -0.06       -1.20         0.75
      RIVAL_SUITS             -4.95   -8.58   -5.87   -2.94   -1.24        0.34         0.75
      CAN_FOLLOW               7.34   11.12    5.63    6.51    4.90       13.77        15.58
      SHARE_OF_ENDS           12.42    9.55   14.99   13.12    1.69       10.48        12.94
      LONG_SUIT_SPENT         -2.71   -2.21    2.58   -0.41   -0.56        0.67        -2.92
      TRUMP_SPENT             -4.52    3.36  -11.72   -3.82   -2.51       -8.03        -6.72
      LAST_TRUMP_SPENT         8.28   19.87    5.58    0.38    5.37        2.90         8.55
      DOUBLE                   3.07    4.16    2.25    1.26    0.24        3.26         2.44
      PIPS                    -0.12    1.08    1.42   -0.10   -0.08       -0.31         0.24
      LEAD_IF_STUCK            4.01   41.16   16.54   -3.45   -3.27        2.56         5.01
      LEAD_IF_CLOSING         21.42   24.96   24.13    4.18   -7.95       12.91        -0.92
      LEAD_IF_BLOCKED         87.98    1.76   54.24   66.35    6.28       -2.22        -1.12
      PARTNER_SUITS            0.00    0.00    5.17    0.00    0.00        0.00         0.00
      PARTNER_STUCK            0.00    0.00   11.50    0.00    0.00        0.00         0.00
      POINTS                   0.00    0.00    0.00    3.49    4.87        0.00         0.00
      POINTS_LOST              0.00    0.00    0.00    0.00   -4.89        0.00         0.00
      REACHES_TARGET           0.00    0.00    0.00    0.00   28.68        0.00         0.00
      REPLY_POINTS             0.00    0.00    0.00    0.00   -2.70        0.00         0.00
      REPLY_REACHES_TARGET     0.00    0.00    0.00    0.00  -25.53        0.00         0.00
      OTHERS_STUCK             0.00    0.00    0.00    0.00    0.00       17.08        16.33
      PIPS_LATE                0.00    0.00    0.00    0.00    0.19        0.48         0.74
      LEAD_OVER_SHORTEST       0.00    0.00    0.00    0.00   -7.95       -0.65         5.42

      FEATURE                 BONUS  TEAM_BONUS  PENALTY  TEAM_PENALTY
      RIVAL_STUCK             23.34       20.22    22.76         24.24
      RIVAL_STUCK_LATER        6.71        1.05     6.93          1.12
      REPLIES                 -2.57       -1.72    -2.41         -1.85
      DOUBLE_REPLIES          -2.99       -2.68    -4.19         -2.13
      REPLIES_COVERED          1.65        0.10     1.39         -0.80
      RIVAL_SUITS             -2.03       -5.83    -3.60         -5.04
      CAN_FOLLOW               7.84        1.21     3.33          0.11
      SHARE_OF_ENDS            6.66       12.81     5.78         15.25
      LONG_SUIT_SPENT         -1.63        0.31    -1.26          2.23
      TRUMP_SPENT             -0.88      -11.55     0.36         -8.81
      LAST_TRUMP_SPENT         4.97        3.11     1.37          1.53
      DOUBLE                   2.73        2.73     2.13          1.48
      PIPS                     0.35        0.05     0.39          0.84
      LEAD_IF_STUCK            1.41        3.48     5.96          6.42
      LEAD_IF_CLOSING         17.53       21.81    18.19         19.89
      LEAD_IF_BLOCKED         34.57       54.31    40.73         35.32
      PARTNER_SUITS            0.00        5.19     0.00          4.51
      PARTNER_STUCK            0.00        5.17     0.00          9.00
      ALL_PASS                 1.84       16.37     0.00          0.00
      FIRST_PASS               0.00       11.79     0.00          0.00
      CAPICUA                  8.74        3.62     0.00          0.00
      CHUCHAZO                17.62        4.43     0.00          0.00
      BLANK                   12.56       10.08    27.19         22.55
      OTHERS_STUCK            16.70        6.80    18.02         14.97
      PIPS_LATE                0.76        0.85     1.21          1.96
      LEAD_OVER_SHORTEST      -8.93        0.40    -8.40          6.19

      FEATURE                LONG_LINE    FOOT  TRAINS
      PIPS                        6.69    5.26    0.06
      PIPS_LATE                   6.41   18.75    5.60
      DOUBLE                      5.00    6.02    1.14
      DOUBLE_BACKED               2.54    2.59    2.98
      DOUBLE_UNSEEN               0.73    1.38    0.28
      RIVAL_STUCK                 8.14    9.59   14.03
      LEADER_STUCK                8.74   11.60   13.79
      PARTNER_STUCK              -1.34    0.00    0.00
      CAN_FOLLOW                 -1.31   -1.60    2.33
      SHARE_FITTING               0.14    1.73    1.29
      PIPS_STRANDED              -1.97   -2.17    0.12
      EXPOSED_HELD                2.25   -3.35   -0.61
      EXPOSED_SHARE               3.30   -0.50    1.06
      EXPOSED_OWN_DOUBLE          1.54    0.97   -0.04
      EXPOSED_UNSEEN_DOUBLE      -5.18  -13.29    2.22
      REPLIES_OPENED             -1.48   -0.34   -0.81
      COVERED_HELD               -0.94    5.40   -3.61
      COVERED_OWN_DOUBLE         -4.48   -4.01   -4.66
      POINTS                      1.00    0.00    0.00
      LOOSE_TILES                 0.00    0.00   -5.64
      LOOSE_PIPS                  0.00    0.00   -3.50
      LOOSE_FITS                  0.00    0.00   -0.18
      NO_CHAIN                    0.00    0.00   -5.73
      OWN_TRAIN                   0.00    0.00    3.18
      MARKER_LIFTED               0.00    0.00   17.30
      OTHERS_TRAIN                0.00    0.00   -2.83
      DOUBLE_COVERED_LOOSE        0.00    0.00    5.82
      STOP                        0.00    0.00   -5.52
      """;

  private static final ImmutableMap<RuleFamily, Weights> WEIGHTS = read();

  private TunedWeights() {}

  public static Weights weights(RuleFamily family) {
    return requireNonNull(WEIGHTS.get(family));
  }

  private static ImmutableMap<RuleFamily, Weights> read() {
    Table<RuleFamily, String, Double> cells = HashBasedTable.create();
    for (String grid : Splitter.on("\n\n").split(GRIDS)) {
      List<String> rows = Splitter.on('\n').omitEmptyStrings().splitToList(grid);
      List<String> header = Words.in(rows.get(0)).toList();
      for (String text : rows.subList(1, rows.size())) {
        List<String> row = Words.in(text).toList();
        for (int n = 1; n < header.size(); n++) {
          cells.put(RuleFamily.valueOf(header.get(n)), row.get(0), Double.valueOf(row.get(n)));
        }
      }
    }
    return Maps.toMap(
        EnumSet.allOf(RuleFamily.class),
        family -> new Weights(family, each -> cells.row(family).getOrDefault(each.name(), 0.0)));
  }
}
