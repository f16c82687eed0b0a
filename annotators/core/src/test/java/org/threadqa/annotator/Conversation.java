package org.threadqa.annotator;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.cas.CAS;
import org.apache.uima.fit.factory.AnalysisEngineFactory;
import org.apache.uima.jcas.JCas;
import org.threadqa.annotator.answers.AnswerLinker;
import org.threadqa.annotator.answers.Answers;
import org.threadqa.annotator.answers.Link;
import org.threadqa.annotator.entities.AddresseeAnnotator;
import org.threadqa.annotator.entities.AnswerTypeAnnotator;
import org.threadqa.annotator.entities.EntityAnnotator;
import org.threadqa.annotator.questions.NaiveDetector;
import org.threadqa.annotator.segments.Segmenter;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.annotator.zones.ZoneAnnotator;
import org.threadqa.cas.CasFactory;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;
import org.threadqa.type.AnswerLink;
import org.threadqa.type.Message;
import org.threadqa.type.MessageThread;
import org.threadqa.type.Zone;

/** A thread for tests, in which each message replies to the one before it. */
public final class Conversation {
  private static final JCas CAS = CasFactory.create();

  private Conversation() {}

  /**
   * A zoned and segmented thread, which replaces the last one.
   *
   * @param messages each a sender's name, a colon and a space, and the text
   */
  public static Conversation of(String... messages) {
    CAS.reset();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < messages.length; i++) {
      String[] parts = messages[i].split(": ", 2);
      int begin = text.append(i == 0 ? "" : "\n\n").length();
      Zone header = new Zone(CAS, begin, text.append("From: ").append(parts[0]).length());
      header.setKind(ZoneKind.HEADER.label());
      header.addToIndexes();
      Message message = new Message(CAS, begin, text.append('\n').append(parts[1]).length());
      message.setMessageId("m" + i);
      message.setParentId(i == 0 ? null : "m" + (i - 1));
      message.setSenderName(parts[0]);
      message.setSenderAddress(parts[0].toLowerCase(Locale.ROOT) + "@example.org");
      message.addToIndexes();
    }
    CAS.setDocumentText(text.toString());
    new MessageThread(CAS, 0, text.length()).addToIndexes();
    return new Conversation().run(ZoneAnnotator.class).run(Segmenter.class);
  }

  /** Runs a component, with names and values of parameters in turn. */
  public Conversation run(Class<? extends AnalysisComponent> component, Object... parameters) {
    try {
      AnalysisEngineFactory.createEngine(component, parameters).process(CAS);
      return this;
    } catch (UIMAException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Adds what the paper's linkers need, with the questions that end in a question mark. */
  public Conversation analysed() {
    return run(NaiveDetector.class)
        .run(EntityAnnotator.class)
        .run(AnswerTypeAnnotator.class)
        .run(AddresseeAnnotator.class);
  }

  /** Links a question that was found to the sentence with this text. */
  public Conversation link(String question, String answer) {
    Map<String, SentenceView> sentences = new HashMap<>();
    view()
        .messages()
        .forEach(
            message ->
                message.sentences().forEach(sentence -> sentences.put(sentence.text(), sentence)));
    AnswerLinker.write(
        CAS,
        List.of(
            Answers.of(
                sentences.get(question),
                List.of(new Link(sentences.get(answer).annotation(), 1, List.of())))),
        "");
    return this;
  }

  public ThreadView view() {
    return ThreadView.of(CAS);
  }

  public List<String> questions() {
    return view().asking().stream().map(SentenceView::text).toList();
  }

  /** Each link as its question, an arrow and its answer. */
  public List<String> links() {
    return CAS.select(AnswerLink.class)
        .map(link -> Spans.collapse(link.getGovernor()) + " -> " + Spans.collapse(link))
        .toList();
  }
}
