package org.threadqa.annotator.zones;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.cleartk.ml.Feature;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.learning.Features;
import org.threadqa.quoting.Shape;

/** Describes the lines of a stretch to the classifier, in training and in prediction alike. */
final class LineFeatures {
  /** How many lines above and below count as context. */
  static final int REACH = 10;

  private static final int MOST_WORDS = 16;

  private final Stretch stretch;
  private final List<Line> lines;
  private final Predicate<String> vocabulary;
  private final @Nullable Look[] looks;

  LineFeatures(Stretch stretch, Predicate<String> vocabulary) {
    this.stretch = stretch;
    this.vocabulary = vocabulary;
    lines = stretch.lines();
    looks = new Look[lines.size()];
  }

  List<Feature> of(int index) {
    Features features = new Features();
    addLine(features, index);
    addNeighbours(features, index);
    addParagraph(features, index);
    addAbove(features, index);
    addBelow(features, index);
    return features.list();
  }

  private void addLine(Features features, int index) {
    Line line = lines.get(index);
    Shape shape = line.shape();
    features
        .add("look", look(index).label)
        .add("chunks", scale(shape.chunks()))
        .add("function words", scale(shape.functionWords()))
        .add("digits", scale(shape.digits()))
        .add("symbols", scale(shape.symbols()))
        .add("indent", scale(line.indent))
        .add("capitalised", (double) shape.capitalised() / shape.chunks())
        .add("first", classOf(line.first()))
        .add("last", classOf(line.last()))
        .add("link", shape.hasUrl())
        .add("mailbox", shape.hasMailbox())
        .add("bar", line.head().contains(" | "))
        .add("contact word", Signatures.hasContactWord(line))
        .add("names sender", !Collections.disjoint(stretch.sender().names(), shape.words()));
    List<String> words = shape.words().subList(0, Math.min(MOST_WORDS, shape.words().size()));
    for (String word : words) {
      boolean number = Character.isDigit(word.charAt(0));
      if (number || vocabulary.test(word)) {
        features.add(
            "word", number ? "#" + Math.min(9, word.length()) : word, 1 / Math.sqrt(words.size()));
      }
    }
  }

  private void addNeighbours(Features features, int index) {
    String look = look(index).label;
    String above =
        index == 0 ? (stretch.opensMessage() ? "start" : "quote") : look(index - 1).label;
    String gap = String.valueOf(Math.min(2, lines.get(index).blanksBefore));
    features.add("above", above + " " + gap).add("above and look", above + " " + look);
    if (index + 1 < lines.size()) {
      String below = look(index + 1).label;
      features
          .add("below", below + " " + Math.min(1, lines.get(index + 1).blanksBefore))
          .add("look and below", look + " " + below);
    } else {
      features.add("look and below", look + (stretch.endsMessage() ? " end" : " quote"));
    }
  }

  private void addParagraph(Features features, int index) {
    int first = index;
    while (first > 0 && lines.get(first).blanksBefore == 0) {
      first--;
    }
    int end = Line.paragraphEnd(lines, index);
    for (int i = first; i < end; i++) {
      features.add("paragraph holds", look(i).label, 1.0 / (end - first));
    }
    features
        .add("paragraph size", scale(end - first))
        .add("paragraph opens with", look(first).label)
        .add("paragraph opens text", first == 0)
        .add("paragraph follows", first == 0 ? "" : classOf(lines.get(first - 1).last()));
  }

  private void addAbove(Features features, int index) {
    int prose = 0;
    for (int i = index - 1; i >= Math.max(0, index - REACH); i--) {
      Look mark = look(i);
      if (mark.signsOff() || mark == Look.POSTSCRIPT) {
        features
            .add("sign-off", mark.label + " " + scale(prose))
            .add("sign-off and look", mark.label + " " + look(index).label)
            .add("sign-off opens text", i == 0);
        break;
      }
      prose += mark == Look.PROSE || mark == Look.PHRASE ? 1 : 0;
    }
    addLooks(features, "look above", Math.max(0, index - REACH), index);
    features.add("lines above", scale(Math.min(index, 4)) + " " + stretch.opensMessage());
  }

  private void addBelow(Features features, int index) {
    addLooks(features, "look below", index + 1, Math.min(lines.size(), index + 1 + REACH));
    int end = index;
    while (end < lines.size()
        && look(end) != Look.PROSE
        && look(end) != Look.PHRASE
        && look(end) != Look.CODE) {
      end++;
    }
    features.add("no text below", end == lines.size() ? look(index).label : "");
    features.add("lines below", scale(lines.size() - index - 1));
  }

  private void addLooks(Features features, String name, int from, int to) {
    Set<Look> seen = EnumSet.noneOf(Look.class);
    for (int i = from; i < to; i++) {
      seen.add(look(i));
    }
    seen.forEach(look -> features.add(name, look.label));
  }

  /** A name that recurs in a link or a mail address just below it is the writer's. */
  private boolean isEchoed(int index) {
    for (Line below : lines.subList(index + 1, Math.min(lines.size(), index + 1 + REACH))) {
      if (below.shape().chunks() <= 5 && (below.shape().hasUrl() || below.shape().hasMailbox())) {
        String address = below.head().toLowerCase(Locale.ROOT);
        if (lines.get(index).shape().words().stream()
            .anyMatch(word -> word.length() >= 4 && address.contains(word))) {
          return true;
        }
      }
    }
    return false;
  }

  Look look(int index) {
    Look look = looks[index];
    if (look == null) {
      look = Look.of(lines.get(index), stretch.sender());
      look = look == Look.NAME && isEchoed(index) ? Look.SENDER : look;
      looks[index] = look;
    }
    return look;
  }

  /** The number of a count's binary digits: 0, 1, 2 to 3, 4 to 7 and so on are classes. */
  private static String scale(int count) {
    return String.valueOf(Integer.SIZE - Integer.numberOfLeadingZeros(count));
  }

  private static String classOf(char c) {
    if (Character.isLetter(c)) {
      return Character.isUpperCase(c) ? "A" : "a";
    }
    return Character.isDigit(c) ? "0" : c > ' ' && c <= '~' ? String.valueOf(c) : "other";
  }
}
