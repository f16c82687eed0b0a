package org.threadqa.neural.answers;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.ZoneKind;
import org.threadqa.type.Zone;

/**
 * The wording of an inquiry. It does not refer to the CAS, so that training can keep it.
 *
 * @param questions one for each of the inquiry's choices
 * @param candidates one for each of its options
 */
record InquiryText(String subject, List<Asked> questions, List<Candidate> candidates) {
  private static final int SENTENCES_BEFORE = 3;

  /** The encoder reads a quote's last few words, which this many characters hold. */
  private static final int QUOTE_END = 100;

  /**
   * A question in its message.
   *
   * @param before the sentences above it, back to the question before
   * @param after the sentence below it
   */
  record Asked(String before, String text, String after) {}

  /**
   * A sentence of a reply.
   *
   * @param roles the bits of its {@link Role}s
   * @param quote the end of the quote right above it; empty if there is none
   */
  record Candidate(int message, String text, int roles, boolean startsParagraph, String quote) {
    boolean isCode() {
      return (roles & Role.CODE.bit()) != 0;
    }
  }

  static InquiryText of(List<SentenceView> questions, List<SentenceView> candidates) {
    MessageView asking = questions.get(0).message();
    return new InquiryText(
        asking.subject(),
        IntStream.range(0, questions.size())
            .mapToObj(
                i ->
                    asked(
                        questions.get(i),
                        i % Role.QUESTIONS == 0 ? -1 : questions.get(i - 1).index()))
            .toList(),
        candidates.stream().map(sentence -> candidate(sentence, asking)).toList());
  }

  private static Asked asked(SentenceView question, int previous) {
    SentenceView next = question.neighbour(1);
    int first = Math.max(previous + 1, question.index() - SENTENCES_BEFORE);
    return new Asked(
        question.message().sentences().subList(first, question.index()).stream()
            .filter(sentence -> sentence.kind().canAsk())
            .map(SentenceView::text)
            .collect(Collectors.joining(" ")),
        question.text(),
        next == null ? "" : next.text());
  }

  private static Candidate candidate(SentenceView sentence, MessageView asking) {
    MessageView message = sentence.message();
    int roles =
        (sentence.kind() == ZoneKind.CODE ? Role.CODE : Role.PROSE).bit()
            | Role.BY_ASKER.when(message.sender().isSameAs(asking.sender()))
            | Role.IN_DIRECT_REPLY.when(asking.equals(message.parent()))
            | Role.IN_QUESTION_OF_REPLY.when(sentence.asks());
    return new Candidate(
        message.index(),
        sentence.normalText(),
        roles,
        sentence.startsParagraph(),
        quoteAbove(sentence));
  }

  private static String quoteAbove(SentenceView sentence) {
    if (sentence.annotation().getBegin() > sentence.zone().getBegin()) {
      return "";
    }
    List<Zone> zones = sentence.message().zones();
    int at = zones.indexOf(sentence.zone());
    if (at < 1 || ZoneKind.of(zones.get(at - 1)) != ZoneKind.QUOTE) {
      return "";
    }
    Zone quote = zones.get(at - 1);
    String text = sentence.message().thread().jcas().getDocumentText();
    return text.substring(Math.max(quote.getBegin(), quote.getEnd() - QUOTE_END), quote.getEnd())
        .replace('>', ' ')
        .strip();
  }
}
