package org.threadqa.annotator.questions;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.ZoneKind;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** What the learned detector sees of a sentence, in training and in prediction alike. */
public final class QuestionFeatures {
  /** Of a longer sentence, the words at both ends are read. */
  private static final int LONGEST = 80;

  /** What follows these words tells a request for information from courtesy or a report. */
  private static final Set<String> CUES =
      WordList.of(
          """
          know tell advise confirm wondering wonder curious looking need like want appreciate appreciated
          please pls question ask interested if whether understand any anyone help
          """);

  private static final int CUE_REACH = 4;

  private QuestionFeatures() {}

  public static List<Feature> of(SentenceView sentence, List<RuleHit> hits) {
    Features features = new Features();
    List<String> words = wordsOf(sentence);
    String mark = sentence.endsInQuestionMark() ? "mark" : "plain";
    features.add("ending", mark).add("rule", hits.isEmpty() ? "none" : hits.get(0).rule());
    features.add("verdict", hits.isEmpty() ? "none" : String.valueOf(hits.get(0).form()), 2);
    hits.forEach(hit -> features.add("any-rule", hit.rule()));
    if (sentence.endsInQuestionMark()) {
      addMarked(features, sentence, words, hits);
    } else {
      addUnmarked(features, sentence, words);
    }
    return features.list();
  }

  /** A question mark is nearly always right, so only signs of garbage and rhetoric count. */
  private static void addMarked(
      Features features, SentenceView sentence, List<String> words, List<RuleHit> hits) {
    long letters = words.stream().filter(word -> Character.isLetter(word.charAt(0))).count();
    features
        .add("marked-first", words.get(0))
        .add("marked-before", words.get(Math.max(0, words.size() - 2)))
        .add("marked-last", words.get(words.size() - 1))
        .add("marked-letters", Features.bin(letters))
        .add("marked-symbols", 2.0 * (words.size() - letters - 1) / words.size())
        .add(
            "marked-syntax",
            hits.size() > 1
                || words.stream().anyMatch(word -> Words.isWh(word) || Words.isAuxiliary(word)))
        .add("marked-capital", Character.isUpperCase(sentence.forms().get(0).charAt(0)))
        .add("marked-in-quotes", words.contains("\""));
    words.stream().distinct().forEach(word -> features.add("marked-word", word, 0.5));
    SentenceView next = sentence.neighbour(1);
    if (next != null && next.hasWords()) {
      features.add(
          "marked-next", next.kind() == ZoneKind.CODE ? "(code)" : next.words().get(0), 0.5);
    }
  }

  private static void addUnmarked(Features features, SentenceView sentence, List<String> words) {
    if (words.isEmpty()) {
      return;
    }
    double weight = Math.min(0.7, 2.2 / Math.sqrt(words.size()));
    String previous = "^";
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      features.add("word", word, weight);
      if (isFrequent(word) || isFrequent(previous)) {
        features.add("pair", previous + " " + word, weight);
      }
      if (CUES.contains(word)) {
        addCue(features, words, i);
      }
      if (i > 0 && Words.isAuxiliary(previous)) {
        features.add(
            "after-auxiliary",
            (i < 2 ? "^" : classOf(words.get(i - 2))) + " " + classOf(word),
            0.7);
      }
      previous = word;
    }
    features
        .add("first", words.get(0))
        .add(
            "opening",
            words.stream().limit(3).map(QuestionFeatures::classOf).collect(Collectors.joining(" ")))
        .add("last", previous)
        .add("length", Features.bin(words.size()), 0.5);
    addContext(features, sentence);
  }

  private static void addCue(Features features, List<String> words, int index) {
    String cue = words.get(index);
    for (int i = index + 1; i < Math.min(words.size(), index + 1 + CUE_REACH); i++) {
      features.add("after-cue", cue + " " + words.get(i), 0.5);
    }
    if (index > 0 && index + 1 < words.size()) {
      features.add(
          "around-cue",
          words.get(index - 1) + " " + cue + " " + classOf(words.get(index + 1)),
          0.7);
    }
  }

  private static void addContext(Features features, SentenceView sentence) {
    List<SentenceView> all = sentence.message().sentences();
    if (all.size() == 1) {
      features.add("alone", true);
      return;
    }
    SentenceView previous = sentence.neighbour(-1);
    SentenceView next = sentence.neighbour(1);
    features
        .add("from-end", Features.bin(all.size() - 1 - sentence.index()), 0.5)
        .add("in-reply", sentence.message().index() > 0)
        .add("after-mark", previous != null && previous.endsInQuestionMark())
        .add("before-mark", next != null && next.endsInQuestionMark());
  }

  private static boolean isFrequent(String word) {
    return Words.isStop(word) || CUES.contains(word);
  }

  /** A rough word class, which stands in for a tagger. */
  private static String classOf(String word) {
    if (Words.isWh(word)) {
      return "(wh)";
    }
    if (Words.isAuxiliary(word)) {
      return "(aux)";
    }
    if (!Character.isLetterOrDigit(word.charAt(0))) {
      return "(pause)";
    }
    return isFrequent(word) ? word : "(word)";
  }

  private static List<String> wordsOf(SentenceView sentence) {
    List<String> words = sentence.words();
    if (words.size() <= LONGEST) {
      return words;
    }
    return Stream.concat(
            words.stream().limit(LONGEST / 2), words.stream().skip(words.size() - LONGEST / 2))
        .toList();
  }
}
