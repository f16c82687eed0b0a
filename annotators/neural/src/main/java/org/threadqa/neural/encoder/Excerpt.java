package org.threadqa.neural.encoder;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * One input of the network: a sequence of word pieces, and the rows to score in it.
 *
 * @param roles for each piece, a bit for each of its roles
 */
@SuppressWarnings("ArrayRecordComponent") // Excerpts are many, and never compared.
public record Excerpt(int[] pieces, int[] roles, List<Row> rows) {
  /** MiniLM has embeddings for this many positions. */
  public static final int LONGEST = 512;

  static final int ROLES = Integer.SIZE;
  private static final float UNRELATED = -1e4f;

  /** The pieces from begin up to end. */
  public record Span(int begin, int end) {}

  /** A span to score in the light of another, such as an answer in that of its question. */
  public record Row(Span span, Span anchor, float[] features) {}

  /** Lays out an excerpt, which starts with the encoder's start token. */
  public static final class Builder {
    private final IntArrayList pieces = IntArrayList.of(WordPieces.START);
    private final IntArrayList roles = IntArrayList.of(0);

    public int size() {
      return pieces.size();
    }

    public Span start() {
      return new Span(0, 1);
    }

    public Span add(int[] text, int roleBits) {
      int begin = pieces.size();
      for (int piece : text) {
        pieces.add(piece);
        roles.add(roleBits);
      }
      return new Span(begin, pieces.size());
    }

    public void separate(int roleBits) {
      add(new int[] {WordPieces.SEPARATOR}, roleBits);
    }

    /** Gives further roles to one piece. */
    public void mark(int position, int roleBits) {
      roles.set(position, roles.getInt(position) | roleBits);
    }

    public Excerpt build(List<Row> rows) {
      return new Excerpt(pieces.toIntArray(), roles.toIntArray(), List.copyOf(rows));
    }
  }

  /** This excerpt with a share of its words hidden, so that training cannot learn it by heart. */
  Excerpt masked(double share, Random random) {
    int[] hidden = pieces.clone();
    for (int i = 0; i < hidden.length; i++) {
      if (WordPieces.isWord(hidden[i]) && random.nextDouble() < share) {
        hidden[i] = WordPieces.MASK;
      }
    }
    return new Excerpt(hidden, roles, rows);
  }

  Tensor tensor(Input input) {
    return switch (input) {
      case EMBEDDINGS -> MiniLm.bundled().embed(pieces);
      case ROLES -> roleTensor();
      case SPANS -> averages(Row::span);
      case ANCHORS -> averages(Row::anchor);
      case FEATURES -> featureTensor();
      case RELATIONS -> relations();
    };
  }

  private Tensor roleTensor() {
    Tensor tensor = Tensor.zeros(1, pieces.length, ROLES);
    for (int piece = 0; piece < pieces.length; piece++) {
      for (int role = 0; role < ROLES; role++) {
        tensor.set(piece, role, (roles[piece] >>> role) & 1);
      }
    }
    return tensor;
  }

  private Tensor averages(Function<Row, Span> spanOf) {
    Tensor tensor = Tensor.zeros(1, rows.size(), pieces.length);
    for (int row = 0; row < rows.size(); row++) {
      Span span = spanOf.apply(rows.get(row));
      for (int piece = span.begin; piece < span.end; piece++) {
        tensor.set(row, piece, 1.0 / (span.end - span.begin));
      }
    }
    return tensor;
  }

  private Tensor featureTensor() {
    Tensor tensor = Tensor.zeros(1, rows.size(), rows.get(0).features.length);
    FloatBuffer values = FloatBuffer.wrap(tensor.values());
    rows.forEach(row -> values.put(row.features));
    return tensor;
  }

  /** The first head compares the rows of one span, and the others those of one anchor. */
  private Tensor relations() {
    int count = rows.size();
    Tensor tensor = Tensor.zeros(1, SpanNetwork.ROW_HEADS, count, count);
    for (int head = 0; head < SpanNetwork.ROW_HEADS; head++) {
      Function<Row, Span> shared = head == 0 ? Row::span : Row::anchor;
      for (int from = 0; from < count; from++) {
        for (int to = 0; to < count; to++) {
          boolean related = shared.apply(rows.get(from)).equals(shared.apply(rows.get(to)));
          tensor.set(head * count + from, to, related ? 0 : UNRELATED);
        }
      }
    }
    return tensor;
  }
}
