package org.threadqa.annotator.answers.ranker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.entities.AnswerTypes;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.AnswerType;
import org.threadqa.cas.QuestionForm;
import org.threadqa.text.Words;

/** A question, with all that can be said of it whatever the candidate. */
final class Asked {
  private static final int WORDS_READ = 40;

  /** This many of a message's other questions compete for a candidate. */
  private static final int RIVALS = 8;

  private static final Pattern ITEM =
      Pattern.compile("\\W{0,2}(?:[Qq#]|[Rr]e:? |[Aa]d )?(\\d|[a-d])[.):]");

  final SentenceView sentence;
  final AnswerType type;
  final QuestionForm form;
  final List<String> words;
  final List<SentenceView> context = new ArrayList<>();
  final List<SentenceView> rivals;
  final int order;
  final int count;
  final String item;

  /** Whether it says too little to be understood alone, as "Any ideas?". */
  final boolean generic;

  Asked(SentenceView sentence, List<SentenceView> questionsOfMessage, int order) {
    this.sentence = sentence;
    this.order = order;
    count = questionsOfMessage.size();
    type = AnswerTypes.of(sentence);
    form =
        QuestionForm.of(
            Objects.requireNonNullElse(
                sentence.question().orElseThrow().getForm(), "interrogative"));
    words = Words.of(sentence.annotation().getCoveredText());
    for (int distance = -2; distance <= 0; distance++) {
      Optional.ofNullable(sentence.neighbour(distance)).ifPresent(context::add);
    }
    rivals =
        new ArrayList<>(
            questionsOfMessage.subList(
                Math.max(0, order - RIVALS / 2), Math.min(count, order + RIVALS / 2 + 1)));
    rivals.remove(sentence);
    item =
        context.stream()
            .map(Asked::itemOf)
            .filter(number -> !number.isEmpty())
            .reduce("", (earlier, later) -> later);
    generic = sentence.stems().size() <= 2;
  }

  /** The number or letter of a list item, or nothing. */
  static String itemOf(SentenceView sentence) {
    Matcher item = ITEM.matcher(sentence.text());
    return item.lookingAt() ? item.group(1) : "";
  }

  /** The features of leaving it open. */
  List<Feature> openFeatures(List<Reply> replies) {
    MessageView message = sentence.message();
    SentenceView next = sentence.neighbour(1);
    SentenceView previous = sentence.neighbour(-1);
    Features features = new Features();
    features
        .add("open", 3)
        .add("open-form", form.label())
        .add("open-type", type.label())
        .add("open-message", Features.bin(message.index()))
        .add("open-questions", Features.bin(count))
        .add("open-order", Features.bin(order))
        .add("open-from-end", Features.bin(message.sentences().size() - 1 - sentence.index()))
        .add("open-message-size", Math.log(message.sentences().size()))
        .add("open-length", Features.bin(sentence.stems().size()))
        .add("open-before-question", next != null && next.asks())
        .add("open-after-question", previous != null && previous.asks())
        .add(
            "open-others",
            Features.bin(
                replies.stream()
                    .filter(reply -> !reply.message.sender().isSameAs(message.sender()))
                    .count()))
        .add("open-replies", Features.bin(message.replies().size()))
        .add(
            "open-by-starter",
            message.index() > 0
                && message.sender().isSameAs(message.thread().messages().get(0).sender()))
        .add("open-audience", Features.bin(message.recipients().size()))
        .add("open-opening", opening(), 0.6);
    sentence.words().stream()
        .limit(WORDS_READ)
        .distinct()
        .forEach(word -> features.add("open-word", word, 0.4));
    return features.list();
  }

  String opening() {
    return String.join(" ", words.subList(0, Math.min(2, words.size())));
  }

  /**
   * How many words of a quote come after this question, or -1 if the quote does not hold it. Its
   * last words are enough, since people trim what they quote.
   */
  int wordsAfterIn(List<String> quote) {
    List<String> end = words.subList(Math.max(0, words.size() - 4), words.size());
    int at = end.isEmpty() ? -1 : Collections.lastIndexOfSubList(quote, end);
    return at < 0 ? -1 : quote.size() - at - end.size();
  }
}
