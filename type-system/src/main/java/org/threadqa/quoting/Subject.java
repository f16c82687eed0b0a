package org.threadqa.quoting;

import java.util.Locale;
import java.util.Map;
import org.threadqa.text.Phrases;

/**
 * A subject line, taken apart.
 *
 * @param title the line without its prefixes and list tags
 * @param kind what its outermost prefix says
 */
public record Subject(String title, Kind kind) {
  /** What a message is to an earlier one with the same topic. */
  public enum Kind {
    ORIGINAL,
    FORWARD,
    REPLY,
    AUTOMATIC_REPLY
  }

  private static final int LONGEST_PREFIX = 40;
  private static final Map<String, Kind> PREFIXES =
      Phrases.grouped(Subject.class, "subject-prefixes.txt", Kind::valueOf);

  public static Subject parse(String line) {
    Kind outermost = Kind.ORIGINAL;
    int at = 0;
    while (at < line.length()) {
      char first = line.charAt(at);
      int close = first == '[' ? line.indexOf(']', at) : -1;
      if (first == ' ') {
        at++;
      } else if (close > 0 && close + 1 < line.length()) {
        at = close + 1;
      } else {
        // Netscape wraps a forward's subject in brackets.
        int word = first == '[' ? at + 1 : at;
        int colon = colonAfter(line, word);
        Kind kind = colon < 0 ? Kind.ORIGINAL : kindOf(line.substring(word, colon));
        if (kind == Kind.ORIGINAL) {
          break;
        }
        outermost = outermost == Kind.ORIGINAL ? kind : outermost;
        at = colon + 1;
      }
    }
    return new Subject(line.substring(at), outermost);
  }

  /** Whether the subject is one that mail programs give to absence notices and bounces. */
  public static boolean isAutomatic(String line) {
    return parse(line).kind == Kind.AUTOMATIC_REPLY;
  }

  private static int colonAfter(String line, int begin) {
    for (int i = begin; i < Math.min(line.length(), begin + LONGEST_PREFIX); i++) {
      if (line.charAt(i) == ':' || line.charAt(i) == '：') {
        return i;
      }
    }
    return -1;
  }

  private static Kind kindOf(String prefix) {
    // Some programs count the replies: "Re[2]", "Re(2)", "Re^2".
    int end = prefix.length();
    while (end > 0 && "0123456789[]()^* ".indexOf(prefix.charAt(end - 1)) >= 0) {
      end--;
    }
    return PREFIXES.getOrDefault(prefix.substring(0, end).toLowerCase(Locale.ROOT), Kind.ORIGINAL);
  }

  /** The title's letters and digits in lower case. */
  public String topic() {
    StringBuilder topic = new StringBuilder(title.length());
    for (int i = 0; i < title.length(); i++) {
      if (Character.isLetterOrDigit(title.charAt(i))) {
        topic.append(Character.toLowerCase(title.charAt(i)));
      }
    }
    return topic.toString();
  }
}
