package org.threadqa.corpus.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.threadqa.cas.ZoneKind;
import org.threadqa.corpus.history.Quoted.Relation;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Mail;
import org.threadqa.quoting.Introduction;
import org.threadqa.quoting.Subject;
import org.threadqa.quoting.TextLine;
import org.threadqa.quoting.Tickets;
import org.threadqa.text.Words;

/** Gives each line of a message to the message that it first stood in. */
final class HistoryReader {
  /** Tells an attribution that a deeper quote follows it. */
  private static final TextLine DEEPER = new TextLine("> text", 0, 0);

  private static final Pattern RAW_FIELD =
      Pattern.compile("(?:To|Cc|Message-I[Dd]|Content-[\\w-]+|MIME-Version|X-[\\w-]+|Reply-To):");

  /** The most lines from one such field to the next. */
  private static final int FIELD_GAP = 4;

  private final Mail mail;
  private final List<MarkedLine> lines;
  private final Part outermost = new Part(0, null, Relation.REPLY, Citation.NONE);
  private final List<Part> parts = new ArrayList<>();
  private final List<MarkedLine> ownLines = new ArrayList<>();

  /** The message that each depth belongs to now, shallowest first. */
  private final List<Part> open = new ArrayList<>(List.of(outermost));

  private boolean fenced;

  HistoryReader(Mail mail) {
    this.mail = mail;
    lines = MarkedLine.allIn(mail.body().text());
  }

  History read() {
    int at = Tickets.preamble(lines, Words.of(mail.sender().name()));
    for (Body.Region region : mail.body().regions()) {
      int first = firstLineAfter(region.begin(), at);
      int end = Math.max(first, firstLineAfter(region.end(), first));
      readText(at, first);
      readRegion(region.kind(), first, end);
      at = end;
    }
    readText(at, lines.size());
    return new History(outermost.outline(), quoted(), Margins.of(ownLines));
  }

  private int firstLineAfter(int offset, int from) {
    int index = from;
    while (index < lines.size() && lines.get(index).end <= offset) {
      index++;
    }
    return index;
  }

  /** The format tells what these lines are. Only an attached message holds history. */
  private void readRegion(ZoneKind kind, int first, int end) {
    if (kind == ZoneKind.FORWARD && first < end) {
      int fields = Math.min(end, TextLine.paragraphEnd(lines, first));
      open.subList(1, open.size()).clear();
      open.set(0, outermost);
      begin(lines.subList(first, fields), 0, Relation.FORWARD);
      readText(fields, end);
      open.subList(1, open.size()).clear();
      open.set(0, outermost);
    } else {
      for (MarkedLine line : lines.subList(first, end)) {
        line.depth = kind == ZoneKind.QUOTE ? Math.max(1, line.depth) : line.depth;
        ownerAt(line.depth).add(line);
      }
    }
  }

  private void readText(int from, int to) {
    int end;
    for (int first = from; first < to; first = end) {
      end = first + 1;
      while (end < to && lines.get(end).depth == lines.get(first).depth) {
        end++;
      }
      readRun(first, end, end < to ? lines.get(end).depth : -1);
    }
  }

  /** Reads lines that have the same number of marks. */
  private void readRun(int first, int end, int nextDepth) {
    List<MarkedLine> run = lines.subList(first, end);
    int depth = run.get(0).depth;
    List<TextLine> view = new ArrayList<>(run);
    if (nextDepth > depth) {
      view.add(DEEPER);
    }
    boolean console = isConsole(run, first);
    for (int i = 0; i < run.size(); ) {
      MarkedLine line = run.get(i);
      fenced ^= line.text.startsWith("```") && line.text.indexOf("```", 3) < 0;
      Introduction introduction = fenced ? null : Introduction.at(view, i);
      int after =
          introduction == null
              ? i
              : withFurtherFields(run, Math.min(introduction.end(), run.size()));
      boolean deeper = after == run.size() && nextDepth > depth;
      if (introduction != null && (deeper || introduction.certain())) {
        begin(
            run.subList(i, after),
            deeper ? depth + 1 : depth,
            introduction.forward() ? Relation.FORWARD : Relation.REPLY);
        i = after;
        continue;
      }
      Part owner = ownerAt(console ? depth - 1 : depth);
      owner.add(line);
      if (owner.equals(outermost) && depth == 0) {
        ownLines.add(line);
      }
      i++;
    }
  }

  /** A digest and a raw header have more fields than a client shows, and wrap them. */
  private static int withFurtherFields(List<MarkedLine> run, int end) {
    int last = end;
    for (int i = end;
        i < Math.min(run.size(), last + FIELD_GAP) && run.get(i).blanksBefore == 0;
        i++) {
      last = run.get(i).startsWith(RAW_FIELD) ? i + 1 : last;
    }
    return last;
  }

  /** Commands behind a prompt, below the writer's text, do not go on with the quote above that. */
  private boolean isConsole(List<MarkedLine> run, int first) {
    int depth = run.get(0).depth;
    return first > 0
        && lines.get(first - 1).depth < depth
        && !ownerAt(depth).isEmpty()
        && run.stream().noneMatch(line -> line.shape().isWordy() || line.last() == '?');
  }

  private Part ownerAt(int depth) {
    int index = 0;
    while (index + 1 < open.size() && open.get(index + 1).depth <= depth) {
      index++;
    }
    return open.get(index);
  }

  /** Opens the message that these lines introduce. */
  private void begin(List<MarkedLine> introduction, int depth, Relation relation) {
    int written = introduction.get(0).depth;
    Part owner = ownerAt(written);
    Citation citation = Citation.of(introduction, mail);
    if (owner.quoter != null
        && owner.isEmpty()
        && owner.depth == depth
        && citation.restates(owner.citation)) {
      owner.citation = citation;
      return;
    }
    // Apple Mail and Outlook put the introduction behind the marks of what it introduces.
    boolean direct = written == owner.depth || (depth == owner.depth + 1 && !owner.hasQuote());
    Part part = new Part(depth, owner, direct ? relation : Relation.REMOTE, citation);
    if (direct) {
      owner.introduce(introduction, depth);
    }
    open.removeIf(other -> other.depth >= depth || other.depth > written);
    open.add(part);
    parts.add(part);
  }

  private List<Quoted> quoted() {
    List<Quoted> quoted = new ArrayList<>();
    for (Part part : parts) {
      Part quoter = Objects.requireNonNull(part.quoter);
      boolean named = quoter.quoter == null || quoter.isMessage();
      if (!part.isMessage()) {
        part.place = quoter.place;
      } else {
        part.place = quoted.size();
        String subject =
            quoter.place < 0 ? mail.subject() : quoted.get(quoter.place).mail().subject();
        boolean forward =
            part.relation == Relation.REPLY
                && Subject.parse(subject).kind() == Subject.Kind.FORWARD;
        Relation relation = !named ? Relation.REMOTE : forward ? Relation.FORWARD : part.relation;
        quoted.add(
            new Quoted(
                mailOf(part, subject),
                part.outline(),
                quoter.place,
                relation,
                part.depth > quoter.depth));
      }
    }
    return quoted;
  }

  /** An attribution gives no subject, so the message takes that of the one that quotes it. */
  private static Mail mailOf(Part part, String subjectAbove) {
    Citation citation = part.citation;
    String inherited = part.quotesAny ? subjectAbove : Subject.parse(subjectAbove).title();
    return new Mail.Builder()
        .sender(citation.writer())
        .recipients(citation.recipients())
        .date(citation.date())
        .subject(Objects.requireNonNullElse(citation.subject(), inherited))
        .text(Body.of(part.text()))
        .build();
  }
}
