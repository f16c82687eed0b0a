package org.threadqa.neural.text;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.text.Words;

/** Writes a network's lower-case words as a question, in the writer's case and spacing. */
public final class Surface {
  private static final String OPENING = "([{“";
  private static final String CLOSING = ",.;:!?)]}”";

  private Surface() {}

  /** Words that the source lacks stay in lower case. */
  public static String question(List<String> keys, Source source) {
    List<Word> written = source.words();
    List<Word> words = new ArrayList<>();
    List<String> sourceKeys = source.keys();
    int position = -1;
    for (int i = 0; i < keys.size(); i++) {
      String key = keys.get(i);
      boolean continues =
          position >= 0
              && position + 1 < written.size()
              && sourceKeys.get(position + 1).equals(key);
      position = continues ? position + 1 : longestMatch(keys.subList(i, keys.size()), sourceKeys);
      boolean spaced =
          continues
              ? written.get(position).spaced()
              : !CLOSING.contains(key) && (i == 0 || !OPENING.contains(keys.get(i - 1)));
      words.add(new Word(position < 0 ? key : midSentence(position, source), key, spaced));
    }
    return question(join(words));
  }

  /** Capitalises the first word, unless it is a name such as "iOS", and ends in a question mark. */
  public static String question(String text) {
    String opened = text.matches("(?s)[a-z'’]+(?: .*)?") ? StringUtils.capitalize(text) : text;
    return StringUtils.stripEnd(opened, " ,.;:!?-") + "?";
  }

  private static String join(List<Word> words) {
    StringBuilder text = new StringBuilder();
    for (Word word : words) {
      boolean capital = word.key().equals("i") || word.key().startsWith("i'");
      text.append(word.spaced() && !text.isEmpty() ? " " : "");
      text.append(capital ? StringUtils.capitalize(word.text()) : word.text());
    }
    return text.toString();
  }

  /** A word without the capital that it owes only to starting a sentence. */
  private static String midSentence(int position, Source source) {
    Word word = source.words().get(position);
    boolean starts = position == 0 || source.sentence(position - 1) != source.sentence(position);
    String lower = StringUtils.uncapitalize(word.text());
    boolean common =
        (Words.isStop(word.key()) && lower.equals(word.key()))
            || source.words().stream().anyMatch(other -> other.text().equals(lower));
    return starts && common ? lower : word.text();
  }

  /** Where the source holds the longest start of the words, or -1. */
  private static int longestMatch(List<String> words, List<String> source) {
    int best = -1;
    int longest = 0;
    for (int start = 0; start < source.size(); start++) {
      int length = 0;
      while (length < words.size()
          && start + length < source.size()
          && words.get(length).equals(source.get(start + length))) {
        length++;
      }
      if (length > longest) {
        longest = length;
        best = start;
      }
    }
    return best;
  }
}
