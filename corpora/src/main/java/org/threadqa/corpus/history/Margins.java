package org.threadqa.corpus.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.quoting.TextLine;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/**
 * The paragraphs at the two ends of a message's own text, where programs put their boilerplate.
 *
 * @param top the first paragraph, if it may be boilerplate
 * @param bottom those at the end that may be, from the last one up
 */
public record Margins(List<Paragraph> top, List<Paragraph> bottom) {
  private static final int MOST_AT_BOTTOM = 4;
  private static final int MOST_LINES = 25;
  private static final int SHORTEST_SERIAL = 4;
  private static final Set<String> FIRST_PERSON = WordList.of("i me my");

  /**
   * A paragraph, by its offsets.
   *
   * @param words its words, without the addresses and serial numbers that a program fills in
   */
  public record Paragraph(int begin, int end, List<String> words) {}

  static Margins of(List<MarkedLine> own) {
    List<Paragraph> top = new ArrayList<>();
    int firstEnd = 1;
    while (firstEnd < own.size() && !startsParagraph(own, firstEnd)) {
      firstEnd++;
    }
    if (firstEnd >= own.size()) {
      return new Margins(List.of(), List.of());
    }
    add(own.subList(0, firstEnd), top);
    // What follows a greeting is the letter itself, even if it is a stock answer.
    boolean greets = firstEnd == 1 && isSalutation(own.get(0));
    List<Paragraph> bottom = new ArrayList<>();
    int end = own.size();
    for (int first = end - 1;
        first >= firstEnd + (greets ? 1 : 0) && bottom.size() < MOST_AT_BOTTOM;
        first--) {
      if (startsParagraph(own, first)) {
        if (!add(own.subList(first, end), bottom)) {
          break;
        }
        end = first;
      }
    }
    return new Margins(top, bottom);
  }

  private static boolean startsParagraph(List<MarkedLine> own, int index) {
    MarkedLine line = own.get(index);
    return line.blanksBefore > 0
        || line.begin > own.get(index - 1).end + 80
        || line.text.startsWith("____")
        || line.text.startsWith("----");
  }

  /** Adds a paragraph unless a person shows in it, or it is code or a bare question. */
  private static boolean add(List<MarkedLine> lines, List<Paragraph> margin) {
    if (lines.size() > MOST_LINES || isSalutation(lines.get(0))) {
      return false;
    }
    List<String> words = new ArrayList<>();
    String text = TextLine.joined(lines);
    int symbols = 0;
    for (String chunk : StringUtils.split(text)) {
      boolean link = chunk.contains("://") || chunk.indexOf('@') >= 0;
      symbols +=
          !link
                  && StringUtils.containsAny(chunk, "=_{}$\\")
                  && StringUtils.isNotEmpty(StringUtils.strip(chunk, "=_"))
              ? 1
              : 0;
      if (!link && chunk.chars().filter(Character::isDigit).count() < SHORTEST_SERIAL) {
        Words.addAll(chunk, 0, chunk.length(), words);
      }
    }
    boolean question = text.endsWith("?") && !text.contains(". ");
    if (question || symbols > 1 || !Collections.disjoint(FIRST_PERSON, words)) {
      return false;
    }
    margin.add(new Paragraph(lines.get(0).begin, lines.get(lines.size() - 1).end, words));
    return true;
  }

  private static boolean isSalutation(TextLine line) {
    return line.last() == ',' && line.text.length() < 30;
  }
}
