package org.threadqa.annotator.zones;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.ZoneKind;

/** Gives every line of a thread its kind, one message after another. */
final class ThreadZoner {
  private final EarlierText earlier = new EarlierText();
  private final OwnWords ownWords = new OwnWords();
  private final int messages;
  private final @Nullable LineClassifier classifier;
  private int place;

  /** Without a classifier, only the rules and the thread decide. */
  ThreadZoner(int messages, @Nullable LineClassifier classifier) {
    this.classifier = classifier;
    this.messages = messages;
  }

  /** Zones the next message. Lines that have a kind keep it. A line may be cut in two. */
  void zone(List<Line> lines, Letter letter) {
    EarlierText.Hashed hashed = messages > 1 ? EarlierText.Hashed.of(lines) : null;
    if (hashed != null) {
      earlier.compare(hashed);
    }
    CodeLines.markFenced(lines);
    Quotes.mark(lines, letter);
    boolean cut =
        letter.isReply()
            ? place > 0 && Insertions.cutOut(lines, earlier)
            : Insertions.unindent(lines);
    markOwnText(lines, letter);
    if (hashed != null && place + 1 < messages) {
      earlier.add(cut ? EarlierText.Hashed.of(lines) : hashed, place, !letter.isRecovered());
      ownWords.noteQuestions(lines);
    }
    place++;
  }

  private void markOwnText(List<Line> lines, Letter letter) {
    Line.mark(lines.stream().filter(line -> line.bulk).toList(), ZoneKind.CODE);
    Line.openRuns(lines).forEach(Footers::mark);
    List<List<Line>> runs = Line.openRuns(lines);
    if (!runs.isEmpty()
        && Salutations.isGreeting(runs.get(0).get(0))
        && !Salutations.isClosing(runs.get(0).get(0))) {
      runs.get(0).get(0).kind = ZoneKind.GREETING;
    }
    boolean opensMessage = true;
    for (List<Line> run : Line.openRuns(lines)) {
      Signatures.mark(run, letter.sender(), opensMessage);
      opensMessage = false;
    }
    if (classifier != null) {
      Stretch.allIn(lines, letter.sender()).forEach(classifier::mark);
    }
    ownWords.reclaim(lines);
    Line.openRuns(lines).forEach(CodeLines::mark);
    Line.mark(lines, ZoneKind.BODY);
  }
}
