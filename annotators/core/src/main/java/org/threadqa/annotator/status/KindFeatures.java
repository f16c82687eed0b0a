package org.threadqa.annotator.status;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.cleartk.ml.Feature;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.ZoneKind;
import org.threadqa.text.Words;
import org.threadqa.type.Zone;

/** What tells the kind of a message, in training and in prediction alike. */
final class KindFeatures {
  /** Of a longer message, this many sentences are read at each end. */
  private static final int SENTENCES_READ = 10;

  private static final int WORDS_READ = 40;
  private static final int FOOTER_READ = 400;

  private KindFeatures() {}

  static List<Feature> of(MessageView message) {
    List<SentenceView> prose = message.prose();
    Set<String> terms = new LinkedHashSet<>();
    Features features = new Features();
    int words = 0;
    int marks = 0;
    int personal = 0;
    for (int i = 0; i < prose.size(); i++) {
      SentenceView sentence = prose.get(i);
      words += sentence.tokens().size();
      if (i < SENTENCES_READ || i >= prose.size() - SENTENCES_READ) {
        addTerms(terms, sentence.words());
        personal += sentence.words().contains("i") ? 1 : 0;
        marks += sentence.endsInQuestionMark() ? 1 : 0;
      }
    }
    double weight = Math.min(0.7, 4 / Math.sqrt(terms.size() + 1));
    terms.forEach(term -> features.add("term", term, weight));
    Words.of(message.subject()).stream()
        .limit(WORDS_READ)
        .distinct()
        .forEach(word -> features.add("subject", word, 0.5));
    message.sender().names().stream().sorted().forEach(name -> features.add("sender", name, 0.4));
    addZones(features, message);
    return features
        .add("sentences", Features.bin(prose.size()))
        .add("words", Math.log1p(words) / 2)
        .add("marks", Features.bin(marks))
        .add(
            "first-person",
            2.0 * personal / Math.max(1, Math.min(prose.size(), 2 * SENTENCES_READ)))
        .add("subject-asks", message.subject().contains("?"))
        .list();
  }

  private static void addTerms(Set<String> terms, List<String> words) {
    String previous = "^";
    for (String word : words.subList(0, Math.min(WORDS_READ, words.size()))) {
      terms.add(word);
      if (Words.isStop(previous) || Words.isStop(word)) {
        terms.add(previous + " " + word);
      }
      previous = word;
    }
  }

  private static void addZones(Features features, MessageView message) {
    String text = message.thread().jcas().getDocumentText();
    Set<ZoneKind> seen = EnumSet.noneOf(ZoneKind.class);
    for (Zone zone : message.zones()) {
      ZoneKind kind = ZoneKind.of(zone);
      if (seen.add(kind)) {
        features.add("zone", kind.label(), 0.7);
        if (kind == ZoneKind.FOOTER || kind == ZoneKind.GREETING || kind == ZoneKind.CLOSING) {
          Words.of(
                  text.substring(
                      zone.getBegin(), Math.min(zone.getEnd(), zone.getBegin() + FOOTER_READ)))
              .stream()
              .distinct()
              .forEach(word -> features.add(kind.label(), word, 0.3));
        }
      }
    }
  }

  /** What the detector found in a message. */
  static List<Feature> ofQuestions(MessageView message) {
    double best =
        message.asking().stream()
            .mapToDouble(sentence -> sentence.question().orElseThrow().getScore())
            .max()
            .orElse(0);
    return new Features()
        .add("questions", Features.bin(message.asking().size()))
        .add("best-question", 3 * best)
        .list();
  }
}
