package org.threadqa.quoting;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.text.Patterns;
import org.threadqa.text.Phrases;

/** The layout of a help desk's mail: the comments, newest first, each under a name and a time. */
public final class Tickets {
  /** How many lines a help desk puts above the newest comment. */
  private static final int LONGEST_PREAMBLE = 8;

  private static final Pattern MARKER =
      Patterns.ignoringCase(Phrases.anyOf(Tickets.class, "reply-markers.txt"));
  private static final String FRAME = "#-=*_[] ";

  /** As in "Ana Reyes (Support), May 14, 2024, 09:10 UTC". */
  private static final Pattern STAMP =
      Pattern.compile(
          "\\p{Lu}[^\\d:=]{1,50}, (?:\\p{L}+\\.? )?\\d.{0,20}(?:19|20)\\d\\d,? \\d\\d?:\\d\\d(?: ?[AaPp][Mm])?(?: [A-Z]{2,5})?(?: ?[-+][\\d:]+)?");

  private Tickets() {}

  /**
   * How many lines a help desk put above the message's own comment.
   *
   * @param senderNames the lower-case words of the sender's name
   */
  public static int preamble(List<? extends TextLine> lines, Collection<String> senderNames) {
    boolean marked = !lines.isEmpty() && isMarker(lines.get(0));
    for (int i = 0; i < Math.min(lines.size(), LONGEST_PREAMBLE); i++) {
      if (opensComment(lines, i)) {
        boolean own =
            i <= 2 && !Collections.disjoint(senderNames, lines.get(i + 1).shape().words());
        return marked || own ? i + 2 : 0;
      }
    }
    return marked ? 1 : 0;
  }

  /** The index after the lines that introduce earlier comments here, or this index. */
  static int historyEnd(List<? extends TextLine> lines, int index) {
    if (opensComment(lines, index)) {
      return index + 2;
    }
    return index > 0 && isMarker(lines.get(index)) ? index + 1 : index;
  }

  private static boolean opensComment(List<? extends TextLine> lines, int index) {
    return index + 1 < lines.size()
        && HeaderBlocks.isRule(lines.get(index))
        && lines.get(index + 1).matches(STAMP)
        && lines.get(index + 1).shape().functionWords() <= 1;
  }

  private static boolean isMarker(TextLine line) {
    boolean framed = FRAME.indexOf(line.first()) >= 0 && FRAME.indexOf(line.last()) >= 0;
    return (framed || line.text.contains("bove this line"))
        && MARKER.matcher(StringUtils.strip(line.head(), FRAME)).matches();
  }
}
