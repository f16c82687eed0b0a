package org.threadqa.annotator.segments;

import java.util.Locale;
import java.util.Set;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Recognises the start of a sentence by its words, where punctuation and capitals leave doubt. */
final class Openers {
  private static final Set<String> SUBJECTS =
      WordList.of("i you we he she they it there this that anyone anybody someone somebody");

  /** After these, "it", "this" and "that" are as often objects: "do it", "have this". */
  private static final Set<String> ALSO_VERBS = WordList.of("do have had");

  private static final Set<String> OBJECTS = WordList.of("it this that");
  private static final Set<String> LINKS = WordList.of("to of for in on at by with from and or");

  private Openers() {}

  /** Whether two words stand in the order of a question, as "can you" does. */
  static boolean isInverted(String first, String second) {
    return Words.isAuxiliary(first) && SUBJECTS.contains(second);
  }

  /** Whether a question or a request starts here: "can you", "what is" or "please". */
  static boolean startsRequest(String text, int offset) {
    String first = wordAt(text, offset);
    int gap = offset + first.length();
    if (!text.startsWith(" ", gap)) {
      return false;
    }
    String second = wordAt(text, gap + 1);
    boolean object = ALSO_VERBS.contains(first) && OBJECTS.contains(second);
    return first.equals("please")
        || (isInverted(first, second) && !object)
        || (Words.isWh(first)
            && !first.equals("which")
            && !first.equals("who")
            && Words.isAuxiliary(second));
  }

  /** Whether the word here is one with which sentences often start. */
  static boolean startsSentence(String text, int offset) {
    String word = wordAt(text, offset);
    return Words.isStop(word) && !LINKS.contains(word);
  }

  static boolean startsWithWh(String text, int offset) {
    return Words.isWh(wordAt(text, offset));
  }

  /** The letters from this offset on, in lower case. */
  static String wordAt(String text, int offset) {
    int end = offset;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return text.substring(offset, end).toLowerCase(Locale.ROOT);
  }
}
