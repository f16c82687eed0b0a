package org.threadqa.annotator.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.cas.Spans;
import org.threadqa.text.Words;

/** Splits prose as people write it in mail: wrapped, in lists, and often without capitals. */
public final class SentenceSplitter {
  private static final String CLOSERS = "\"')]”’*_";

  private static final Pattern SMILEY = Pattern.compile("(?:[:;]-?[)(DPp]|=[)(])(?!\\S)");

  private SentenceSplitter() {}

  /** The sentences of a text, in order. Only a double-spaced wrap crosses a blank line. */
  public static List<Span> split(String text) {
    List<Span> sentences = new ArrayList<>();
    List<Span> lines = Lines.of(text);
    int first = 0;
    for (int i = 0; i < lines.size(); i++) {
      Span line = lines.get(i);
      if (i + 1 == lines.size() || !Lines.goesOn(text, line, lines.get(i + 1))) {
        splitRun(text, lines.get(first).begin(), line.end(), sentences);
        first = i + 1;
      }
    }
    return sentences;
  }

  private static void splitRun(String text, int runBegin, int runEnd, List<Span> sentences) {
    int begin = runBegin;
    int i = Lines.afterBullet(text, begin);
    while (i < runEnd) {
      int smiley = smileyEnd(text, i, runEnd);
      if (smiley > i) {
        int next = Spans.trimBegin(text, smiley, runEnd);
        if (i > begin && next < runEnd && Character.isUpperCase(text.charAt(next))) {
          sentences.add(new Span(begin, smiley));
          begin = next;
        }
        i = next;
        continue;
      }
      if (!isStop(text.charAt(i))) {
        i++;
        continue;
      }
      int marksEnd = i;
      while (marksEnd < runEnd
          && (isStop(text.charAt(marksEnd)) || isSpacedMark(text, marksEnd, runEnd))) {
        marksEnd++;
      }
      int end = marksEnd;
      while (end < runEnd && CLOSERS.indexOf(text.charAt(end)) >= 0) {
        end++;
      }
      int next = Spans.trimBegin(text, end, runEnd);
      if (next < runEnd && i > begin && ends(text, new Span(i, marksEnd), end, next)) {
        sentences.add(new Span(begin, end));
        begin = next;
        i = Lines.afterBullet(text, next);
      } else {
        i = end;
      }
    }
    sentences.add(new Span(begin, runEnd));
  }

  private static boolean ends(String text, Span marks, int end, int next) {
    char first = text.charAt(next);
    if (next == end) {
      return lacksSpace(text, marks, next);
    }
    if (smileyEnd(text, next, text.length()) > next) {
      return false;
    }
    boolean ellipsis = isEllipsis(text, marks);
    boolean fullStop = text.charAt(marks.end() - 1) == '.';
    boolean single = marks.end() - marks.begin() == 1;
    if (fullStop && single && Abbreviations.continuesAfter(text, marks.begin(), next)) {
      return false;
    }
    boolean aside = end > marks.end() || ellipsis;
    return !(aside && Character.isLowerCase(first) && !Openers.startsRequest(text, next))
        && ",;)".indexOf(first) < 0;
  }

  /** "Is it done?Let me know", but not "java.util.List" or "page?Id=3". */
  private static boolean lacksSpace(String text, Span marks, int next) {
    boolean request = Openers.startsRequest(text, next);
    if (request && isEllipsis(text, marks)) {
      return true;
    }
    if (!(request || Character.isUpperCase(text.charAt(next)))
        || !Character.isLowerCase(text.charAt(marks.begin() - 1))) {
      return false;
    }
    int begin = marks.begin();
    while (begin > 0 && Character.isLetter(text.charAt(begin - 1))) {
      begin--;
    }
    String word = Openers.wordAt(text, next);
    return (begin == 0 || Spans.isBlank(text.charAt(begin - 1)))
        && text.startsWith(" ", next + word.length())
        && Words.isStop(word)
        && !Abbreviations.endsAt(text, marks.begin());
  }

  private static boolean isEllipsis(String text, Span marks) {
    char last = text.charAt(marks.end() - 1);
    return last == '…' || (last == '.' && marks.end() - marks.begin() > 1);
  }

  /** The space in ". . ." or "? ?". */
  private static boolean isSpacedMark(String text, int offset, int limit) {
    return offset + 1 < limit
        && text.charAt(offset) == ' '
        && text.charAt(offset + 1) == text.charAt(offset - 1)
        && (offset + 2 == limit || !Character.isLetterOrDigit(text.charAt(offset + 2)));
  }

  /** The end of the smiley at this offset, which is itself if none stands there. */
  private static int smileyEnd(String text, int offset, int limit) {
    char eyes = text.charAt(offset);
    if ((eyes != ':' && eyes != ';' && eyes != '=')
        || offset == 0
        || !Spans.isBlank(text.charAt(offset - 1))) {
      return offset;
    }
    Matcher smiley = SMILEY.matcher(text).region(offset, limit);
    return smiley.lookingAt() ? smiley.end() : offset;
  }

  private static boolean isStop(char c) {
    return c == '.' || c == '?' || c == '!' || c == '…' || c == '。' || c == '？';
  }
}
