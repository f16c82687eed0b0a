package org.threadqa.corpus.message;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates as mail programs, databases and spreadsheets write them. No zone means UTC. */
public final class Dates {
  private static final Pattern TIME =
      Pattern.compile(
          "(\\d\\d?):(\\d\\d?)(?::(\\d\\d?)(?:[.,]\\d{1,9})?)? ?(?:([ap])\\.?m\\b\\.?)?"
              + " *(?:([a-z]{1,4})\\b)? ?(?:([+-])(\\d\\d?):?(\\d\\d)?\\b)?");

  /** A time such as 00.24.50 or 14h30, which follows at least the day. */
  private static final Pattern DOTTED_TIME =
      Pattern.compile("^([^:]*\\d[^:]*?[ t])(\\d\\d?)[.h](\\d\\d)(?:\\.(\\d\\d))?(?![\\d.:])");

  private static final Pattern NUMBER = Pattern.compile("\\d{5,13}(?:[.,]\\d+)?");
  private static final Pattern BASIC =
      Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(?:t?(\\d\\d)(\\d\\d)(\\d\\d)(.*))?");
  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
  private static final Map<String, Integer> ZONE_HOURS =
      Map.ofEntries(
          Map.entry("edt", -4),
          Map.entry("est", -5),
          Map.entry("cdt", -5),
          Map.entry("cst", -6),
          Map.entry("mdt", -6),
          Map.entry("mst", -7),
          Map.entry("pdt", -7),
          Map.entry("pst", -8),
          Map.entry("bst", 1),
          Map.entry("cet", 1),
          Map.entry("met", 1),
          Map.entry("cest", 2),
          Map.entry("mest", 2),
          Map.entry("eet", 2),
          Map.entry("eest", 3),
          Map.entry("west", 1),
          Map.entry("mez", 1),
          Map.entry("mesz", 2),
          Map.entry("msk", 3),
          Map.entry("hkt", 8),
          Map.entry("sgt", 8),
          Map.entry("jst", 9),
          Map.entry("kst", 9),
          Map.entry("aest", 10),
          Map.entry("aedt", 11),
          Map.entry("nzst", 12),
          Map.entry("nzdt", 13),
          Map.entry("akdt", -8),
          Map.entry("akst", -9),
          Map.entry("hst", -10));
  private static final int LONGEST = 100;
  private static final long SECONDS_PER_DAY = 86_400;
  private static final long SPREADSHEET_DAY_OF_1970 = 25_569;

  private Dates() {}

  /** The instant, or null if the text is no date or its order of day and month is ambiguous. */
  public static @Nullable Instant parse(String text) {
    if (text.indexOf('/') < 0 && text.indexOf(',') == 3) {
      // A mail header's usual form, which names its month.
      return parse(text, DateOrder.DMY);
    }
    Instant dayFirst = parse(text, DateOrder.DMY);
    Instant monthFirst = parse(text, DateOrder.MDY);
    if (dayFirst == null || monthFirst == null) {
      return dayFirst == null ? monthFirst : dayFirst;
    }
    return dayFirst.equals(monthFirst) ? dayFirst : null;
  }

  /** The instant, or null if the text is no date in this order. */
  public static @Nullable Instant parse(String text, DateOrder order) {
    if (text.length() > LONGEST) {
      return null;
    }
    int comment = text.indexOf('(');
    String date =
        Text.line(comment < 0 ? text : text.substring(0, comment)).toLowerCase(Locale.ROOT);
    Matcher basic = BASIC.matcher(date);
    if (basic.matches()) {
      date = basic.replaceFirst(basic.group(4) == null ? "$1-$2-$3" : "$1-$2-$3 $4:$5:$6$7");
    } else if (NUMBER.matcher(date).matches()) {
      return ofNumber(Double.parseDouble(date.replace(',', '.')));
    }
    Matcher dotted = DOTTED_TIME.matcher(date);
    Instant withDots =
        dotted.lookingAt()
            ? ofWords(
                dotted.replaceFirst(dotted.group(4) == null ? "$1$2:$3" : "$1$2:$3:$4"), order)
            : null;
    return withDots == null ? ofWords(date, order) : withDots;
  }

  private static @Nullable Instant ofWords(String date, DateOrder order) {
    try {
      Matcher time = TIME.matcher(date);
      if (!time.find()) {
        LocalDate day = day(date, order);
        return day == null ? null : day.atStartOfDay().toInstant(ZoneOffset.UTC);
      }
      // The word after the time is a zone, unless the date comes last and it is the month.
      int end =
          time.group(5) != null && MONTHS.contains(time.group(5)) ? time.start(5) : time.end();
      LocalDate day = day(date.substring(0, time.start()) + " " + date.substring(end), order);
      return day == null ? null : day.atTime(clock(time)).toInstant(zone(time));
    } catch (DateTimeException e) {
      return null;
    }
  }

  /** A spreadsheet's count of days, or Unix time in seconds or milliseconds. */
  private static Instant ofNumber(double number) {
    if (number < 1e5) {
      return Instant.ofEpochSecond(
          Math.round((number - SPREADSHEET_DAY_OF_1970) * SECONDS_PER_DAY));
    }
    return Instant.ofEpochSecond((long) (number < 1e11 ? number : number / 1000));
  }

  private static @Nullable LocalDate day(String text, DateOrder order) {
    List<String> numbers = new ArrayList<>(3);
    int month = 0;
    int end;
    for (int begin = 0; begin < text.length(); begin = Math.max(end, begin + 1)) {
      boolean digits = isDigit(text.charAt(begin));
      end = begin;
      while (end < text.length()
          && (digits ? isDigit(text.charAt(end)) : Character.isLetter(text.charAt(end)))) {
        end++;
      }
      if (digits && end - begin <= 4) {
        numbers.add(text.substring(begin, end));
      } else if (month == 0 && end - begin >= 3) {
        month = MONTHS.indexOf(text.substring(begin, begin + 3)) + 1;
      }
    }
    if (numbers.size() < (month == 0 ? 3 : 2)) {
      return null;
    }
    int first = number(numbers.get(0));
    int second = number(numbers.get(1));
    boolean yearFirst = numbers.get(0).length() == 4;
    if (month > 0) {
      return yearFirst ? date(first, month, second) : date(second, month, first);
    }
    int third = number(numbers.get(2));
    if (yearFirst) {
      return date(first, second, third);
    }
    // Wherever dots part a date, the day comes first.
    boolean dayFirst = order == DateOrder.DMY || text.contains(numbers.get(0) + ".");
    return dayFirst ? date(third, second, first) : date(third, first, second);
  }

  private static LocalDate date(int year, int month, int day) {
    return LocalDate.of(year < 69 ? year + 2000 : year < 1000 ? year + 1900 : year, month, day);
  }

  private static LocalTime clock(Matcher time) {
    int hour = number(time.group(1));
    if (time.group(4) != null) {
      hour = hour % 12 + (time.group(4).equals("p") ? 12 : 0);
    }
    return LocalTime.of(hour, number(time.group(2)), Math.min(59, number(time.group(3))));
  }

  private static ZoneOffset zone(Matcher time) {
    if (time.group(6) == null) {
      return ZoneOffset.ofHours(
          time.group(5) == null ? 0 : ZONE_HOURS.getOrDefault(time.group(5), 0));
    }
    int seconds = 3600 * number(time.group(7)) + 60 * number(time.group(8));
    return ZoneOffset.ofTotalSeconds(time.group(6).equals("-") ? -seconds : seconds);
  }

  private static int number(@Nullable String digits) {
    return digits == null ? 0 : Integer.parseInt(digits);
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
