package org.threadqa.annotator.answers.ranker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.answers.Candidates;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.text.Bag;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;

/** Lays out the questions of a thread as inquiries, for training and for prediction alike. */
public final class Inquiries {
  /** An inquiry holds at most this many questions, which bounds its memory. */
  private static final int QUESTIONS = 12;

  private final Similarity similarity;
  private final Map<MessageView, Reply> replies = new HashMap<>();

  /** Takes an inquiry, with the sentences that its choices and its options stand for. */
  public interface Action {
    void accept(List<SentenceView> questions, List<SentenceView> candidates, Inquiry inquiry);
  }

  private Inquiries(ThreadView thread) {
    similarity = new Similarity(thread);
  }

  /** Passes on the questions that have a candidate, in order. */
  public static void forEach(List<SentenceView> questions, Action action) {
    Map<MessageView, List<SentenceView>> byMessage =
        questions.stream()
            .filter(question -> !question.message().later().isEmpty())
            .collect(
                Collectors.groupingBy(
                    SentenceView::message, LinkedHashMap::new, Collectors.toList()));
    if (!byMessage.isEmpty()) {
      Inquiries inquiries = new Inquiries(questions.get(0).message().thread());
      byMessage.forEach((message, asked) -> inquiries.layOut(message, asked, action));
    }
  }

  private void layOut(MessageView asking, List<SentenceView> questions, Action action) {
    List<Reply> later =
        Candidates.messagesAfter(asking).stream()
            .map(message -> replies.computeIfAbsent(message, Reply::new))
            .filter(reply -> !reply.candidates.isEmpty())
            .toList();
    if (later.isEmpty()) {
      return;
    }
    List<SentenceView> candidates =
        later.stream()
            .flatMap(reply -> reply.candidates.stream())
            .map(Candidate::sentence)
            .toList();
    List<Option> options = options(asking, later);
    for (int first = 0; first < questions.size(); first += QUESTIONS) {
      int end = Math.min(questions.size(), first + QUESTIONS);
      List<Choice> choices =
          IntStream.range(first, end)
              .mapToObj(order -> choice(new Asked(questions.get(order), questions, order), later))
              .toList();
      action.accept(
          questions.subList(first, end),
          candidates,
          new Inquiry(asking.subject(), options, choices));
    }
  }

  private List<Option> options(MessageView asking, List<Reply> later) {
    List<Option> options = new ArrayList<>();
    for (int i = 0; i < later.size(); i++) {
      Reply reply = later.get(i);
      List<Feature> exchange = Exchange.features(asking, reply, later.subList(0, i));
      for (Candidate candidate : reply.candidates) {
        Features features = new Features();
        features.list().addAll(exchange);
        features.list().addAll(candidate.features());
        features.add(
            "people-sentence-calls", Audience.calls(candidate.sentence(), asking.sender()));
        addTopic(features, asking, candidate, later);
        options.add(
            new Option(reply.message.index(), candidate.sentence().text(), features.list()));
      }
    }
    return options;
  }

  private Choice choice(Asked asked, List<Reply> later) {
    List<List<Feature>> fits = new ArrayList<>();
    Bag contextStems = similarity.of(asked.context);
    for (Reply reply : later) {
      Fit fit = new Fit(asked, contextStems, reply, similarity);
      for (Candidate candidate : reply.candidates) {
        Features features = new Features();
        fit.add(features, candidate);
        fits.add(features.list());
      }
    }
    String context =
        asked.context.stream().map(SentenceView::text).collect(Collectors.joining(" "));
    return new Choice(asked.sentence.text(), context, asked.openFeatures(later), fits);
  }

  private double closestQuestion(MessageView message, Bag candidate) {
    return message.asking().stream()
        .limit(QUESTIONS)
        .mapToDouble(question -> similarity.of(question).cosine(candidate))
        .max()
        .orElse(0);
  }

  /** Whether the candidate is on the topic, brings something new, and is taken up by others. */
  private void addTopic(
      Features features, MessageView asking, Candidate candidate, List<Reply> later) {
    MessageView message = candidate.sentence().message();
    Bag bag = similarity.of(candidate.sentence());
    Bag problem = similarity.of(asking);
    Bag news = similarity.of(candidate.sentence(), stem -> !problem.contains(stem));
    double repeats = bag.shareIn(problem);
    MessageView parent = message.parent();
    double otherQuestion =
        parent == null || parent.equals(asking) ? 0 : closestQuestion(parent, bag);
    double ownQuestion = otherQuestion > 0 ? closestQuestion(asking, bag) : 0;
    double echo = 0;
    double takenUp = 0;
    for (Reply other : later) {
      if (other.message.index() != message.index()) {
        double share = news.shareIn(similarity.of(other.message));
        boolean asker = other.message.sender().isSameAs(asking.sender());
        echo = asker ? echo : Math.max(echo, share);
        takenUp =
            asker && other.message.index() > message.index() ? Math.max(takenUp, share) : takenUp;
      }
    }
    features
        .add("topic-message", 2 * Math.sqrt(bag.cosine(problem)))
        .add("topic-subject", 2 * Math.sqrt(bag.cosine(similarity.of(asking.subject()))))
        .add("topic-repeats", repeats)
        .add("topic-copy", repeats > 0.95)
        .add("topic-other-question", 2 * Math.sqrt(otherQuestion))
        .add("topic-other-question-leads", otherQuestion > ownQuestion)
        .add("topic-own-message", bag.cosine(similarity.of(message)))
        .add("echo-others", 2 * Math.sqrt(echo))
        .add("echo-asker", 2 * Math.sqrt(takenUp));
  }
}
