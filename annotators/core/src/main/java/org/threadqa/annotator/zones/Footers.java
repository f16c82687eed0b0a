package org.threadqa.annotator.zones;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.cas.ZoneKind;
import org.threadqa.text.Patterns;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Marks what lists, clients, employers and mail services add to a message. */
final class Footers {
  /** No footer is longer, so a cue above more lines than this is the writer's. */
  private static final int LONGEST = 25;

  /** The most lines that a notice is wrapped over. */
  private static final int LONGEST_NOTICE = 5;

  private static final CuedPatterns INSERTS = new CuedPatterns("footer-lines.txt");
  private static final CuedPatterns OPENINGS = new CuedPatterns("footer-openings.txt");
  private static final CuedPatterns SENTENCES = new CuedPatterns("footer-sentences.txt");
  private static final Set<String> LEGAL_WORDS = WordList.load(Footers.class, "legal-words.txt");
  private static final Set<String> BANNER_WORDS = WordList.load(Footers.class, "banner-words.txt");

  private static final String UNDERSCORES = "_".repeat(40);

  private Footers() {}

  static void mark(List<Line> run) {
    for (int i = 0; i < run.size(); i++) {
      Line line = run.get(i);
      if (run.size() - i <= LONGEST && (opens(run, i) || isAdvertisement(run, i))) {
        Line.mark(run.subList(withRuleAbove(run, i), run.size()), ZoneKind.FOOTER);
        break;
      }
      if (isInsert(line)) {
        Line.mark(run.subList(withRuleAbove(run, i), i + 1), ZoneKind.FOOTER);
      }
      markNotice(run, i);
    }
    markBanner(run);
    for (int first = 0; first < run.size(); ) {
      int end = Line.paragraphEnd(run, first);
      markDisclaimer(run, first, end);
      first = end;
    }
    Notices.mark(run);
  }

  static int legalWords(Line line) {
    int count = 0;
    for (String word : line.shape().words()) {
      count += LEGAL_WORDS.contains(word) ? 1 : 0;
    }
    return count;
  }

  private static boolean isInsert(Line line) {
    return INSERTS.cuedBy(line).stream().anyMatch(line::matches);
  }

  private static void markNotice(List<Line> run, int index) {
    for (Pattern pattern : SENTENCES.cuedBy(run.get(index))) {
      List<Line> lines = run.subList(index, Math.min(run.size(), index + LONGEST_NOTICE));
      Matcher notice = pattern.matcher(Line.joined(lines));
      int left = notice.lookingAt() ? notice.end() : 0;
      for (int i = 0; left > 0; left -= lines.get(i++).head().length() + 1) {
        Line.mark(lines.subList(i, i + 1), ZoneKind.FOOTER);
      }
    }
  }

  /** Every employer words its warning of outside mail differently, but from the same few words. */
  private static void markBanner(List<Line> run) {
    int end = Line.paragraphEnd(run.subList(0, Math.min(run.size(), LONGEST_NOTICE)), 0);
    while (end > 0 && Collections.disjoint(BANNER_WORDS, run.get(end - 1).shape().words())) {
      end--;
    }
    List<Line> banner = run.subList(0, end);
    List<String> words = banner.stream().flatMap(line -> line.shape().words().stream()).toList();
    if (words.stream().filter(BANNER_WORDS::contains).distinct().count() >= 4
        && !words.contains("i")
        && banner.stream().noneMatch(line -> line.last() == '?')) {
      boolean wrapped =
          end < run.size()
              && run.get(end).blanksBefore == 0
              && Character.isLowerCase(run.get(end).first());
      Line.mark(run.subList(0, wrapped ? end + 1 : end), ZoneKind.FOOTER);
    }
  }

  /** Free mail services end a message with a long line of underscores, a slogan and a link. */
  private static boolean isAdvertisement(List<Line> run, int index) {
    List<Line> rest = run.subList(index, run.size());
    return index > 0
        && rest.size() <= 4
        && run.get(index - 1).text.startsWith(UNDERSCORES)
        && rest.get(0).blanksBefore == 0
        && (rest.get(rest.size() - 1).shape().hasUrl()
            || rest.get(0).shape().words().contains("msn"))
        && rest.stream()
            .noneMatch(line -> line.shape().words().contains("i") || Signatures.hasPhone(line));
  }

  private static boolean opens(List<Line> run, int index) {
    Line line = run.get(index);
    if (OPENINGS.cuedBy(line).stream().noneMatch(line::startsWith)) {
      return false;
    }
    // A writer may end a line with "the mailing list", but puts no rule above it.
    boolean ruled = index > 0 && run.get(index - 1).shape().isRule();
    List<String> words = line.shape().words();
    boolean asks = line.last() == '?' && !words.contains("yahoo") && !words.contains("teams");
    // An automatic message may open with why it was sent.
    boolean opensText = index == 0 && words.contains("because") && !words.contains("subscribed");
    return ruled || !(opensText || words.contains("mailing") || words.contains("get") || asks);
  }

  private static void markDisclaimer(List<Line> run, int first, int end) {
    Set<String> found = new HashSet<>();
    int start = -1;
    for (int i = first; i < end; i++) {
      Line line = run.get(i);
      for (String word :
          line.text.length() > line.head().length() ? Words.of(line.text) : line.shape().words()) {
        if (LEGAL_WORDS.contains(word)) {
          found.add(word);
          start = start < 0 ? i : start;
        }
      }
    }
    if (found.size() < 3 || !speaksOfItself(run.subList(first, end))) {
      return;
    }
    while (start > first
        && run.get(start - 1).shape().isProse()
        && ".?!".indexOf(run.get(start - 1).last()) < 0) {
      start--;
    }
    int stop = end < run.size() && run.get(end).shape().isRule() ? end + 1 : end;
    Line.mark(run.subList(withRuleAbove(run, start), stop), ZoneKind.FOOTER);
  }

  private static final Pattern ITSELF =
      Patterns.ignoringCase(
          """
 \\b(?:this|these) (?:\\w+ )?(?:e-?mail|message|communication|transmission)|intended recipient
 |\\b(?:diese|ce|cet|este|esta|questo|questa|dit|deze) (?:e-?mail|nachricht|messag|courriel|mensa|correo|bericht)
 """);

  private static boolean speaksOfItself(List<Line> paragraph) {
    return ITSELF.matcher(Line.joined(paragraph)).find();
  }

  static int withRuleAbove(List<Line> run, int index) {
    return index > 0
            && run.get(index - 1).shape().isRule()
            && (run.get(index - 1).text.length() > 1 || run.get(index - 1).first() == '—')
        ? index - 1
        : index;
  }
}
