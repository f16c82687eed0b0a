package org.threadqa.annotator.segments;

import java.util.List;
import java.util.Set;
import org.threadqa.cas.Spans;
import org.threadqa.text.Urls;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/**
 * Undoes the "?" that list archives write for each character outside ASCII, above all for curly
 * quotes and no-break spaces.
 */
final class GarbledMarks {
  /** How far a clause or a pair of quotes is followed. */
  private static final int REACH = 300;

  private static final Set<String> CLITICS = WordList.of("s t m d ve re ll");

  private static final Set<String> ASKING_WORDS =
      WordList.of(
          """
          any anyone anybody idea ideas thoughts suggestions wonder wondering right correct maybe
          perhaps ok okay question
          """);

  /** No question ends in one of these, so a mark after one stands for a name or a symbol. */
  private static final Set<String> DETERMINERS = WordList.of("the an my your our their its");

  private static final Set<String> FOLLOWERS = WordList.of("i we it if or any let thanks thank");

  private GarbledMarks() {}

  /** Whether the text has a "?" where no writer would put one. */
  static boolean occurIn(String text) {
    int hints = 0;
    boolean afterNumber = false;
    for (int i = text.indexOf('?'); i >= 0; i = text.indexOf('?', i + 1)) {
      char before = charAt(text, i - 1);
      char after = charAt(text, i + 1);
      if (isApostrophe(text, i)
          || before == ','
          || (before == '\n' && "? \n".indexOf(after) >= 0)) {
        return true;
      }
      if (followsFullStop(text, i)
          || closingQuote(text, i) > 0
          || indentsSentence(text, i)
          || standsForLetter(text, i)) {
        hints++;
      }
      // As in the table row "Item 10? Cables". Writers do this too, so all of them are one hint.
      afterNumber = afterNumber || (Character.isDigit(before) && !endsQuestion(text, i));
    }
    return hints + (afterNumber ? 1 : 0) >= 2;
  }

  /**
   * The text with a quote or a space for each garbled mark. Offsets stay as they are.
   *
   * @param garbled whether the message is known to hold garbled marks, which makes all suspect
   */
  static String repair(String text, boolean garbled) {
    if (text.indexOf('?') < 0) {
      return text;
    }
    StringBuilder repaired = new StringBuilder(text);
    int closing = -1;
    for (int i = 0; i < text.length(); i++) {
      if (Urls.startsAt(text, i) && !Character.isLetter(charAt(text, i - 1))) {
        i = Urls.endOf(text, i) - 1;
      }
      if (text.charAt(i) != '?') {
        continue;
      }
      if (isApostrophe(text, i)) {
        repaired.setCharAt(i, '\'');
      } else if (i == closing) {
        repaired.setCharAt(i, '"');
      } else if (indentsSentence(text, i) || standsForWord(repaired, i)) {
        repaired.setCharAt(i, ' ');
      } else if (opensWord(text, i) && closingQuote(text, i) > 0 && garbled) {
        closing = closingQuote(text, i);
        repaired.setCharAt(i, '"');
      } else if (followsFullStop(text, i)
          ? garbled || !endsQuestion(repaired, i)
          : garbled && !endsQuestion(repaired, i)) {
        boolean inWord = Character.isLetter(charAt(text, i - 1)) && isLowerCaseAt(text, i + 1);
        repaired.setCharAt(i, inWord ? '_' : ' ');
      }
    }
    return repaired.toString();
  }

  private static boolean isApostrophe(String text, int mark) {
    int end = mark + 1;
    while (end < mark + 4 && Character.isLetter(charAt(text, end))) {
      end++;
    }
    return Character.isLetter(charAt(text, mark - 1))
        && CLITICS.contains(text.substring(mark + 1, end))
        && charAt(text, end) != '=';
  }

  private static boolean followsFullStop(String text, int mark) {
    return charAt(text, mark - 1) == '.'
        && (Character.isLetter(charAt(text, mark - 2)) || charAt(text, mark - 2) == '"')
        && !Abbreviations.endsAt(text, mark - 1)
        && !text.startsWith("etc", mark - 4);
  }

  /** The second of two spaces after a sentence, unless it opens a quote: "Done. ?Is it?" */
  private static boolean indentsSentence(String text, int mark) {
    if (charAt(text, mark - 1) != ' '
        || ".?!".indexOf(charAt(text, mark - 2)) < 0
        || !Character.isUpperCase(charAt(text, mark + 1))) {
      return false;
    }
    int closing = closingQuote(text, mark);
    return closing < 0
        || (endsQuestion(text, closing, mark + 1)
            && ".,!".indexOf(charAt(text, closing - 1)) < 0
            && charAt(text, closing + 1) != '?');
  }

