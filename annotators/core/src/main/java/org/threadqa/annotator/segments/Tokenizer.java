package org.threadqa.annotator.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.threadqa.cas.Spans;
import org.threadqa.text.Urls;
import org.threadqa.text.WordList;

/**
 * Splits words from punctuation. Clitics stand alone, as taggers expect; web addresses, mail
 * addresses, numbers and dotted names stay whole.
 */
public final class Tokenizer {
  private static final Set<String> CLITICS = WordList.of("s m d ve re ll");

  private Tokenizer() {}

  /** The tokens in a range of a text. */
  public static List<Span> split(String text, Span range) {
    List<Span> tokens = new ArrayList<>();
    int limit = range.end();
    int begin = Spans.trimBegin(text, range.begin(), limit);
    while (begin < limit) {
      int end;
      if (Urls.startsAt(text, begin)) {
        end = Math.min(limit, Urls.endOf(text, begin));
      } else if (isWordCharacter(text.charAt(begin))) {
        end = wordEnd(text, begin, limit);
        int clitic = cliticStart(text, begin, end);
        if (clitic > begin) {
          tokens.add(new Span(begin, clitic));
          begin = clitic;
        }
      } else {
        end = symbolEnd(text, begin, limit);
      }
      tokens.add(new Span(begin, end));
      begin = Spans.trimBegin(text, end, limit);
    }
    return tokens;
  }

  private static int wordEnd(String text, int begin, int limit) {
    int end = begin + 1;
    while (end < limit) {
      if (isWordCharacter(text.charAt(end))) {
        end++;
      } else if (end + 1 < limit && joins(text, begin, end)) {
        end += 2;
      } else {
        break;
      }
    }
    boolean abbreviated = end + 1 < limit && text.charAt(end) == '.' && text.charAt(end + 1) != '.';
    return abbreviated && Abbreviations.endsAt(text, end) ? end + 1 : end;
  }

  private static boolean joins(String text, int wordBegin, int offset) {
    char after = text.charAt(offset + 1);
    boolean numeric = Character.isDigit(text.charAt(offset - 1)) && Character.isDigit(after);
    return switch (text.charAt(offset)) {
      case '.', '@', '\'', '’' -> isWordCharacter(after);
      case ',', ':', '/' -> numeric;
      case '-' -> numeric || (offset - wordBegin == 1 && Character.isLetter(after));
      default -> false;
    };
  }

  private static int cliticStart(String text, int begin, int end) {
    for (int i = end - 2; i > begin && i >= end - 3; i--) {
      if (text.charAt(i) == '\'' || text.charAt(i) == '’') {
        String rest = text.substring(i + 1, end).toLowerCase(Locale.ROOT);
        if (rest.equals("t") && Character.toLowerCase(text.charAt(i - 1)) == 'n') {
          return i - 1;
        }
        return CLITICS.contains(rest) ? i : begin;
      }
    }
    return begin;
  }

  /** A run of one symbol, such as "..." or a rule, is one token. */
  private static int symbolEnd(String text, int begin, int limit) {
    int symbol = text.codePointAt(begin);
    int end = begin;
    do {
      end += Character.charCount(symbol);
    } while (end < limit && text.codePointAt(end) == symbol && "()[]\"".indexOf(symbol) < 0);
    return Math.min(end, limit);
  }

  private static boolean isWordCharacter(char c) {
    return Character.isLetterOrDigit(c)
        || c == '_'
        || (c >= 0x300 && Character.getType(c) == Character.NON_SPACING_MARK);
  }
}
