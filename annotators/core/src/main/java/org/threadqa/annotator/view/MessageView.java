package org.threadqa.annotator.view;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.uima.jcas.cas.StringArray;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.ZoneKind;
import org.threadqa.type.Message;
import org.threadqa.type.Question;
import org.threadqa.type.Zone;

/** One message of a {@link ThreadView}. */
public final class MessageView {
  private final ThreadView thread;
  private final Message annotation;
  private final int index;
  private final @Nullable MessageView parent;
  private final List<MessageView> replies = new ArrayList<>();
  private @Nullable List<SentenceView> sentences;
  private @Nullable Correspondent sender;

  MessageView(ThreadView thread, Message annotation, int index, @Nullable MessageView parent) {
    this.thread = thread;
    this.annotation = annotation;
    this.index = index;
    this.parent = parent;
  }

  public ThreadView thread() {
    return thread;
  }

  public Message annotation() {
    return annotation;
  }

  /** Its place in the thread, from 0. */
  public int index() {
    return index;
  }

  public @Nullable MessageView parent() {
    return parent;
  }

  /** The messages whose parent it is, in order. */
  public List<MessageView> replies() {
    return replies;
  }

  void addReply(MessageView reply) {
    replies.add(reply);
  }

  /** Whether this is the first reply to a message or, if that has none, the one after it. */
  public boolean isFirstReplyTo(MessageView other) {
    return index == (other.replies.isEmpty() ? other.index + 1 : other.replies.get(0).index);
  }

  /** The tokens of its greeting line. */
  public List<Token> greeting() {
    for (Zone zone : zones()) {
      if (ZoneKind.of(zone) == ZoneKind.GREETING) {
        return thread.within(Token.class, zone);
      }
    }
    return List.of();
  }

  public String subject() {
    return Objects.requireNonNullElse(annotation.getSubject(), "");
  }

  public Correspondent sender() {
    if (sender == null) {
      sender = Correspondent.of(annotation.getSenderAddress(), annotation.getSenderName());
    }
    return sender;
  }

  /** Its To and Cc, each as a name with an address in angle brackets, or as a bare address. */
  public List<String> recipients() {
    StringArray recipients = annotation.getRecipients();
    return recipients == null ? List.of() : Arrays.asList(recipients.toArray());
  }

  /** The messages that come after it in the thread. */
  public List<MessageView> later() {
    return thread.messages().subList(index + 1, thread.messages().size());
  }

  public List<Zone> zones() {
    return thread.within(Zone.class, annotation);
  }

  /** The sentences that can ask or answer: its title, body and code. An automatic one has none. */
  public List<SentenceView> sentences() {
    if (sentences == null) {
      sentences = annotation.getAutomatic() ? List.of() : readSentences();
    }
    return sentences;
  }

  /** The sentences that can be questions. */
  public List<SentenceView> prose() {
    return sentences().stream().filter(sentence -> sentence.kind().canAsk()).toList();
  }

  /** The sentences that hold a question. */
  public List<SentenceView> asking() {
    if (thread.within(Question.class, annotation).isEmpty()) {
      return List.of();
    }
    return sentences().stream().filter(SentenceView::asks).toList();
  }

  private List<SentenceView> readSentences() {
    List<SentenceView> found = new ArrayList<>();
    for (Zone zone : zones()) {
      ZoneKind kind = ZoneKind.of(zone);
      if (kind.canAsk() || kind.isContent()) {
        for (Sentence sentence : thread.within(Sentence.class, zone)) {
          found.add(new SentenceView(this, zone, kind, sentence, found.size()));
        }
      }
    }
    return found;
  }
}
