package org.threadqa.annotator.zones;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.ZoneKind;

/**
 * How much of a line an earlier message of the thread holds too.
 *
 * @param words the number of words in the line
 * @param repeated how many of them are repeated
 * @param source where they first stood, or null if none is repeated
 * @param opens whether its first words opened a sentence there
 * @param closes whether its last words closed a sentence there, and asked if they ask here
 */
record Repeat(int words, int repeated, @Nullable Source source, boolean opens, boolean closes) {
  static final Repeat NONE = new Repeat(0, 0, null, false, false);

  private static final Set<ZoneKind> WRITTEN =
      EnumSet.of(ZoneKind.TITLE, ZoneKind.GREETING, ZoneKind.BODY, ZoneKind.CODE, ZoneKind.CLOSING);

  /**
   * A message, by its place in the thread, and the zone in which it holds some text.
   *
   * @param complete whether the thread has all of that message
   */
  record Source(int message, ZoneKind kind, boolean complete) {}

  boolean isWhole() {
    return words > 0 && repeated * 10 >= words * 9;
  }

  boolean isMostly() {
    return repeated * 2 > words;
  }

  /** Whether it repeats what someone wrote in a message of which nothing is missing. */
  boolean isFromWriter() {
    return source != null && source.complete() && isFrom(WRITTEN);
  }

  boolean isFrom(int message) {
    return source != null && source.message() == message;
  }

  /** Whether the repeated text first stood in one of these zones. */
  boolean isFrom(Set<ZoneKind> kinds) {
    return source != null && kinds.contains(source.kind());
  }
}
