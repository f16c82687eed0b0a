package org.threadqa.corpus.history;

import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.corpus.message.Address;
import org.threadqa.quoting.Attributions;
import org.threadqa.quoting.Shape;
import org.threadqa.text.Patterns;
import org.threadqa.text.Phrases;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Reads who is named in an attribution or in a header field above a quote. */
final class WrittenNames {
  private static final Set<String> FILLERS = WordList.load(WrittenNames.class, "name-fillers.txt");

  /** List archives spell the "@" as a word. */
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?<![\\w.+'=%|-])([\\w.+=%|-][\\w.+'=%|-]{0,99})(?:@| at | using )([\\w|-]+(?:\\.[\\w|-]+)+)");

  private static final Pattern ON_BEHALF =
      Patterns.ignoringCase(
          "^.*\\s" + Phrases.anyOf(WrittenNames.class, "on-behalf.txt") + "\\s+(?=\\S)");

  /** A message's id, and the label that Emacs puts before each quoted line. */
  private static final Pattern CLUTTER =
      Pattern.compile("in (?:message|article) <[^>]*>,?|\"[^\"]*\" ==");

  private static final Pattern TOKEN_END = Pattern.compile("[\\s、，]+|于(?=\\d)");
  private static final Pattern DATE_TOKEN =
      Pattern.compile("[(\\[+-]*(?:\\d|GMT|UTC).*|\\(.\\)|[?]+|오[전후]|[上下]午.*|.*\\d[:/]\\d.*");
  private static final Pattern LIST_SEPARATOR =
      Pattern.compile(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)");
  private static final String PUNCTUATION = " \t\u200E\u200F\u202A\u202B\u202C,;:：\"'*<>[(=-";
  private static final int LONGEST_NAME = 8;
  private static final int LONGEST_LIST = 2000;

  private WrittenNames() {}

  /** The person in a field such as "From". */
  static Address inField(String value) {
    String text =
        StringUtils.countMatches(value, ' ') < 3
            ? value
            : ON_BEHALF.matcher(StringUtils.left(value, LONGEST_LIST)).replaceFirst("");
    Matcher address = ADDRESS.matcher(text);
    if (!address.find()) {
      return person("", text);
    }
    String before = beforeAddress(text, address.start());
    String comment = StringUtils.substringBetween(text.substring(address.end()), " (", ")");
    return person(
        addressOf(address),
        StringUtils.strip(before, PUNCTUATION).isEmpty() && comment != null ? comment : before);
  }

  /** The people in a field such as "To". */
  static List<Address> inList(String value) {
    String text = StringUtils.left(value, LONGEST_LIST);
    // Outlook parts people by semicolons, and puts a comma between a person's names.
    boolean one =
        StringUtils.countMatches(text, ',') == 1
            && !StringUtils.substringBefore(text, ',').matches(".*[@/ ].*");
    return Stream.of(
            text.indexOf(';') >= 0 || one ? StringUtils.split(text, ';') : splitAtCommas(text))
        .map(WrittenNames::inField)
        .filter(person -> !person.equals(Address.UNKNOWN))
        .toList();
  }

  private static String[] splitAtCommas(String text) {
    return text.indexOf('"') < 0 ? StringUtils.split(text, ',') : LIST_SEPARATOR.split(text);
  }

  /** The person in a line that also holds a date or a verb. */
  static Address inSentence(String sentence) {
    String text =
        Attributions.ENDING
            .matcher(CLUTTER.matcher(sentence).replaceFirst(""))
            .replaceFirst(" wrote");
    Matcher opening = Attributions.OPENING.matcher(text);
    // "Al Reyes" opens with a name, and "A 4 mar 2024" does not.
    text =
        opening.lookingAt() && !startsWithName(text, opening.end())
            ? text.substring(opening.end())
            : text;
    Matcher address = ADDRESS.matcher(text);
    if (address.find()) {
      List<String> names = segments(beforeAddress(text, address.start()));
      return person(addressOf(address), names.get(names.size() - 1));
    }
    List<String> tokens = List.of(TOKEN_END.split(text, -1));
    int verb =
        IntStream.range(0, tokens.size()).filter(i -> isVerb(tokens.get(i))).findFirst().orElse(-1);
    List<String> before = segments(String.join(" ", verb < 0 ? tokens : tokens.subList(0, verb)));
    List<String> after = segments(String.join(" ", tokens.subList(verb + 1, tokens.size())));
    String name =
        Stream.of(verb < 0 ? "" : before.get(before.size() - 1), after.get(0), before.get(0))
            .filter(candidate -> !candidate.isEmpty())
            .findFirst()
            .orElse("");
    boolean dated = before.size() + after.size() > 3 || before.size() > 1;
    return isName(name, dated, Words.of(text)) ? person("", name) : Address.UNKNOWN;
  }

  private static boolean startsWithName(String text, int second) {
    return second < text.length()
        && text.indexOf(',') < 0
        && Character.isUpperCase(text.charAt(second))
        && second <= 3
        && !text.startsWith("On ");
  }

  /** Without a date it may be the writer's own sentence, such as "The manual says:". */
  private static boolean isName(String name, boolean dated, List<String> sentence) {
    List<String> words = Words.of(name);
    if (words.isEmpty()
        || words.stream().allMatch(word -> word.length() > 1 && Words.isStop(word))
        || words.equals(List.of("i"))) {
      return false;
    }
    Shape shape = Shape.of(name);
    return dated
        || (!sentence.contains("says")
            && !sentence.contains("said")
            && shape.functionWords() == 0
            && (shape.chunks() == 1 || shape.capitalised() >= Math.max(2, shape.chunks() - 1)));
  }

  /** The stretches between dates and verbs, each without the small words at its ends. */
  private static List<String> segments(String text) {
    List<String> segments = new ArrayList<>();
    List<String> words = new ArrayList<>();
    for (String token : TOKEN_END.split(text, -1)) {
      if (DATE_TOKEN.matcher(token).matches() || isVerb(token)) {
        segments.add(trimmed(words));
        words.clear();
      } else if (!StringUtils.strip(token, PUNCTUATION).isEmpty()) {
        words.add(token);
      }
    }
    segments.add(trimmed(words));
    return segments;
  }

  private static String trimmed(List<String> words) {
    int first = 0;
    int end = words.size();
    while (first < end && isFiller(words.get(first))) {
      first++;
    }
    while (first < end && FILLERS.contains(words.get(end - 1))) {
      end--;
    }
    boolean month =
        end - first > 2 && words.get(end - 2).endsWith(",") && isMonth(words.get(end - 1));
    return String.join(" ", words.subList(first, month ? end - 1 : end));
  }

  /** With a capital, "Ha" and "A" are parts of names. */
  private static boolean isFiller(String token) {
    String word = StringUtils.strip(token, ",()");
    boolean name =
        word.length() <= 2 && word.equals(StringUtils.capitalize(word.toLowerCase(Locale.ROOT)));
    return (!name && FILLERS.contains(word.toLowerCase(Locale.ROOT)))
        || (token.endsWith(",") && isMonth(word));
  }

  private static boolean isMonth(String word) {
    return Stream.of(Month.values())
        .anyMatch(
            month -> word.length() >= 3 && month.name().startsWith(word.toUpperCase(Locale.ROOT)));
  }

  private static boolean isVerb(String token) {
    return Attributions.hasVerb(Words.of(token)) && !Character.isUpperCase(token.charAt(0));
  }

  /** The text before an address, and before the brackets and "mailto:" that open it. */
  private static String beforeAddress(String text, int start) {
    String before = text.substring(0, start);
    int bracket = Math.max(before.lastIndexOf('<'), before.lastIndexOf('['));
    return bracket >= 0 && before.length() - bracket < 12 && before.indexOf(']', bracket) < 0
        ? before.substring(0, bracket)
        : before;
  }

  private static String addressOf(Matcher address) {
    return address.group(1) + "@" + address.group(2);
  }

  /** Lotus Notes and Exchange add a path to a name, and a list adds itself and its own address. */
  private static Address person(String address, String written) {
    int path = StringUtils.indexOfAny(written, "/@<");
    String name = path < 0 ? written : written.substring(0, path);
    boolean viaList = name.contains(" via ");
    name = StringUtils.strip(StringUtils.substringBefore(name, " via "), PUNCTUATION);
    boolean fits = StringUtils.split(name).length <= LONGEST_NAME && !Words.of(name).isEmpty();
    return new Address(viaList && fits ? "" : address, fits ? name : "");
  }
}
