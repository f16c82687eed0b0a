package org.threadqa.annotator.zones;

import java.util.List;
import java.util.regex.Pattern;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.Shape;
import org.threadqa.text.Patterns;

/** Marks source code, console sessions, logs and tables. */
final class CodeLines {
  /** A line shorter than this was not broken by wrapping. */
  private static final int FULL_LINE = 50;

  /** Lines that are code however many English words they hold. */
  private static final Pattern CERTAIN =
      Patterns.of(
          """
          #include\\b|#define\\b|#!|// |/\\*|\\$ \\w|>>> |at [\\w$.<>]+\\(|File ".*", line |Traceback \\(
          |\\[(?:INFO|WARN|WARNING|ERROR|DEBUG|\\d+,?)\\]|\\d{4}[-/]\\d\\d[-/]\\d\\d[ T]\\d\\d:\\d\\d:\\d\\d
          |(?:Caused by: )?[\\w.]+(?:Exception|Error): |Error(?: in .*)?:|Error in \\S+\\(|Warning messages?:
          |(?:from [\\w.]+ )?import [\\w.*]+(?:, \\w+)*(?: as \\w+)?;?$|(?:def|class) \\w+(?:\\(.*|:)$
          |[\\w.$\\[\\],"]+ ?(?:<-|:=) ?\\S|\\.\\.\\. \\d+ more$|SELECT .* FROM |\\w+@[\\w.-]+:\\S*[$#]
          |(?:[\\w.$<>\\[\\]]+ ){0,2}[\\w.$\\[\\]]+ ?[-+]?= ?(?:.*;|[\\w.]+\\(.*[,()]|["'].*["'])$
          |.*\\? ?[\\[(][YyNn](?:es)?/[YyNn]o?\\S*[\\])]\\W*\\w?$
          |(?:return )?[\\w.$:]+\\(\\S.*\\);?$|(?:if|while|for) ?\\(.*[{;]$
          """);

  private static final Pattern LIKELY =
      Patterns.of(
          """
          \\w\\(|\\w ?[-+]?= ?\\S|[;{}]$|\\w::\\w|^[#$>+] ?[a-zA-Z#]|\\w\\[\\S*\\]| --?[a-z]|^<\\w.*>$
          |^(?:sudo|return|else|try|pass|print|cd|ls|git|make|pip|apt|cmake)\\b|^[/~.][\\w.-]*/
          """);

  private static final Pattern QUESTION =
      Pattern.compile("\\. +[A-Z][a-z']*(?: [a-zA-Z',]+){2,20} ?\\?$");

  private CodeLines() {}

  static boolean isCode(String text, Shape shape) {
    boolean onlyWords = shape.plain() == shape.chunks() && text.indexOf(':') < 0;
    if (text.isEmpty() || (onlyWords && shape.capitalised() > 0)) {
      return false;
    }
    if (CERTAIN.matcher(text).lookingAt()) {
      return true;
    }
    if (shape.isProse() || (shape.hasUrl() && shape.symbols() < 3)) {
      return false;
    }
    boolean sentence =
        shape.functionWords() >= 1 && Character.isUpperCase(text.charAt(0)) && shape.plain() >= 2;
    boolean table =
        shape.chunks() >= 3
            && shape.plain() * 3 <= shape.chunks()
            && shape.digits() >= 4
            && text.contains("  ");
    return table || (!sentence && shape.functionWords() <= 2 && LIKELY.matcher(text).find());
  }

  /** Marks the lines between fences of backticks, before any other rule can read them as mail. */
  static void markFenced(List<Line> lines) {
    int opening = -1;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      if (line.text.startsWith("```") && line.text.indexOf("```", 3) < 0) {
        if (opening >= 0 && !lines.get(opening + 1).repeat.isWhole()) {
          Line.mark(lines.subList(opening, i + 1), ZoneKind.CODE);
        }
        opening = opening < 0 ? i : -1;
      }
    }
  }

  static void mark(List<Line> run) {
    for (int first = 0; first < run.size(); ) {
      int end = Line.paragraphEnd(run, first);
      markParagraph(run.subList(first, end));
      first = end;
    }
  }

  private static void markParagraph(List<Line> paragraph) {
    int code = 0;
    for (int i = 0; i < paragraph.size(); i++) {
      Line line = paragraph.get(i);
      if (line.looksLikeCode() && !isWrappedProse(paragraph, i) && !endsInQuestion(line)) {
        line.kind = ZoneKind.CODE;
        code++;
      }
    }
    if (code == 0) {
      return;
    }
    boolean belowCode = false;
    for (int i = 0; i < paragraph.size(); i++) {
      Line line = paragraph.get(i);
      boolean aboveCode = i + 1 < paragraph.size() && paragraph.get(i + 1).kind == ZoneKind.CODE;
      boolean comment = line.first() == '#' || line.first() == '%' || line.first() == '>';
      boolean sentence =
          line.shape().isProse()
              || (line.shape().functionWords() > 0
                  && line.shape().plain() * 2 > line.shape().chunks())
              || line.last() == '?';
      boolean indented = line.indent > paragraph.get(0).indent + 1 && belowCode && aboveCode;
      if (comment || indented || (!sentence && (belowCode || (aboveCode && line.last() != ':')))) {
        Line.mark(paragraph.subList(i, i + 1), ZoneKind.CODE);
      }
      belowCode = line.kind == ZoneKind.CODE;
    }
  }

  /** People paste an error or a call, and ask about it on the same line. */
  private static boolean endsInQuestion(Line line) {
    return line.last() == '?' && "#/%>".indexOf(line.first()) < 0 && line.contains(QUESTION);
  }

  /** Whether the line is part of a sentence that runs over it. */
  private static boolean isWrappedProse(List<Line> paragraph, int index) {
    Line line = paragraph.get(index);
    Line above = index > 0 ? paragraph.get(index - 1) : null;
    return above != null
        && above.kind == null
        && above.shape().isProse()
        && (above.text.length() + Math.min(line.text.length(), 20) > FULL_LINE + 10
            || line.last() == '?')
        && above.first() != '#'
        && above.last() != ':'
        && line.indent <= above.indent
        && (line.last() == '?' || line.last() == '.' || line.shape().functionWords() > 0);
  }
}
