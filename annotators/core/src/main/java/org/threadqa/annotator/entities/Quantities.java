package org.threadqa.annotator.entities;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.threadqa.text.WordList;

/** Recognises dates, times, sums of money and numbers in lower-case tokens. */
final class Quantities {
  private static final Set<String> MONTHS =
      WordList.of(
          """
          january february march april may june july august september october november december
          jan feb mar apr jun jul aug sep sept oct nov dec jan. feb. mar. apr. aug. sep. sept. oct. nov. dec.
          """);
  private static final Set<String> ALSO_WORDS = WordList.of("may march mar jan april june sep dec");
  private static final Set<String> DAYS =
      WordList.of(
          """
          monday tuesday wednesday thursday friday saturday sunday tues thurs fri today tomorrow
          yesterday christmas easter thanksgiving
          """);
  private static final Set<String> PERIODS =
      WordList.of("day days week weeks weekend month months quarter year years");
  private static final Set<String> RELATIVE = WordList.of("next last this");
  private static final Set<String> TIMES =
      WordList.of("noon midnight tonight morning afternoon evening");
  private static final Set<String> AFTER_TIME =
      WordList.of("am pm a.m. p.m. a.m p.m o'clock minutes hours hour");
  private static final Set<String> CURRENCIES =
      WordList.of("$ € £ ¥ usd eur gbp dollars euros pounds cents bucks");
  private static final Set<String> NUMERALS =
      WordList.of(
          """
          two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty
          sixty seventy eighty ninety hundred thousand million billion dozen zero
          """);
  private static final Pattern CLOCK =
      Pattern.compile("\\d\\d?(?::\\d\\d){1,2}(?:[ap]\\.?m\\.?)?|\\d\\d?[ap]\\.?m\\.?");
  private static final Pattern CALENDAR =
      Pattern.compile(
          "\\d\\d?/\\d\\d?(?:/\\d{2,4})?|\\d{4}-\\d\\d-\\d\\d|\\d\\d?[.-]\\d\\d?[.-]\\d{4}|\\d\\d?(?:st|nd|rd|th)");

  private Quantities() {}

  /** The entity that starts at this token, if one does. */
  static @Nullable Mention at(List<String> words, int index) {
    String word = words.get(index);
    String next = wordAt(words, index + 1);
    if (isNumber(word)) {
      return fromNumber(words, index);
    }
    if (CURRENCIES.contains(word) && isNumber(next)) {
      return new Mention(EntityKind.MONEY, numberEnd(words, index + 1));
    }
    if (MONTHS.contains(word)
        && (isNumber(next)
            || !ALSO_WORDS.contains(word)
            || wordAt(words, index - 1).equals("in"))) {
      return new Mention(EntityKind.DATE, dateEnd(words, index));
    }
    if (RELATIVE.contains(word) && (PERIODS.contains(next) || DAYS.contains(next))) {
      return new Mention(EntityKind.DATE, index + 2);
    }
    if (DAYS.contains(word)) {
      return new Mention(EntityKind.DATE, index + 1);
    }
    boolean time = TIMES.contains(word) && !wordAt(words, index - 1).equals("good");
    return time ? new Mention(EntityKind.TIME, index + 1) : null;
  }

  private static Mention fromNumber(List<String> words, int index) {
    String word = words.get(index);
    int end = numberEnd(words, index);
    String next = wordAt(words, end);
    if (AFTER_TIME.contains(next)) {
      return new Mention(EntityKind.TIME, end + 1);
    }
    if (CURRENCIES.contains(next)) {
      return new Mention(EntityKind.MONEY, end + 1);
    }
    if (MONTHS.contains(next) || PERIODS.contains(next)) {
      return new Mention(EntityKind.DATE, PERIODS.contains(next) ? end + 1 : dateEnd(words, end));
    }
    if (CLOCK.matcher(word).matches()) {
      return new Mention(EntityKind.TIME, index + 1);
    }
    boolean year = isYear(word) && wordAt(words, index - 1).equals("in");
    return year || CALENDAR.matcher(word).matches()
        ? new Mention(EntityKind.DATE, index + 1)
        : new Mention(EntityKind.NUMBER, end);
  }

  private static int dateEnd(List<String> words, int month) {
    int end = isNumber(wordAt(words, month + 1)) ? month + 2 : month + 1;
    return wordAt(words, end).equals(",") && isYear(wordAt(words, end + 1)) ? end + 2 : end;
  }

  private static int numberEnd(List<String> words, int index) {
    int end = index + 1;
    while (NUMERALS.contains(wordAt(words, end))) {
      end++;
    }
    return end;
  }

  private static boolean isYear(String word) {
    return word.length() == 4 && (word.startsWith("19") || word.startsWith("20"));
  }

  private static boolean isNumber(String word) {
    return !word.isEmpty() && (Character.isDigit(word.charAt(0)) || NUMERALS.contains(word));
  }

  private static String wordAt(List<String> words, int index) {
    return index >= 0 && index < words.size() ? words.get(index) : "";
  }
}
