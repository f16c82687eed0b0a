package org.threadqa.annotator.zones;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.threadqa.annotator.view.Correspondent;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.Shape;
import org.threadqa.text.Patterns;
import org.threadqa.text.WordList;

/** Marks the closing and the signature in a stretch of the writer's own lines. */
final class Signatures {
  private static final int LONGEST = 20;

  /** The most lines of a motto or an advertisement below a signature. */
  private static final int LONGEST_MOTTO = 5;

  private static final Pattern PHONE =
      Pattern.compile("\\d{3}[-.) /]{1,2}\\d{3,4}|\\+\\d[\\d ().-]{7}|\\b[xX]-?3-?\\d{4}");
  private static final Pattern POSTSCRIPT =
      Patterns.ignoringCase(
          "\\W{0,2}(?:p\\.? ?p?\\.?s\\b|btw\\b|n\\.?b\\b|\\[\\d\\]|also\\b|oh\\b|edit\\b)");
  private static final Set<ZoneKind> SIGNING = EnumSet.of(ZoneKind.SIGNATURE, ZoneKind.FOOTER);
  private static final Set<String> CONTACT_WORDS =
      WordList.of(
          """
          phone tel fax mobile cell office email mail university department dept institute street
          suite ave avenue road inc corp llc ltd gmbh company manager director engineer professor
          president assistant analyst counsel specialist phd laboratory research school centre center
          architect developer consultant scientist officer coordinator administrator senior sr vice ceo cto
          founder lecturer student candidate associate attorney llp college faculty division
          """);

  private Signatures() {}

  /**
   * @param opensMessage whether no own line stands above this stretch
   */
  static void mark(List<Line> run, Correspondent sender, boolean opensMessage) {
    for (int i = 0; i < run.size(); i++) {
      Line line = run.get(i);
      if (line.kind != null) {
        continue;
      }
      boolean belowText = i > 0 || !opensMessage;
      if (isDelimiter(run, i, sender)) {
        run.subList(i, run.size()).forEach(below -> below.certain = true);
        Line.mark(run.subList(i, run.size()), ZoneKind.SIGNATURE);
      } else if (Salutations.isClosing(line) && !endsSentenceAbove(run, i)) {
        line.kind = ZoneKind.CLOSING;
        if (belowText && i + 1 < run.size() && Salutations.mayBeName(run.get(i + 1))) {
          markFromName(run, i + 1, sender);
        } else if (belowText) {
          markBlock(run, i + 1, sender);
        }
      } else if (Salutations.isName(line, sender)
          && !endsSentenceAbove(run, i)
          && (belowText || hasContact(run, i))
          && !answersAlone(run, i, opensMessage)) {
        markFromName(run, i, sender);
      }
    }
    markUnsigned(run, sender, opensMessage);
  }

  /** A lone name can be the answer to "Who?". */
  private static boolean answersAlone(List<Line> run, int index, boolean opensMessage) {
    return index > 0
        ? run.get(index - 1).last() == ':'
        : !opensMessage && run.size() > 1 && run.get(1).shape().isProse();
  }

  private static boolean endsSentenceAbove(List<Line> run, int index) {
    if (index == 0 || run.get(index).blanksBefore > 0) {
      return false;
    }
    Line above = run.get(index - 1);
    boolean unfinished =
        above.kind == null && above.shape().isProse() && Character.isLetter(above.last());
    return unfinished
        && above.text.length() > 55
        && (Character.isLowerCase(run.get(index).first()) || run.get(index).last() == '.');
  }

  /** "-- " is the standard delimiter. Without its space, it may be a rule within the text. */
  private static boolean isDelimiter(List<Line> run, int index, Correspondent sender) {
    Line line = run.get(index);
    if (!(line.text.equals("--") || line.text.equals("--?")) || run.size() - index > LONGEST * 2) {
      return false;
    }
    List<Line> rest = run.subList(index + 1, run.size());
    boolean signed = index > 0 && run.get(index - 1).kind != null;
    return line.endsInSpace
        || signed
        || rest.isEmpty()
        || (!rest.get(0).shape().isProse()
            && rest.stream().anyMatch(other -> isContact(other, sender)));
  }

  private static void markFromName(List<Line> run, int index, Correspondent sender) {
    Line name = run.get(index);
    boolean block =
        index + 1 < run.size()
            && run.get(index + 1).blanksBefore == 0
            && !run.get(index + 1).shape().isProse();
    name.kind = block || name.shape().chunks() > 4 ? ZoneKind.SIGNATURE : ZoneKind.CLOSING;
    if (index > 0
        && run.get(index - 1).shape().isRule()
        && "-_=*~#".indexOf(run.get(index - 1).first()) >= 0) {
      Line.mark(run.subList(index - 1, index), ZoneKind.SIGNATURE);
    }
    int end = index + 1;
    if (block && blockEnd(run, index) - index <= LONGEST) {
      while (end < blockEnd(run, index) && !isPostscript(run.get(end))) {
        end++;
      }
      Line.mark(run.subList(index + 1, end), ZoneKind.SIGNATURE);
    }
    markBlock(run, end, sender);
  }