  /** As in "an update of the ?", "it costs 5 ? a day" and "the ?? sign". */
  private static boolean standsForWord(CharSequence text, int mark) {
    int wordEnd = Spans.trimEnd(text, Math.max(0, mark - REACH), mark);
    if (wordEnd == mark
        || charAt(text, mark - 1) == '\n'
        || " \n?,.".indexOf(charAt(text, mark + 1)) < 0) {
      return false;
    }
    int word = wordEnd;
    while (word > wordEnd - REACH && Character.isLetter(charAt(text, word - 1))) {
      word--;
    }
    String before = text.subSequence(word, wordEnd).toString();
    int end = mark;
    while (end < mark + REACH && charAt(text, end) == '?') {
      end++;
    }
    boolean goesOn =
        Character.isLetterOrDigit(charAt(text, wordEnd - 1))
            && (",.".indexOf(charAt(text, end)) >= 0 || continuesAt(text, end));
    boolean unfinished = before.equals("a") || Lines.leadsOn(before);
    return DETERMINERS.contains(before)
        || ((unfinished || goesOn) && !readsAsQuestion(text, mark, 0));
  }

  /**
   * Whether a space and a word follow with which a writer in lower case would start no sentence.
   */
  private static boolean continuesAt(CharSequence text, int offset) {
    if (charAt(text, offset) != ' ' || !isLowerCaseAt(text, offset + 1)) {
      return false;
    }
    String rest = text.subSequence(offset + 1, Math.min(text.length(), offset + 30)).toString();
    return !Openers.startsRequest(rest, 0) && !FOLLOWERS.contains(Openers.wordAt(rest, 0));
  }

  /** As in "Montr?al" and "Qu??bec", but not in "page?id=3". */
  private static boolean standsForLetter(String text, int mark) {
    int next = charAt(text, mark + 1) == '?' ? mark + 2 : mark + 1;
    int end = next;
    while (isLowerCaseAt(text, end)) {
      end++;
    }
    return Character.isLetter(charAt(text, mark - 1))
        && end > next
        && " ,.\n".indexOf(charAt(text, end)) >= 0
        && !Words.isStop(text.substring(next, end));
  }

  private static boolean opensWord(String text, int mark) {
    return " \n(".indexOf(charAt(text, mark - 1)) >= 0
        && Character.isLetterOrDigit(charAt(text, mark + 1));
  }

  /** The mark that closes a quote opened here, or -1. */
  private static int closingQuote(String text, int mark) {
    if (!opensWord(text, mark)) {
      return -1;
    }
    for (int i = mark + 1; i < Math.min(text.length(), mark + REACH / 3); i++) {
      if (text.charAt(i) == '?' && !isApostrophe(text, i)) {
        return Spans.isBlank(text.charAt(i - 1)) ? -1 : i;
      }
    }
    return -1;
  }

  /** Whether the words before a suspect mark read as a question. */
  private static boolean endsQuestion(CharSequence text, int mark) {
    return endsQuestion(text, mark, 0);
  }

  private static boolean endsQuestion(CharSequence text, int mark, int earliest) {
    char after = charAt(text, mark + 1);
    if (",:;?\n".indexOf(charAt(text, mark - 1)) >= 0 || Character.isLetterOrDigit(after)) {
      return false;
    }
    boolean sentenceGoesOn = isLowerCaseAt(text, mark + 2) && after == ' ';
    return !sentenceGoesOn && readsAsQuestion(text, mark, earliest);
  }

  private static boolean readsAsQuestion(CharSequence text, int mark, int earliest) {
    int begin = Math.max(0, mark - 1);
    while (begin > earliest && mark - begin < REACH && !startsSentence(text, begin)) {
      begin--;
    }
    List<String> words = Words.of(text.subSequence(begin, mark));
    if (words.isEmpty()) {
      return false;
    }
    boolean asks = Words.isWh(words.get(0)) || Words.isAuxiliary(words.get(0));
    boolean hinted = false;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      asks |= i > 0 && Openers.isInverted(words.get(i - 1), word);
      hinted |= ASKING_WORDS.contains(word) || Words.isWh(word);
    }
    return asks || hinted;
  }

  private static boolean startsSentence(CharSequence text, int offset) {
    char before = charAt(text, offset - 2);
    char gap = text.charAt(offset - 1);
    return Spans.isBlank(gap) && (".?!".indexOf(before) >= 0 || (before == '\n' && gap == '\n'));
  }

  private static boolean isLowerCaseAt(CharSequence text, int offset) {
    return Character.isLowerCase(charAt(text, offset));
  }

  private static char charAt(CharSequence text, int offset) {
    return offset >= 0 && offset < text.length() ? text.charAt(offset) : '\n';
  }
}
