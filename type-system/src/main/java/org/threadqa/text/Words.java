package org.threadqa.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Words as lower-cased runs of letters and digits, and the closed classes of English. */
public final class Words {
  private static final Set<String> STOP = WordList.load(Words.class, "stop-words.txt");
  private static final Set<String> WH = WordList.of("who whom whose what which where when why how");
  private static final Set<String> AUXILIARIES =
      WordList.of(
          """
          am is are was were do does did have has had can could will would shall should may might
          isn aren wasn weren don doesn didn haven hasn couldn won wouldn shouldn ca wo
          """);

  private static final Set<String> PAUSES = WordList.of(", : - -- – —");

  private Words() {}

  /** The words of a text, as the metrics count them. */
  public static List<String> of(CharSequence text) {
    List<String> words = new ArrayList<>();
    addAll(text, 0, text.length(), words);
    return words;
  }

  /** Adds the words in a range of a text to a list. */
  public static void addAll(CharSequence text, int from, int to, List<String> words) {
    int begin = -1;
    for (int i = from; i <= to; i++) {
      boolean inWord = i < to && Character.isLetterOrDigit(text.charAt(i));
      if (inWord && begin < 0) {
        begin = i;
      } else if (!inWord && begin >= 0) {
        words.add(text.subSequence(begin, i).toString().toLowerCase(Locale.ROOT));
        begin = -1;
      }
    }
  }

  /** Whether this lower-case word is a function word. */
  public static boolean isStop(String word) {
    return STOP.contains(word);
  }

  /** Whether this lower-case word is "who", "how" or one of their kind. */
  public static boolean isWh(String word) {
    return WH.contains(word);
  }

  /** Whether this lower-case word can open a yes/no question. */
  public static boolean isAuxiliary(String word) {
    return AUXILIARIES.contains(word);
  }

  /** Whether this lower-case token is neither a function word nor punctuation. */
  public static boolean isContent(String token) {
    return Character.isLetterOrDigit(token.charAt(0)) && !STOP.contains(token);
  }

  /** Whether a token can set off the name of someone who is called. */
  public static boolean isPause(String token) {
    return PAUSES.contains(token);
  }
}
