package org.threadqa.annotator.passages;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.type.Zone;

/** A way in which a passage grows from its answer. */
enum Direction {
  BACK(-1, 6),
  ON(1, 40);

  private final int step;

  /** It grows by at most this many sentences or lines of code. */
  private final int farthest;

  Direction(int step, int farthest) {
    this.step = step;
    this.farthest = farthest;
  }

  String file() {
    return name().toLowerCase(Locale.ROOT) + ".tsv";
  }

  @Nullable SentenceView next(SentenceView sentence) {
    return sentence.neighbour(step);
  }

  /**
   * The answer, and then the sentences that its passage could take, up to any quote or signature.
   */
  List<SentenceView> path(SentenceView answer) {
    List<SentenceView> path = new ArrayList<>(List.of(answer));
    for (SentenceView next = next(answer);
        next != null && path.size() <= farthest && adjoin(path.get(path.size() - 1), next);
        next = next(next)) {
      path.add(next);
    }
    return path;
  }

  private static boolean adjoin(SentenceView one, SentenceView other) {
    if (one.zone().equals(other.zone())) {
      return true;
    }
    List<Zone> zones = one.message().zones();
    return other.kind().isContent()
        && Math.abs(zones.indexOf(one.zone()) - zones.indexOf(other.zone())) == 1;
  }
}
