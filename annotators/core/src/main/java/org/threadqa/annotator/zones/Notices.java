package org.threadqa.annotator.zones;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;
import org.threadqa.quoting.Shape;
import org.threadqa.text.Patterns;
import org.threadqa.text.WordList;

/**
 * Marks the small print that ends newsletters, advertisements and company mail: how to unsubscribe,
 * who holds the rights, and what the sender is not liable for.
 */
final class Notices {
  /** The search goes no further up than this many lines. */
  private static final int LONGEST = 60;

  /** The most lines of text that may stand between two notices, or below the last. */
  private static final int WIDEST_GAP = 6;

  /** With fewer lines above it, a notice may be what the writer has to say, such as an answer. */
  private static final int LEAST_ABOVE = 3;

  /** A paragraph whose cue comes after more lines than this starts as something else. */
  private static final int LONGEST_LEAD = 10;

  private static final Pattern CUE =
      Patterns.ignoringCase(
          """
          \\b(?:(?:to|can|may|or|also) (?:un-?subscribe|opt.out)\\b|unsubscribing from
          |to (?:be (?:removed|taken off)|remove yourself)(?: from)? (?:\\w+ ){0,3}(?:list|mailing|e-?mail)
          |remove yourself|your use of yahoo! groups|without (?:\\S+ ){1,5}prior written (?:consent|permission)
          |to stop receiving|to subscribe(?:,| to (?:this|our|any))
          |(?:not|no longer) (?:wish|want|like) to (?:receive|get) (?:\\S+ ){0,2}(?:this|these|further|future|our|any|e-?mail|information)
          |(?:rather|prefer|wish|like) (?:not|not to|to not) (?:receive|get)|receive no further
          |(?:change|cancel|manage|update|modify|for) your (?:\\w+ )?(?:subscription|e-?mail preferences)
          |you(?: are|'re| have| were)? (?:receiving|received|sent) (?:this|the) (?:\\S+ ){1,2}(?:because|as a)
          |you are (?:currently )?subscribed|subscription information
          |this (?:\\S+ )?(?:e-?mail|message|newsletter) (?:was|is being|has been) sent to(?: you|:| the following| \\S+@)
          |(?:do not|don't) (?:reply|respond) (?:directly )?to this|post-only
          |all rights reserved|copyright\\W{1,4}(?:c\\W{1,2})?(?:19|20)\\d\\d|(?:is a|are) (?:registered )?(?:trade|service )marks? of
          |(?:our|full|this) privacy (?:policy|statement)|respects? your privacy|subject to change without notice
          |information(?:al)? purposes only|constitutes? (?:an offer|a solicitation|(?:investment|legal) advice)
          |solicitation (?:of an offer|to buy)|believed? to be reliable|reserves? the right to monitor
          |(?:accepts?|assumes?) (?:no|any) (?:liability|responsibility)|no (?:liability|responsibility) is accepted
          |(?:views|opinions) (?:expressed|presented) (?:in|here)|(?:scanned|checked|swept) for (?:\\w+ ){0,4}viruses
          |not (?:the|an) (?:intended|named) (?:recipient|addressee)|received? this (?:\\S+ ){1,2}(?:in error|by mistake))
          """);

  private static final Pattern HEADING =
      Patterns.ignoringCase("subscri|disclaimer|confidential|privacy|legal notice");

  /** Each cue holds one of these, so that few lines meet the pattern. */
  private static final Set<String> CUE_WORDS =
      WordList.of(
          """
          unsubscribe unsubscribing subscribe subscribed subscription subscriptions preferences opt
          remove removed off receive received receiving rather prefer wish sent reply respond post
          reserved reserve reserves copyright trademark trademarks mark marks privacy notice purposes
          constitute constitutes solicitation reliable liability responsibility views opinions viruses
          recipient addressee yahoo written
          """);

  private Notices() {}

  static void mark(List<Line> run) {
    int start = run.size();
    int gap = 0;
    int top = Math.max(0, run.size() - LONGEST);
    for (int i = run.size() - 1; i >= top && gap <= WIDEST_GAP; i--) {
      Line line = run.get(i);
      if (line.kind == null && isWritten(line)) {
        break;
      }
      if (hasCue(run, i)) {
        int first = firstLine(run, i);
        if (first < 0 || (first < LEAST_ABOVE && !isSetOff(run, first))) {
          break;
        }
        start = first;
        i = first;
        gap = 0;
      } else if (line.kind == null && (line.shape().plain() >= 4 || line.shape().symbols() > 2)) {
        gap += line.shape().isRule() ? 0 : 1 + line.text.length() / 150;
      }
    }
    Line.mark(run.subList(start, run.size()), ZoneKind.FOOTER);
  }

  private static boolean isSetOff(List<Line> run, int index) {
    return run.get(index).shape().isRule()
        || run.subList(0, index).stream().anyMatch(Salutations::isClosing);
  }

  /** Whether the line shows that a person is still writing. */
  private static boolean isWritten(Line line) {
    return (line.shape().isProse()
            && line.shape().words().contains("i")
            && !line.text.contains("(i)"))
        || (line.last() == '?' && !line.shape().hasUrl() && line.shape().functionWords() > 0)
        || Signatures.isPostscript(line)
        || Salutations.isClosing(line)
        || isCode(line);
  }

  /** Links, rules and the stand-ins for pictures look like code, but are usual in small print. */
  private static boolean isCode(Line line) {
    Shape shape = line.shape();
    return !(shape.hasUrl()
            || shape.hasMailbox()
            || shape.isRule()
            || shape.words().contains("image"))
        && line.looksLikeCode();
  }

  /** Whether a cue starts in this line. It may be wrapped into the next. */
  private static boolean hasCue(List<Line> run, int index) {
    Line line = run.get(index);
    Line next = index + 1 < run.size() ? run.get(index + 1) : line;
    if (Collections.disjoint(CUE_WORDS, line.shape().words())
        && Collections.disjoint(CUE_WORDS, next.shape().words())) {
      return false;
    }
    String text = Spans.collapse(line.head());
    Matcher cue = CUE.matcher(text + " " + Spans.collapse(next.head()));
    return cue.find() && cue.start() < text.length();
  }

  /** Where the notice with a cue in this line starts, or -1 if its paragraph is the writer's. */
  private static int firstLine(List<Line> run, int cue) {
    int first = cue;
    while (first > 0 && goesOn(run.get(first - 1), run.get(first))) {
      if (cue - first == LONGEST_LEAD) {
        return cue;
      }
      if (isWritten(run.get(--first))) {
        return -1;
      }
    }
    // A colon announces what the writer quotes, such as a licence or a program's banner.
    if (first > 0 && run.get(first - 1).last() == ':' && run.get(first - 1).shape().isProse()) {
      return first > LEAST_ABOVE && hasCue(run, first - 1) ? first - 1 : -1;
    }
    return Footers.withRuleAbove(
        run, first > 0 && isHeading(run.get(first - 1)) ? first - 1 : first);
  }

  private static boolean isHeading(Line line) {
    return line.shape().words().size() <= 5 && line.contains(HEADING);
  }

  private static boolean goesOn(Line line, Line next) {
    return next.blanksBefore == 0 && line.shape().plain() >= 4;
  }
}
