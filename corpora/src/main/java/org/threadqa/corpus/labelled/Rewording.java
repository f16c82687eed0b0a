package org.threadqa.corpus.labelled;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes the mail's words out of a label that rewords it, such as a gist. Each run of words that the
 * message holds becomes a mark in braces: begin, end and CRC.
 */
final class Rewording {
  private static final int SHORTEST_RUN = 2;
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
  private static final Pattern MARK = Pattern.compile("\\{(\\d{1,9}),(\\d{1,9}),(\\p{XDigit}{8})}");

  private Rewording() {}

  static String hide(String text, String body) {
    List<MatchResult> words = WORD.matcher(text).results().toList();
    StringBuilder hidden = new StringBuilder();
    int done = 0;
    int first = 0;
    while (first < words.size()) {
      int begin = words.get(first).start();
      int end = first;
      while (end < words.size() && body.contains(text.substring(begin, words.get(end).end()))) {
        end++;
      }
      if (end - first >= SHORTEST_RUN) {
        hidden.append(text, done, begin);
        done = words.get(end - 1).end();
        Mark mark = Mark.of(new Passage("", text.substring(begin, done), null), body).orElseThrow();
        hidden.append("{%s,%s,%s}".formatted(mark.begin(), mark.end(), mark.crc()));
      }
      first = end - first >= SHORTEST_RUN ? end : first + 1;
    }
    return hidden.append(text, done, text.length()).toString();
  }

  /** The label in full, unless the body lacks some of its words. */
  static Optional<String> reveal(String hidden, String body) {
    StringBuilder text = new StringBuilder();
    Matcher mark = MARK.matcher(hidden);
    while (mark.find()) {
      Optional<Passage> run =
          new Mark(
                  "",
                  Integer.parseInt(mark.group(1)),
                  Integer.parseInt(mark.group(2)),
                  mark.group(3))
              .in(body);
      if (run.isEmpty()) {
        return Optional.empty();
      }
      mark.appendReplacement(text, Matcher.quoteReplacement(run.get().text()));
    }
    return Optional.of(mark.appendTail(text).toString());
  }
}
