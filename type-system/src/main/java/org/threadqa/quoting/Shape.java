package org.threadqa.quoting;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.threadqa.cas.Spans;
import org.threadqa.text.Urls;
import org.threadqa.text.Words;

/**
 * What a line is made of.
 *
 * @param words its lower-case words, wherever they stand
 * @param chunks the number of pieces between white space
 * @param plain how many pieces are just a word, with at most some punctuation around it
 * @param functionWords how many of the plain ones are function words of two or more letters, or "I"
 * @param capitalised how many pieces start with a capital
 * @param symbols the number of characters that programs use more than prose does
 */
public record Shape(
    List<String> words,
    int chunks,
    int plain,
    int functionWords,
    int capitalised,
    int digits,
    int symbols,
    boolean hasUrl,
    boolean hasMailbox) {

  /** List archives write " at " for the "@". */
  private static final Pattern MAILBOX =
      Pattern.compile("\\w(?:@| at )[\\w-]+(?:\\.| dot )[a-zA-Z]{2}");

  public static Shape of(String text) {
    List<String> words = new ArrayList<>();
    int chunks = 0;
    int plain = 0;
    int functionWords = 0;
    int capitalised = 0;
    int digits = 0;
    int symbols = 0;
    boolean hasUrl = false;
    for (int begin = 0; begin < text.length(); chunks++) {
      int end = begin;
      while (end < text.length() && !Spans.isBlank(text.charAt(end))) {
        end++;
      }
      int core = begin;
      while (core < end - 1 && "\"'(<[*“‘".indexOf(text.charAt(core)) >= 0) {
        core++;
      }
      if (Urls.startsAt(text, core)) {
        hasUrl = true;
      } else {
        int known = words.size();
        Words.addAll(text, core, end, words);
        capitalised += Character.isUpperCase(text.charAt(core)) ? 1 : 0;
        if (isPlain(text, core, end)) {
          plain++;
          String word = words.get(known);
          functionWords +=
              Words.isStop(word) && (word.length() > 1 || text.charAt(core) == 'I') ? 1 : 0;
        } else {
          digits += count(text, begin, end, "0123456789");
          symbols += count(text, begin, end, "=(){}[]<>_$#%|\\;~^/+");
        }
      }
      begin = Spans.trimBegin(text, end, text.length());
    }
    return new Shape(
        words,
        chunks,
        plain,
        functionWords,
        capitalised,
        digits,
        symbols,
        hasUrl,
        hasMailbox(text));
  }

  /** Whether it reads as part of a sentence. */
  public boolean isProse() {
    return functionWords >= 2 && plain >= 4 && isWordy() && capitalised * 3 < chunks * 2;
  }

  /** Whether most of its pieces are plain words. */
  public boolean isWordy() {
    return plain * 2 > chunks;
  }

  /** Whether it has neither words nor numbers, as a rule of dashes. */
  public boolean isRule() {
    return words.isEmpty() && !hasUrl;
  }

  private static boolean hasMailbox(String text) {
    return (text.indexOf('@') > 0 || text.contains(" at ")) && MAILBOX.matcher(text).find();
  }

  private static boolean isPlain(String text, int begin, int end) {
    int i = begin;
    while (i < end
        && (Character.isLetter(text.charAt(i))
            || (i > begin && "'’-?".indexOf(text.charAt(i)) >= 0))) {
      i++;
    }
    return i > begin && count(text, i, end, ".,;:!?)\"'*”") == end - i;
  }

  private static int count(String text, int begin, int end, String wanted) {
    int count = 0;
    for (int i = begin; i < end; i++) {
      count += wanted.indexOf(text.charAt(i)) >= 0 ? 1 : 0;
    }
    return count;
  }
}
