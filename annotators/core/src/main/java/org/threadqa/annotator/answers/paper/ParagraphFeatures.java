package org.threadqa.annotator.answers.paper;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.uima.jcas.tcas.Annotation;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.text.Bag;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.text.Words;

/** Shrestha and McKeown's features of the paragraphs that follow a message's questions. */
final class ParagraphFeatures {
  private final MessageView asking;
  private final List<Paragraph> own;
  private final List<Original> candidates;
  private final List<List<String>> content;
  private final List<Bag> bags;

  ParagraphFeatures(MessageView asking) {
    this.asking = asking;
    own = asking.thread().within(Paragraph.class, asking.annotation());
    candidates = Original.after(asking, Paragraph.class);
    content = candidates.stream().map(ParagraphFeatures::contentOf).toList();
    bags = content.stream().map(Bag::of).toList();
  }

  /** The paragraphs that could answer, in order. */
  List<Annotation> candidates() {
    return candidates.stream().map(Original::span).toList();
  }

  /** The message's questions, by the paragraph that holds them. */
  Map<Annotation, List<SentenceView>> questions() {
    Map<Annotation, List<SentenceView>> questions = new LinkedHashMap<>();
    for (SentenceView question : asking.asking()) {
      Annotation paragraph =
          own.stream()
              .filter(one -> one.covering(question.annotation()))
              .map(Annotation.class::cast)
              .findFirst()
              .orElse(question.annotation());
      questions.computeIfAbsent(paragraph, unused -> new ArrayList<>()).add(question);
    }
    return questions;
  }

  /** The features of each candidate as an answer to a paragraph. */
  List<List<Feature>> of(Annotation paragraph) {
    List<String> words = contentOf(Original.of(asking, paragraph));
    Bag asked = Bag.of(words);
    double[] cosines = bags.stream().mapToDouble(asked::cosine).toArray();
    double rival = meanAmongReplies(cosines);
    double messages = asking.thread().messages().size();
    List<List<Feature>> features = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      MessageView replying = candidates.get(i).message();
      features.add(
          new Features()
              .add("question-words", words.size())
              .add("answer-words", content.get(i).size())
              .add("cosine", cosines[i])
              .add("distance", asked.distance(bags.get(i)))
              .add("messages-between", replying.index() - asking.index() - 1)
              .add("question-position", asking.index() / messages)
              .add("answer-position", replying.index() / messages)
              .add("first-reply", replying.isFirstReplyTo(asking))
              .add("candidates-before", i)
              .add("candidates-after", candidates.size() - 1 - i)
              .add("candidate-position", (double) i / candidates.size())
              .add("cosine-above-replies", cosines[i] - rival)
              .list());
    }
    return features;
  }

  /** The mean over the paragraphs of the messages whose header names this one as their parent. */
  private double meanAmongReplies(double[] cosines) {
    return IntStream.range(0, cosines.length)
        .filter(i -> asking.equals(candidates.get(i).message().parent()))
        .mapToDouble(i -> cosines[i])
        .average()
        .orElse(0);
  }

  private static List<String> contentOf(Original paragraph) {
    return paragraph.words().stream().filter(Words::isContent).toList();
  }
}
