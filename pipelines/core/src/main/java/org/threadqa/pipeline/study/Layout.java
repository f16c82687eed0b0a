package org.threadqa.pipeline.study;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.ZoneKind;
import org.threadqa.corpus.labelled.LabelledThread;
import org.threadqa.corpus.labelled.Passage;
import org.threadqa.pipeline.Engine;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.evaluation.Lcs;
import org.threadqa.text.Words;
import org.threadqa.type.Zone;

/** The sentences and paragraphs of a thread's own text, by which some measures count. */
public final class Layout {
  private final List<Piece> pieces = new ArrayList<>();
  private final List<Passage> content = new ArrayList<>();
  private final int sentences;

  /** A sentence or a whole paragraph, and the paragraph that it lies in. */
  private record Piece(List<String> words, Passage paragraph) {}

  private Layout(ThreadView thread) {
    sentences = thread.prose().size();
    for (MessageView message : thread.messages()) {
      for (Zone zone : message.zones()) {
        ZoneKind kind = ZoneKind.of(zone);
        if (!kind.isBorrowed() && kind != ZoneKind.HEADER) {
          thread.within(Paragraph.class, zone).forEach(paragraph -> add(message, kind, paragraph));
        }
      }
    }
  }

  /** The layout of each thread. It is the same whatever system is scored. */
  public static List<Layout> of(List<LabelledThread> threads) {
    try (Engine engine = Pipeline.of("zones", "segments").createEngine()) {
      JCas cas = engine.newCas();
      List<Layout> layouts = new ArrayList<>();
      for (LabelledThread thread : threads) {
        thread.fill(cas);
        engine.process(cas);
        layouts.add(new Layout(ThreadView.of(cas)));
      }
      return layouts;
    }
  }

  /** How many sentences could be questions. */
  public int sentences() {
    return sentences;
  }

  /** The paragraphs that could ask or answer, in order, as {@link #paragraphOf} gives them. */
  List<Passage> paragraphs() {
    return content;
  }

  /**
   * A token for the paragraph that holds a passage. One that is found in none stands for itself.
   */
  Passage paragraphOf(Passage passage) {
    List<String> words = Words.of(passage.text());
    return pieces.stream()
        .filter(piece -> piece.paragraph().message().equals(passage.message()))
        .filter(
            piece ->
                2 * Lcs.longestRun(words, piece.words())
                    > Math.min(words.size(), piece.words().size()))
        .min(
            Comparator.comparingInt(
                piece -> piece.words().size() - 2 * Lcs.longestRun(words, piece.words())))
        .map(Piece::paragraph)
        .orElse(new Passage(passage.message(), passage.text(), null));
  }

  private void add(MessageView message, ZoneKind kind, Paragraph paragraph) {
    Passage token =
        new Passage(message.annotation().getMessageId(), "@" + paragraph.getBegin(), null);
    if (kind.canAsk() || kind.isContent()) {
      content.add(token);
    }
    Stream.<Annotation>concat(
            Stream.of(paragraph), message.thread().within(Sentence.class, paragraph).stream())
        .forEach(span -> pieces.add(new Piece(Words.of(span.getCoveredText()), token)));
  }
}
