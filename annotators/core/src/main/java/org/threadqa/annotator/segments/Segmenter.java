package org.threadqa.annotator.segments;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.TypeNames;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;
import org.threadqa.type.Zone;

/**
 * Marks paragraphs, sentences and tokens in every zone. Prose is split into sentences; in other
 * zones each line is one. A question mark that stands for another character becomes no token, or a
 * token whose form is the character meant.
 */
@Component("segments")
@TypeCapability(
    inputs = {TypeNames.MESSAGE, TypeNames.ZONE},
    outputs = {TypeNames.PARAGRAPH, TypeNames.SENTENCE, TypeNames.TOKEN})
public class Segmenter extends JCasAnnotator_ImplBase {
  private static final Set<ZoneKind> PROSE =
      EnumSet.of(ZoneKind.GREETING, ZoneKind.BODY, ZoneKind.CLOSING);

  /** Of a zone that is no prose, only so many characters at each end are segmented. */
  private static final int EDGE = 1 << 15;

  /**
   * Whether quotes, forwards and footers get tokens too. No result depends on them, but an
   * annotation tool needs them to let a person label that text.
   */
  public static final String PARAM_TOKENIZE_QUOTES = "tokenizeQuotes";

  @ConfigurationParameter(name = PARAM_TOKENIZE_QUOTES, defaultValue = "true")
  private boolean tokenizeQuotes;

  @Override
  public void process(JCas jcas) {
    for (MessageView message : ThreadView.of(jcas).messages()) {
      boolean garbled = isGarbled(message);
      for (Zone zone : message.zones()) {
        ZoneKind kind = ZoneKind.of(zone);
        int begin = zone.getBegin();
        int end = zone.getEnd();
        if (kind.canAsk() || end - begin <= 4 * EDGE) {
          segment(jcas, kind, new Span(begin, end), garbled);
        } else {
          segment(
              jcas, kind, wholeLines(jcas.getDocumentText(), begin, begin + EDGE, true), garbled);
          segment(jcas, kind, wholeLines(jcas.getDocumentText(), end - EDGE, end, false), garbled);
        }
      }
    }
  }

  /** A mark on a line of its own stands between zones, and counts too. */
  private static boolean isGarbled(MessageView message) {
    String document = message.thread().jcas().getDocumentText();
    int above = message.annotation().getBegin();
    for (Zone zone : message.zones()) {
      if (document.substring(Math.min(above, zone.getBegin()), zone.getBegin()).contains("?")
          || (PROSE.contains(ZoneKind.of(zone)) && GarbledMarks.occurIn(zone.getCoveredText()))) {
        return true;
      }
      above = zone.getEnd();
    }
    return above < message.annotation().getEnd();
  }

  /** A range that is trimmed, and cut at a line end on its inner side if it holds one. */
  private static Span wholeLines(String document, int begin, int end, boolean opensZone) {
    String text = document.substring(begin, end);
    int from = opensZone ? 0 : text.indexOf('\n') + 1;
    int to = opensZone && text.indexOf('\n') > 0 ? text.lastIndexOf('\n') : text.length();
    from += Character.isLowSurrogate(text.charAt(from)) ? 1 : 0;
    to -= Character.isHighSurrogate(text.charAt(to - 1)) ? 1 : 0;
    return new Span(begin + Spans.trimBegin(text, from, to), begin + Spans.trimEnd(text, from, to));
  }

  private void segment(JCas jcas, ZoneKind kind, Span zone, boolean garbled) {
    int offset = zone.begin();
    String written = zone.in(jcas.getDocumentText());
    String text = kind.canAsk() ? GarbledMarks.repair(written, garbled) : written;
    List<Span> sentences = kind.canAsk() ? SentenceSplitter.split(text) : Lines.of(text);
    boolean tokenize = tokenizeQuotes || !(kind.isBorrowed() || kind == ZoneKind.FOOTER);
    int paragraphBegin = -1;
    for (int i = 0; i < sentences.size(); i++) {
      Span sentence = sentences.get(i);
      // A sentence reaches over repaired marks at the zone's edges, since the zone must lie in it.
      int begin = i == 0 ? zone.begin() : offset + sentence.begin();
      boolean last = i + 1 == sentences.size();
      int end = last ? zone.end() : offset + sentence.end();
      new Sentence(jcas, begin, end).addToIndexes();
      if (tokenize) {
        addTokens(jcas, offset, written, text, sentence);
      }
      paragraphBegin = paragraphBegin < 0 ? begin : paragraphBegin;
      if (last || Lines.parted(text, sentence, sentences.get(i + 1))) {
        new Paragraph(jcas, paragraphBegin, end).addToIndexes();
        paragraphBegin = -1;
      }
    }
    if (sentences.isEmpty()) {
      new Sentence(jcas, zone.begin(), zone.end()).addToIndexes();
      new Paragraph(jcas, zone.begin(), zone.end()).addToIndexes();
    }
  }

  private static void addTokens(JCas jcas, int offset, String written, String text, Span sentence) {
    for (Span span : Tokenizer.split(text, sentence)) {
      Token token = new Token(jcas, offset + span.begin(), offset + span.end());
      if (!text.regionMatches(span.begin(), written, span.begin(), span.end() - span.begin())) {
        token.setText(span.in(text));
      }
      token.addToIndexes();
    }
  }
}
