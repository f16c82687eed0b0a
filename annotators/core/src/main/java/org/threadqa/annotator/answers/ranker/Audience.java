package org.threadqa.annotator.answers.ranker;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.List;
import java.util.Locale;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.view.Correspondent;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.text.Words;

/** Whom a reply speaks to. In office mail, many replies only pass a question on to someone else. */
final class Audience {

  private static final int SENTENCES_READ = 5;

  private Audience() {}

  static void add(Features features, String role, MessageView asking, Reply reply) {
    MessageView message = reply.message;
    String greets = greets(message, asking.sender());
    String calls = calls(reply.candidates.get(0).sentence(), asking.sender());
    String writesBack = writesTo(message, asking.sender());
    List<String> audience = asking.recipients();
    List<String> readers = message.recipients();
    boolean newcomer =
        !readers.isEmpty()
            && audience.stream().noneMatch(Correspondent.of(readers.get(0))::isRecipient)
            && !writesBack.equals("only")
            && !writesBack.equals("first");
    features
        .add("people-greets", greets)
        .add("people-greeted", greets(asking, message.sender()))
        .add("people-written-to", role + writesTo(asking, message.sender()))
        .add("people-writes-back", role + writesBack)
        .add("people-calls", calls)
        .add("people-speaks-to", (greets.equals("nobody") ? calls : greets) + " " + writesBack)
        .add("people-speaks-of-asker", role + speaksOf(reply, asking.sender()))
        .add("people-audience", role + Features.bin(audience.size()))
        .add("people-readers", role + Features.bin(readers.size()))
        .add("people-newcomer", role + newcomer);
  }

  /** Whom a sentence opens by calling, as in "Kim, can you". */
  static String calls(SentenceView sentence, Correspondent person) {
    List<String> words = sentence.words();
    boolean named =
        words.size() > 2
            && Words.isPause(words.get(1))
            && Character.isUpperCase(sentence.forms().get(0).charAt(0))
            && !Words.isStop(words.get(0))
            && Cue.in(words.subList(0, 1)).isEmpty();
    if (!named) {
      return "nobody";
    }
    return person.answersTo(words.get(0)) ? "them" : "others";
  }

  /** Whether the person's name stands inside a sentence, as in "Jill asked me". */
  private static boolean speaksOf(Reply reply, Correspondent person) {
    for (Candidate candidate :
        reply.candidates.subList(0, Math.min(SENTENCES_READ, reply.candidates.size()))) {
      List<String> words = candidate.sentence().words();
      for (int i = 0; i + 1 < words.size(); i++) {
        if (person.names().contains(words.get(i))
            && Character.isLetter(words.get(i + 1).charAt(0))) {
          return true;
        }
      }
    }
    return false;
  }

  private static String greets(MessageView message, Correspondent person) {
    List<Token> greeting = message.greeting();
    if (greeting.stream()
        .anyMatch(token -> person.answersTo(token.getText().toLowerCase(Locale.ROOT)))) {
      return "them";
    }
    return greeting.isEmpty() ? "nobody" : "others";
  }

  private static String writesTo(MessageView message, Correspondent person) {
    List<String> recipients = message.recipients();
    if (recipients.isEmpty() || (person.address().isEmpty() && person.names().isEmpty())) {
      return "unknown";
    }
    for (int i = 0; i < recipients.size(); i++) {
      if (person.isRecipient(recipients.get(i))) {
        return recipients.size() == 1 ? "only" : i == 0 ? "first" : "among";
      }
    }
    return "no";
  }
}
