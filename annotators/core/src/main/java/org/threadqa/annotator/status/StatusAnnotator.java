package org.threadqa.annotator.status;

import java.util.List;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.TypeNames;
import org.threadqa.annotator.view.Correspondent;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.MessageKind;
import org.threadqa.cas.ThreadStatus;
import org.threadqa.type.MessageThread;

/**
 * Tells whether a thread's starter is waiting, has an answer or wants nothing, and marks the
 * questions that are asked back of the starter.
 */
@Component("status")
@TypeCapability(
    inputs = {TypeNames.MESSAGE_KIND, TypeNames.QUESTION, TypeNames.ANSWER_LINK},
    outputs = {TypeNames.STATUS, TypeNames.FOLLOW_UP})
public class StatusAnnotator extends JCasAnnotator_ImplBase {
  private static final int READERS_COMPARED = 10;

  @Override
  public void process(JCas jcas) {
    ThreadView thread = ThreadView.of(jcas);
    if (thread.messages().isEmpty()) {
      return;
    }
    ThreadStatus status = statusOf(thread);
    jcas.getAnnotationIndex(MessageThread.class).forEach(whole -> whole.setStatus(status.label()));
    if (status != ThreadStatus.NONE) {
      thread
          .asking()
          .forEach(
              sentence -> sentence.question().orElseThrow().setFollowUp(isAskedBack(sentence)));
    }
  }

  private static ThreadStatus statusOf(ThreadView thread) {
    MessageView first = thread.messages().get(0);
    List<SentenceView> own =
        thread.asking().stream().filter(sentence -> isByStarter(sentence.message())).toList();
    if (own.stream()
        .anyMatch(sentence -> !thread.linksOf(sentence.question().orElseThrow()).isEmpty())) {
      return ThreadStatus.ANSWERED;
    }
    if (own.stream().anyMatch(sentence -> sentence.message().index() > 0)) {
      return ThreadStatus.WAITING;
    }
    if (!MessageKind.ASKS.label().equalsIgnoreCase(first.annotation().getKind())) {
      return ThreadStatus.NONE;
    }
    // A request without a question has no link, so any reply that does more than ask answers it.
    return own.isEmpty() && first.later().stream().anyMatch(StatusAnnotator::tellsStarter)
        ? ThreadStatus.ANSWERED
        : ThreadStatus.WAITING;
  }

  private static boolean tellsStarter(MessageView message) {
    return !isByStarter(message)
        && message.sentences().stream()
            .anyMatch(sentence -> sentence.hasWords() && !sentence.asks());
  }

  private static boolean isAskedBack(SentenceView question) {
    MessageView message = question.message();
    MessageView parent = message.parent();
    return parent != null
        && isByStarter(parent)
        && !isByStarter(message)
        && !isPassedOn(message, parent)
        && (question.question().orElseThrow().getAddressee() == null
            || question.isAddressedTo(parent.sender()));
  }

  /** Whether a reply goes only to people who neither wrote its parent nor got it. */
  private static boolean isPassedOn(MessageView message, MessageView parent) {
    List<String> readers = message.recipients();
    return !readers.isEmpty()
        && !parent.recipients().isEmpty()
        && readers.stream().noneMatch(parent.sender()::isRecipient)
        && readers.stream()
            .limit(READERS_COMPARED)
            .map(Correspondent::of)
            .noneMatch(reader -> parent.recipients().stream().anyMatch(reader::isRecipient));
  }

  private static boolean isByStarter(MessageView message) {
    return message.index() == 0
        || message.sender().isSameAs(message.thread().messages().get(0).sender());
  }
}
