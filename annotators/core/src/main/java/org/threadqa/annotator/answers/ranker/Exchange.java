package org.threadqa.annotator.answers.ranker;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.answers.Candidates;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.view.Correspondent;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.cas.ZoneKind;

/** How a later message stands to the message that asks. */
final class Exchange {
  private Exchange() {}

  /** The features that all candidates of a reply share, for any question of the asking message. */
  static List<Feature> features(MessageView asking, Reply reply, List<Reply> before) {
    MessageView message = reply.message;
    Correspondent sender = message.sender();
    boolean asker = sender.isSameAs(asking.sender());
    MessageView parent = message.parent();
    int questions = message.asking().size();
    String role = asker ? "asker " : "other ";
    Features features = new Features();
    features
        .add("thread-asker", asker)
        .add("thread-descent", role + descent(asking, message))
        .add("thread-distance", role + Features.bin(message.index() - asking.index()))
        .add("thread-first-reply", !asker && message.isFirstReplyTo(asking))
        .add(
            "thread-spoke-before",
            role
                + Features.bin(
                    before.stream()
                        .filter(other -> other.message.sender().isSameAs(sender))
                        .count()))
        .add(
            "thread-others-before",
            Features.bin(
                before.stream()
                    .filter(other -> !other.message.sender().isSameAs(asking.sender()))
                    .count()))
        .add(
            "thread-replies-to-asker",
            !asker && parent != null && parent.sender().isSameAs(asking.sender()))
        .add(
            "thread-was-replied-to",
            !asker && asking.parent() != null && asking.parent().sender().isSameAs(sender))
        .add(
            "thread-parent-asks",
            parent != null && !parent.equals(asking) && !parent.asking().isEmpty())
        .add("thread-last", message.later().isEmpty() ? role : "no")
        .add("thread-forward", message.subject().regionMatches(true, 0, "fw", 0, 2))
        .add("thread-size", Features.bin(reply.candidates.size()))
        .add("thread-size-log", Math.log(reply.candidates.size()))
        .add("thread-quotes", role + quotes(asking, message))
        .add("thread-opens-asking", role + reply.candidates.get(0).sentence().asks())
        .add("thread-share-asking", 2.0 * questions / (reply.candidates.size() + questions));
    Audience.add(features, role, asking, reply);
    Set<Cue> cues = EnumSet.noneOf(Cue.class);
    reply.candidates.stream().limit(3).forEach(candidate -> cues.addAll(candidate.cues()));
    cues.forEach(cue -> features.add("thread-tone", role + cue, 0.5));
    features.add("thread-asks-back", role + (questions > 0));
    addReception(features, asking, message);
    return features.list();
  }

  /** What the asker said to this reply. */
  private static void addReception(Features features, MessageView asking, MessageView message) {
    message.replies().stream()
        .filter(reaction -> reaction.sender().isSameAs(asking.sender()))
        .findFirst()
        .ifPresent(
            reaction -> {
              features.add("reception", reaction.asking().isEmpty() ? "content" : "asks");
              reaction.sentences().stream()
                  .limit(2)
                  .flatMap(sentence -> Cue.in(sentence.words()).stream())
                  .distinct()
                  .forEach(cue -> features.add("reception", cue.name(), 0.5));
            });
  }

  private static String descent(MessageView asking, MessageView message) {
    MessageView ancestor = message.parent();
    for (int depth = 1; ancestor != null && depth <= Candidates.MESSAGES; depth++) {
      if (ancestor.index() <= asking.index()) {
        return ancestor.index() == asking.index() ? Integer.toString(Math.min(depth, 3)) : "branch";
      }
      ancestor = ancestor.parent();
    }
    return "unknown";
  }

  /** Whether the first quote of a message is of the asking one. */
  private static String quotes(MessageView asking, MessageView message) {
    return message.zones().stream()
        .filter(zone -> ZoneKind.of(zone) == ZoneKind.QUOTE)
        .findFirst()
        .map(
            zone ->
                zone.getQuotedMessageId() == null
                    ? "unknown"
                    : String.valueOf(
                        zone.getQuotedMessageId().equals(asking.annotation().getMessageId())))
        .orElse("nothing");
  }
}
