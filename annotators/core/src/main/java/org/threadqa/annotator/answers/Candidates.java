package org.threadqa.annotator.answers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.threadqa.annotator.view.Correspondent;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.ZoneKind;

/** The sentences that could answer a question. Its limits keep the time of a huge thread linear. */
public final class Candidates {
  /** Of the messages after a question, this many are read, and as many direct replies. */
  public static final int MESSAGES = 25;

  /** Of each message, this many sentences are read, and at most a quarter as many lines of code. */
  public static final int SENTENCES = 100;

  /** Of the messages beyond those, this many are chosen by their words. */
  private static final int FAR_MESSAGES = 3;

  private Candidates() {}

  /** The messages in which an answer to this one is sought, in order. */
  public static List<MessageView> messagesAfter(MessageView message) {
    List<MessageView> later = message.later();
    if (later.size() <= MESSAGES) {
      return later;
    }
    int near = message.index() + MESSAGES;
    return Stream.of(
            later.stream().limit(MESSAGES),
            message.replies().stream().filter(reply -> reply.index() > near).limit(MESSAGES),
            sharingRareWords(message, near))
        .flatMap(messages -> messages)
        .distinct()
        .sorted(Comparator.comparingInt(MessageView::index))
        .toList();
  }

  /** The messages past an index that share the most rare words with a message's questions. */
  private static Stream<MessageView> sharingRareWords(MessageView asking, int past) {
    Map<MessageView, Double> shares = new LinkedHashMap<>();
    for (String stem :
        asking.asking().stream()
            .flatMap(question -> question.stems().stream())
            .distinct()
            .toList()) {
      List<MessageView> users = asking.thread().messagesWith(stem);
      if (users.size() <= MESSAGES) {
        users.stream()
            .filter(user -> user.index() > past)
            .forEach(user -> shares.merge(user, 1.0 / users.size(), Double::sum));
      }
    }
    return shares.entrySet().stream()
        .sorted(Map.Entry.<MessageView, Double>comparingByValue().reversed())
        .limit(FAR_MESSAGES)
        .map(Map.Entry::getKey);
  }

  /** The sentences and lines of code of a message that may be answers. */
  public static List<SentenceView> in(MessageView message) {
    List<SentenceView> found = new ArrayList<>();
    int code = 0;
    for (SentenceView sentence : message.sentences()) {
      boolean wanted =
          sentence.kind() == ZoneKind.CODE ? code++ < SENTENCES / 4 : sentence.kind().isContent();
      if (wanted && sentence.hasWords()) {
        found.add(sentence);
      }
      if (found.size() == SENTENCES) {
        break;
      }
    }
    return found;
  }

  /**
   * The candidates of Kwong and Yorke-Smith: sentences of other people that are no questions.
   *
   * @param firstReplyOnly whether only each person's first message after the question counts
   */
  public static List<SentenceView> ofPaper(MessageView asking, boolean firstReplyOnly) {
    List<Correspondent> heard = new ArrayList<>(List.of(asking.sender()));
    List<SentenceView> found = new ArrayList<>();
    for (MessageView message : messagesAfter(asking)) {
      if (heard.stream().noneMatch(message.sender()::isSameAs)) {
        in(message).stream().filter(sentence -> !sentence.asks()).forEach(found::add);
        if (firstReplyOnly) {
          heard.add(message.sender());
        }
      }
    }
    return found;
  }
}
