package org.threadqa.quoting;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.threadqa.text.Patterns;
import org.threadqa.text.Phrases;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Finds the sentence that names who is quoted, such as "On Monday, Ana wrote:". */
public final class Attributions {
  private static final int LONGEST_ATTRIBUTION = 4;

  private static final Set<String> VERBS =
      WordList.load(Attributions.class, "attribution-verbs.txt");

  /** What is left of the Slovak "napísal" where an archive wrote "?" for the accent. */
  private static final List<String> GARBLED_VERB = List.of("nap", "sal");

  /** The verb of an attribution in a script without spaces. */
  public static final Pattern ENDING =
      Pattern.compile(Phrases.anyOf(Attributions.class, "attribution-endings.txt") + "\\s?[:：]$");

  /** The first word of an attribution. */
  public static final Pattern OPENING =
      Patterns.ignoringCase(
          "[-_>*\\s]*" + Phrases.anyOf(Attributions.class, "attribution-openings.txt") + "\\s");

  private static final Pattern DATE_OR_ADDRESS =
      Patterns.ignoringCase(
          "\\d:\\d\\d|\\b(?:19|20)\\d\\d\\b|\\d[./-]\\d\\d?[./-]\\d|\\w@\\w|<\\S+ at \\S+>");
  private static final Pattern TIME = Pattern.compile("\\d[:.]\\d\\d\\b");
  private static final Pattern VERBLESS =
      Patterns.ignoringCase(
          """
          (?:quoting|zitat von|citando|selon) .*(?:@| at ).*:
          |(?=.*\\d:\\d\\d).*<[^<>]+(?:@| at )[^<>]+>\\)?(?: ?\\S+| \\[[^\\]]+\\])?\\s?[:：]
          |\\d{4}/\\d\\d?/\\d\\d? [^<>]+<[^<>]+>:?
          """);

  private static final Pattern FOREIGN =
      Pattern.compile(
          "(?=.*\\d{4})(?=.*\\d[:.]\\d\\d\\b).*<[^<>]+(?:@| at )[^<>]+>[^<>]{0,30}[:：]");

  private Attributions() {}

  static @Nullable Introduction at(List<? extends TextLine> lines, int index) {
    int limit = Math.min(lines.size(), index + LONGEST_ATTRIBUTION);
    for (int last = index; last < limit; last++) {
      TextLine line = lines.get(last);
      if (last > index
          && (line.blanksBefore > 0 || line.first() == '>')
          && !isVerbAlone(line)
          && !closesAddress(lines.get(last - 1), line)) {
        return null;
      }
      if (line.last() == ':' || line.last() == '：' || endsInVerb(line) || isDateAndAddress(line)) {
        return attribution(lines, index, last + 1);
      }
    }
    return null;
  }

  private static @Nullable Introduction attribution(
      List<? extends TextLine> lines, int index, int end) {
    TextLine first = lines.get(index);
    List<? extends TextLine> own = lines.subList(index, end);
    if (own.size() > 1 && !(first.startsWith(OPENING) && first.contains(DATE_OR_ADDRESS))) {
      boolean wrappedAddress =
          own.size() == 2
              && (first.last() == '<'
                  || first.last() == '>'
                  || QuotePrefix.leavesAddressOpen(first.head())
                  || isStamp(first)
                  || (first.shape().hasMailbox()
                      && (hasVerb(first.shape().words()) || own.get(1).contains(ENDING))));
      if (!wrappedAddress) {
        return null;
      }
    }
    if (own.size() > 1
        && ((lines.get(index + 1).startsWith(OPENING)
                && lines.get(index + 1).contains(DATE_OR_ADDRESS))
            || (!first.startsWith(OPENING)
                && isStamp(lines.get(index + 1))
                && !first.shape().hasMailbox()))) {
      return null;
    }
    String text = TextLine.joined(own);
    List<String> words = Words.of(text);
    boolean dated = DATE_OR_ADDRESS.matcher(text).find();
    if (!hasVerb(words) && !ENDING.matcher(text).find()) {
      return dated && (VERBLESS.matcher(text).matches() || isForeign(text))
          ? new Introduction(end, false, true)
          : null;
    }
    boolean spoken = words.contains("said") || words.contains("says") || words.contains("i");
    boolean certain = dated && !spoken && Shape.of(text).functionWords() <= 5;
    // A writer who cuts the start of the quote leaves "[...]" in its place.
    int next = end < lines.size() && isCut(lines.get(end)) ? end + 1 : end;
    boolean aboveMarks = next < lines.size() && lines.get(next).isMarked();
    boolean aboveRepeat = end < lines.size() && lines.get(end).isRepeated();
    boolean brief = words.size() <= 8 || (dated && words.size() <= 30);
    if (certain && aboveMarks) {
      return new Introduction(next, false, true);
    }
    if (certain && isGreetingAboveQuote(lines, end)) {
      return new Introduction(end, false, false);
    }
    if (certain) {
      return new Introduction(
          end < lines.size() ? HeaderBlocks.endOf(lines, end) : end, false, true);
    }
    return brief && (aboveMarks || aboveRepeat) ? new Introduction(end, false, false) : null;
  }

  /** In a language whose verb is unknown: a year, a time, an address, a few words and a colon. */
  private static boolean isForeign(String text) {
    return FOREIGN.matcher(text).matches()
        && Shape.of(text.substring(text.lastIndexOf('>'))).functionWords() == 0;
  }

  /** Some writers greet between the attribution and the quote. */
  private static boolean isGreetingAboveQuote(List<? extends TextLine> lines, int index) {
    return index + 1 < lines.size()
        && lines.get(index + 1).first() == '>'
        && lines.get(index).shape().chunks() <= 4
        && "?.:".indexOf(lines.get(index).last()) < 0;
  }

  private static boolean isCut(TextLine line) {
    return !line.isMarked()
        && (line.shape().isRule() || line.shape().words().equals(List.of("snip")));
  }

  /** Whether a line is little but a time and a sender, in whatever language. */
  private static boolean isStamp(TextLine line) {
    return line.shape().digits() >= 6
        && line.shape().functionWords() <= 2
        && ".?!".indexOf(line.last()) < 0
        && line.contains(TIME);
  }

  /** Gmail once wrote just "2012/3/4 Ana &lt;ana@example.org&gt;". */
  private static boolean isDateAndAddress(TextLine line) {
    return line.last() == '>' && line.text.startsWith("/", 4) && line.matches(VERBLESS);
  }

  /** Whether the words hold a verb such as "wrote". */
  public static boolean hasVerb(List<String> words) {
    return !Collections.disjoint(VERBS, words)
        || Collections.indexOfSubList(words, GARBLED_VERB) >= 0;
  }

  private static boolean closesAddress(TextLine above, TextLine line) {
    return line.blanksBefore == 0
        && line.text.length() < 24
        && QuotePrefix.leavesAddressOpen(above.head());
  }

  private static boolean isVerbAlone(TextLine line) {
    return line.text.length() < 12 && line.text.endsWith("wrote:");
  }

  private static boolean endsInVerb(TextLine line) {
    return line.text.endsWith(" wrote")
        || line.text.endsWith("wrote ---")
        || line.text.endsWith("wrote ----");
  }
}
