package org.threadqa.annotator.answers.ranker;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.threadqa.annotator.entities.AnswerTypes;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.text.Bag;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.text.Words;

/** How well the sentences of one reply fit one question. */
final class Fit {
  private final Asked asked;
  private final Reply reply;
  private final Similarity similarity;
  private final Bag question;
  private final Bag context;
  private final double[] cosines;
  private final double best;
  private final Map<List<String>, String> quoting = new HashMap<>();
  private final boolean quotedAnywhere;

  Fit(Asked asked, Bag context, Reply reply, Similarity similarity) {
    this.asked = asked;
    this.reply = reply;
    this.similarity = similarity;
    question = similarity.of(asked.sentence);
    this.context = context;
    cosines =
        reply.candidates.stream()
            .mapToDouble(candidate -> question.cosine(similarity.of(candidate.sentence())))
            .toArray();
    best = Arrays.stream(cosines).max().orElse(0);
    reply.candidates.forEach(
        candidate -> quoting.computeIfAbsent(candidate.quote(), this::quoting));
    quotedAnywhere = quoting.containsValue("ends") || quoting.containsValue("near");
  }

  void add(Features features, Candidate candidate) {
    addSimilarity(features, candidate);
    addQuoting(features, candidate);
    addOrder(features, candidate);
    SentenceView sentence = candidate.sentence();
    String type = asked.type.label();
    String addressee = asked.sentence.question().orElseThrow().getAddressee();
    features
        .add(
            "people-addressed",
            addressee == null
                ? "nobody"
                : String.valueOf(asked.sentence.isAddressedTo(reply.message.sender())))
        .add("type-match", AnswerTypes.matches(asked.type, sentence) ? type : "no")
        .add("type-kind", type + " " + sentence.kind().label(), 0.7)
        .add("type-place", type + " " + Math.min(2, candidate.placeInBlock()), 0.7)
        .add("type-first", type + " " + sentence.words().get(0), 0.5);
    for (Cue cue : candidate.cues()) {
      features
          .add("type-cue", type + " " + cue, 0.5)
          .add("type-opening", asked.opening() + " " + cue, 0.3);
    }
  }

  private void addSimilarity(Features features, Candidate candidate) {
    int place = candidate.place();
    Bag bag = similarity.of(candidate.sentence());
    double cosine = cosines[place];
    double rival =
        asked.rivals.stream()
            .mapToDouble(other -> similarity.of(other).cosine(bag))
            .max()
            .orElse(0);
    features
        .add("similar", 2 * Math.sqrt(cosine))
        .add("similar-covers", 2 * question.shareIn(bag))
        .add("similar-most", cosine > 0 && cosine >= best)
        .add("similar-context", 2 * Math.sqrt(context.cosine(bag)))
        .add("similar-reply", 2 * Math.sqrt(best))
        .add("similar-above", place > 0 ? 2 * Math.sqrt(cosines[place - 1]) : 0)
        .add("similar-below", place + 1 < cosines.length ? 2 * Math.sqrt(cosines[place + 1]) : 0)
        .add("similar-only-rival", cosine == 0 ? 2 * rival : 0)
        .add("similar-rival", 2 * Math.sqrt(Math.max(0, rival - cosine)))
        .add(
            "similar-pairs",
            Math.min(2, sharedPairs(asked.sentence.stems(), candidate.sentence().stems())));
  }

  private void addQuoting(Features features, Candidate candidate) {
    String quote = requireNonNull(quoting.get(candidate.quote()));
    features
        .add("quote", quote)
        .add(
            "quote-place",
            quote
                + " "
                + (candidate.hasSubstance() ? Math.min(3, candidate.placeInBlock()) : "aside"))
        .add("quote-inline", quote + " " + (reply.blocks > 1))
        .add("quote-elsewhere", quotedAnywhere && !quote.equals("ends") && !quote.equals("near"));
  }

  private void addOrder(Features features, Candidate candidate) {
    String item = Asked.itemOf(candidate.sentence());
    if (!item.isEmpty() && !asked.item.isEmpty()) {
      features.add("order-item", String.valueOf(item.equals(asked.item)));
    }
    String rank =
        asked.count == 1
            ? "only"
            : asked.order == 0 ? "first" : asked.order + 1 == asked.count ? "last" : "middle";
    features
        .add("order", rank + " " + Math.min(3, candidate.place()))
        .add("order-generic", asked.generic + " " + Math.min(3, candidate.place()), 0.7);
    if (asked.count > 1 && reply.candidates.size() > 1) {
      features.add(
          "order-gap",
          Math.abs(
              asked.order / (asked.count - 1.0)
                  - candidate.place() / (reply.candidates.size() - 1.0)));
    }
  }

  /** Where the quote above a candidate has the question. */
  private String quoting(List<String> quote) {
    if (quote.isEmpty()) {
      return "none";
    }
    int after = asked.wordsAfterIn(quote);
    if (after < 0) {
      return asked.rivals.stream()
              .anyMatch(rival -> Collections.indexOfSubList(quote, Words.of(rival.text())) >= 0)
          ? "rival"
          : "other";
    }
    return after <= 2 ? "ends" : after <= 30 ? "near" : "holds";
  }

  private static int sharedPairs(List<String> one, List<String> other) {
    int count = 0;
    for (int i = 0; i + 1 < Math.min(one.size(), 30); i++) {
      count += Collections.indexOfSubList(other, one.subList(i, i + 2)) >= 0 ? 1 : 0;
    }
    return count;
  }
}
