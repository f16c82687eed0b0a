package org.threadqa.corpus.history;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.DateOrder;
import org.threadqa.corpus.message.Dates;
import org.threadqa.text.Phrases;

/** Finds the date in an attribution or a header field, in any language. No zone means UTC. */
final class WrittenDates {
  private static final Map<String, Integer> MONTHS =
      Phrases.grouped(WrittenDates.class, "months.txt", Integer::valueOf);

  private static final String WORD = "(?<month>\\p{L}[\\p{L}?]{2,})\\.?,?";
  private static final String DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th|er|\\.)?,?";
  private static final List<Pattern> NAMED =
      Stream.of(
              "(?<!\\d)"
                  + DAY
                  + "[ -](?:de )?"
                  + WORD
                  + "[ -]+(?:de )?(?<year>\\d{4}|\\d\\d)(?![\\d:])",
              WORD + " +" + DAY + " +(?:[A-Z]{3,4} )?(?<year>\\d{4})",
              "(?<year>\\d{4})\\.?[ -]" + WORD + "[ -](?<day>\\d\\d?)")
          .map(Pattern::compile)
          .toList();
  private static final Pattern NUMERIC =
      Pattern.compile("(?<!\\d)(\\d{1,4})([-/.年년]) ?(\\d\\d?)[-/.月월] ?(\\d{1,4})(?!\\d)");
  private static final String AFTER_TIME =
      " ?(?<half>[AaPp]\\.? ?[Mm]\\b)?\\.?(?: ?\\(?(?<zone>[A-Z]{3,4}\\b)? ?(?<offset>[-+]\\d\\d?(?::?\\d\\d)?\\b)?)?";
  private static final Pattern TIME =
      Pattern.compile("(?<![\\d+-])(?<clock>\\d\\d?:\\d\\d(?::\\d\\d)?)" + AFTER_TIME);
  private static final Pattern DOTTED_TIME =
      Pattern.compile("(?<![\\d.])(?<clock>\\d\\d?[.h]\\d\\d(?:\\.\\d\\d)?)(?!\\d)" + AFTER_TIME);
  private static final Pattern AFTERNOON = Pattern.compile("오후|下午|午後|晚上|μ\\.μ\\.");

  /** No zone is further from UTC. */
  private static final Duration WIDEST_ZONE = Duration.ofHours(14);

  private WrittenDates() {}

  /**
   * The date in a text, or null.
   *
   * @param quotedAt when it was quoted, which tells how to read 03/04/2024
   */
  static @Nullable Instant find(String text, @Nullable Instant quotedAt) {
    if (!StringUtils.containsAny(text, "0123456789")) {
      return null;
    }
    Matcher time = TIME.matcher(text);
    boolean timed = time.find();
    String rest = timed ? text.substring(0, time.start()) + " " + text.substring(time.end()) : text;
    Matcher numeric = NUMERIC.matcher(rest);
    String day = namedDay(rest);
    if (day == null && numeric.find()) {
      String mark = numeric.group(2).equals(".") ? "." : "/";
      day = String.join(mark, numeric.group(1), numeric.group(3), numeric.group(4));
      rest = rest.substring(0, numeric.start()) + " " + rest.substring(numeric.end());
    }
    if (day == null) {
      return null;
    }
    if (!timed) {
      time = DOTTED_TIME.matcher(rest);
      timed = time.find();
    }
    String date = timed ? day + " " + clock(time, AFTERNOON.matcher(text).find()) : day;
    Instant certain = Dates.parse(date);
    return certain != null || quotedAt == null
        ? certain
        : Stream.of(DateOrder.values())
            .map(order -> Dates.parse(date, order))
            .filter(reading -> reading != null && reading.isBefore(quotedAt.plus(WIDEST_ZONE)))
            .max(Comparator.naturalOrder())
            .orElse(null);
  }

  /** The month that a word names, or 0. */
  private static int month(String word) {
    String name = word.toLowerCase(Locale.ROOT);
    for (int length = Math.min(name.length(), 8); length >= 3; length--) {
      Integer month = MONTHS.get(name.substring(0, length));
      if (month != null) {
        return month;
      }
    }
    return 0;
  }

  private static @Nullable String namedDay(String text) {
    for (Pattern form : NAMED) {
      Matcher day = form.matcher(text);
      while (day.find()) {
        int month = month(day.group("month"));
        if (month > 0) {
          return day.group("day") + "." + month + "." + day.group("year");
        }
      }
    }
    return null;
  }

  private static String clock(Matcher time, boolean afternoon) {
    String half =
        time.group("half") == null
            ? (afternoon ? " pm" : "")
            : " " + time.group("half").charAt(0) + "m";
    return StringUtils.replaceChars(time.group("clock"), ".h", "::")
        + half
        + " "
        + Objects.toString(time.group("zone"), "")
        + Objects.toString(time.group("offset"), "");
  }
}
