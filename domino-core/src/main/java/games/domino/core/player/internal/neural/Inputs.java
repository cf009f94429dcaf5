package games.domino.core.player.internal.neural;

/** The inputs of a {@link Network} that are on. All others are off. */
public final class Inputs {
  /** Room for all that the trainer's critic can see of double-nine. */
  private static final int MOST = 288;

  private final int[] on = new int[MOST];
  private int count;

  public void clear() {
    count = 0;
  }

  public void copy(Inputs other) {
    count = other.count;
    System.arraycopy(other.on, 0, on, 0, count);
  }

  public void add(int input) {
    on[count++] = input;
  }

  public int count() {
    return count;
  }

  public int get(int n) {
    return on[n];
  }

  /** Hands out the inputs of a network, in blocks. */
  public static final class Numbering {
    private int size;

    public Numbering(int first) {
      size = first;
    }

    /** A grid with an input for each row and column. */
    public Block block(int rows, int columns) {
      size += rows * columns;
      return new Block(size - rows * columns, rows, columns);
    }

    public Block block(int columns) {
      return block(1, columns);
    }

    public int size() {
      return size;
    }
  }

  /** A grid of inputs. A row or column beyond its edge counts as the one at the edge. */
  public record Block(int first, int rows, int columns) {
    public int at(int row, int column) {
      return at(column) + Math.min(row, rows - 1) * columns;
    }

    public int at(int column) {
      return first + Math.max(Math.min(column, columns - 1), 0);
    }
  }
}
