package org.threadqa.annotator.zones;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.ZoneKind;
import org.threadqa.text.Words;

/**
 * Labels one sender's lines without a person's help. What ends the sender's messages in several
 * threads is a signature or a footer, and what a frequent sender wrote only once is not.
 */
final class Habits {
  /** With fewer threads, a line that occurs once may still be a signature. */
  private static final int FREQUENT = 4;

  /** More of one sender would cost memory and teach little. */
  private static final int MOST_THREADS = 30;

  private static final int LONGEST_UNSIGNED = 5;

  private final List<Stretch> stretches = new ArrayList<>();
  private final Set<String> openings = new HashSet<>();
  private final Map<String, Integer> threadsByLine = new HashMap<>();
  private int threads;

  /** The first line that is long enough to tell a message from others, as words; or none. */
  static List<String> opening(List<Line> lines) {
    return lines.stream()
        .filter(line -> line.isOwn() && line.shape().plain() >= 4)
        .map(line -> line.shape().words())
        .findFirst()
        .orElse(List.of());
  }

  /** Adds a message that the rules have zoned. Each must come from another thread. */
  void add(List<Stretch> message, List<String> opening) {
    if (threads == MOST_THREADS || !openings.add(String.join(" ", opening))) {
      return;
    }
    threads++;
    stretches.addAll(message);
    message.stream()
        .flatMap(stretch -> stretch.lines().stream())
        .map(Habits::keyOf)
        .distinct()
        .forEach(key -> threadsByLine.merge(key, 1, Integer::sum));
  }

  List<LabelledStretch> labelled() {
    return threads < 2 ? List.of() : stretches.stream().map(this::label).toList();
  }

  private LabelledStretch label(Stretch stretch) {
    List<Line> lines = stretch.lines();
    int start = lines.size();
    while (start > 0 && mayBeSignature(lines.get(start - 1))) {
      start--;
    }
    while (start < lines.size() && !opensSignature(lines.get(start))) {
      start++;
    }
    int closing = start - 1;
    while (closing >= 0 && lines.get(closing).kind != ZoneKind.CLOSING) {
      closing--;
    }
    // What programs send repeats too, as the fields of a form or the end of a newsletter.
    boolean template =
        lines.size() - start > LONGEST_UNSIGNED && lines.stream().noneMatch(Line::signsOff);
    List<@Nullable Boolean> labels = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      boolean written = line.kind == ZoneKind.BODY || line.kind == ZoneKind.CODE;
      if (i >= start) {
        labels.add((written && template) ? null : Boolean.TRUE);
      } else if (written
          && (i < closing
              || (threads >= FREQUENT && !recurs(line) && !Signatures.hasPhone(line)))) {
        labels.add(false);
      } else {
        labels.add(null);
      }
    }
    return new LabelledStretch(stretch, labels);
  }

  private boolean mayBeSignature(Line line) {
    return line.certain
        || line.kind == ZoneKind.FOOTER
        || (line.kind != ZoneKind.CLOSING && recurs(line));
  }

  /** People also repeat their last sentence, such as "Call me with any questions." */
  private static boolean opensSignature(Line line) {
    return line.kind == ZoneKind.SIGNATURE
        || line.kind == ZoneKind.FOOTER
        || (line.kind == ZoneKind.BODY
            && line.shape().functionWords() == 0
            && !line.shape().isRule());
  }

  private boolean recurs(Line line) {
    return threadsByLine.getOrDefault(keyOf(line), 0) >= 2;
  }

  /** Clients and archives change white space and punctuation, but not the letters. */
  private static String keyOf(Line line) {
    return String.join(" ", Words.of(line.head()));
  }
}
