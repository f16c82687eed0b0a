package org.threadqa.annotator.segments;

import java.util.Locale;
import java.util.Set;
import org.threadqa.cas.Spans;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Tells the dot of an abbreviation from a full stop. */
final class Abbreviations {
  private static final int LONGEST = 8;
  private static final int LONGEST_CLIPPED = 4;

  /** How far back the start of a sentence is sought. */
  private static final int REACH = 300;

  /** These lead into what follows, so they never end a sentence. */
  private static final Set<String> LEADING =
      WordList.of(
          "mr mrs ms dr prof rev sen gov e.g i.e eg ie cf vs viz approx esp incl resp mt ft et");

  /** These end a sentence only before a word that usually starts one. */
  private static final Set<String> AMBIGUOUS =
      WordList.of(
          """
          etc inc corp co ltd llc jr sr st ave blvd rd dept univ al ext tel fig figs eq vol pp ch
          sec ver misc max min est govt mgmt attn appt mtg ref jan feb mar apr jun jul aug sep sept
          oct nov dec mon tue tues wed thu thur thurs fri ph mob para gen col lt sgt capt pres spec
          """);

  private static final Set<String> SENTENCE_STARTERS =
      WordList.of("thanks thank yes sorry hope see call send attached");

  private Abbreviations() {}

  /** Whether the dot at this offset closes an abbreviation or an initial. */
  static boolean endsAt(String text, int dot) {
    String word = wordBefore(text, dot);
    return LEADING.contains(word) || isAmbiguous(word);
  }

  /** Whether the sentence goes on after the dot, with the word at {@code next}. */
  static boolean continuesAfter(String text, int dot, int next) {
    String word = wordBefore(text, dot);
    char first = text.charAt(next);
    if (LEADING.contains(word) || (word.equals("no") && Character.isDigit(first))) {
      return true;
    }

    if (!isAmbiguous(word)) {
      return isClipped(text, dot, word)
          && Character.isLowerCase(first)
          && !Openers.startsSentence(text, next);
    }
    String following = Openers.wordAt(text, next);
    boolean initial = following.length() == 1 && text.startsWith(".", next + 1);
    boolean starter = Words.isStop(following) || SENTENCE_STARTERS.contains(following);
    boolean twoSpaces = text.startsWith("  ", dot + 1);
    return !Character.isUpperCase(first) || initial || !(starter || twoSpaces);
  }

  /**
   * A short word that no list knows may be clipped, if its writer starts sentences with capitals.
   */
  private static boolean isClipped(String text, int dot, String word) {
    if (word.isEmpty()
        || word.length() > LONGEST_CLIPPED
        || Words.isStop(word)
        || !text.startsWith(". ", dot)
        || text.startsWith(".  ", dot)) {
      return false;
    }
    int begin = dot - 1;
    while (begin > 0
        && dot - begin < REACH
        && !(".?!".indexOf(text.charAt(begin - 1)) >= 0 && text.charAt(begin) <= ' ')) {
      begin--;
    }
    return Character.isUpperCase(text.charAt(Spans.trimBegin(text, begin, dot)));
  }

  private static boolean isAmbiguous(String word) {
    boolean dotted = word.length() >= 3 && word.charAt(word.length() - 2) == '.';
    return word.length() == 1 || dotted || AMBIGUOUS.contains(word);
  }

  private static String wordBefore(String text, int dot) {
    int begin = dot;
    while (begin > 0
        && dot - begin <= LONGEST
        && (Character.isLetter(text.charAt(begin - 1)) || text.charAt(begin - 1) == '.')) {
      begin--;
    }
    boolean partOfWord = begin > 0 && "'’_/?".indexOf(text.charAt(begin - 1)) >= 0;
    return partOfWord ? "" : text.substring(begin, dot).toLowerCase(Locale.ROOT);
  }
}
