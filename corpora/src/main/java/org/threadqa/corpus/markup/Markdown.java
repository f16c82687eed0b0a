package org.threadqa.corpus.markup;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Markdown reads well as it is, and zones know its quotes and code. Only what nobody sees must go.
 */
public final class Markdown {
  private static final Pattern OPENING = Pattern.compile("<!--|`++|~{3,}+");

  private Markdown() {}

  /**
   * The text without its HTML comments, such as an issue template's prompts. Those in code stay.
   */
  public static String withoutComments(String text) {
    int lastEnd = text.lastIndexOf("-->");
    if (lastEnd < 0) {
      return text;
    }
    StringBuilder kept = new StringBuilder(text.length());
    Set<String> unclosed = new HashSet<>();
    Matcher opening = OPENING.matcher(text);
    int copied = 0;
    int at = 0;
    while (at < lastEnd && opening.find(at)) {
      boolean comment = opening.group().equals("<!--");
      String closer = comment ? "-->" : opening.group();
      int end = unclosed.contains(closer) ? -1 : text.indexOf(closer, opening.end());
      if (end < 0) {
        unclosed.add(closer);
        at = opening.end();
      } else {
        at = end + closer.length();
        if (comment) {
          kept.append(text, copied, opening.start());
          copied = at;
        }
      }
    }
    return kept.append(text, copied, text.length()).toString();
  }
}