  /** Marks the paragraphs below a name for as long as they read as a signature. */
  private static void markBlock(List<Line> run, int from, Correspondent sender) {
    int first = from;
    while (first < run.size() && first - from < LONGEST * 2) {
      int end = blockEnd(run, first);
      List<Line> paragraph = run.subList(first, end);
      boolean belowSignature = run.get(first - 1).kind == ZoneKind.SIGNATURE;
      if (isPostscript(paragraph.get(0)) || Salutations.isClosing(paragraph.get(0))) {
        return;
      }
      if (run.size() - first <= LONGEST_MOTTO
          && isMotto(run.subList(first, run.size()), belowSignature)) {
        Line.mark(run.subList(first, run.size()), ZoneKind.SIGNATURE);
        return;
      }
      if (!isCard(paragraph, sender, run.size() - first <= LONGEST_MOTTO * 2)) {
        return;
      }
      Line.mark(paragraph, ZoneKind.SIGNATURE);
      first = end;
    }
  }

  private static boolean isMotto(List<Line> rest, boolean belowSignature) {
    Line first = rest.get(0);
    boolean code = rest.stream().anyMatch(Line::looksLikeCode);
    boolean advertisement = first.shape().isRule() && first.text.length() > 9;
    return !code
        && (advertisement
            || "\"“".indexOf(first.first()) >= 0
            || (belowSignature && !first.shape().words().contains("i")));
  }

  /** Whether a paragraph reads like a business card. */
  private static boolean isCard(List<Line> paragraph, Correspondent sender, boolean nearEnd) {
    int prose = 0;
    int contact = 0;
    int plain = 0;
    for (Line line : paragraph) {
      prose += line.shape().isProse() || line.last() == '?' ? 1 : 0;
      contact += isContact(line, sender) ? 1 : 0;
      plain += line.shape().isRule() || Salutations.mayBeName(line) ? 1 : 0;
    }
    return paragraph.size() <= LONGEST
        && prose * 3 <= contact
        && (contact * 4 >= paragraph.size() || (nearEnd && plain == paragraph.size()));
  }

  /** A signature without a name above it shows by its contact lines, or by being repeated. */
  private static void markUnsigned(List<Line> run, Correspondent sender, boolean opensMessage) {
    int end = run.size();
    while (end > 0 && run.get(end - 1).kind != null) {
      end--;
    }
    int first = end;
    while (first > 0
        && run.get(first - 1).repeat.isWhole()
        && run.get(first - 1).repeat.isFrom(SIGNING)) {
      first--;
    }
    if (first == end && end == run.size()) {
      do {
        first--;
      } while (first > 0 && run.get(first).blanksBefore == 0);
      List<Line> last = run.subList(first, end);
      boolean announced = first == 0 ? opensMessage : run.get(first - 1).last() == ':';
      boolean named =
          last.stream()
              .anyMatch(line -> !Collections.disjoint(sender.names(), line.shape().words()));
      if (announced || last.size() < 2 || !named || !isCard(last, sender, false)) {
        return;
      }
    }
    Line.mark(run.subList(first, end), ZoneKind.SIGNATURE);
  }

  private static boolean hasContact(List<Line> run, int index) {
    return run.subList(index, blockEnd(run, index)).stream()
        .anyMatch(line -> line.shape().digits() >= 7 && hasPhone(line));
  }

  private static boolean isContact(Line line, Correspondent sender) {
    Shape shape = line.shape();
    if (shape.isProse() || (line.text.indexOf('=') >= 0 && !shape.hasUrl())) {
      return false;
    }
    return shape.hasUrl()
        || line.text.indexOf('@') > 0
        || shape.hasMailbox()
        || hasPhone(line)
        || hasContactWord(line)
        || !Collections.disjoint(sender.names(), shape.words());
  }

  static boolean isPostscript(Line line) {
    return line.startsWith(POSTSCRIPT);
  }

  static boolean hasPhone(Line line) {
    return line.shape().digits() >= 5 && line.contains(PHONE);
  }

  static boolean hasContactWord(Line line) {
    return !Collections.disjoint(CONTACT_WORDS, line.shape().words());
  }

  /** As {@link Line#paragraphEnd}, but it gives up just past the longest signature. */
  private static int blockEnd(List<Line> run, int index) {
    return Line.paragraphEnd(run.subList(0, Math.min(run.size(), index + LONGEST + 1)), index);
  }
}
