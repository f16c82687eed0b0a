package org.threadqa.annotator.zones;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.threadqa.annotator.model.ModelFolder;
import org.threadqa.annotator.view.Correspondent;

/** A thread in which each line is written as its zone, a bar and its text. */
record Sample(String name, List<String> messages) {
  static final LineClassifier CLASSIFIER =
      LineClassifier.read(ModelFolder.shipped(LineClassifier.METHOD));

  /** In a file, "=== name" starts a sample and "--- sender | subject" a message. */
  static List<Sample> allIn(String resource) {
    try (InputStream in = Objects.requireNonNull(Sample.class.getResourceAsStream(resource))) {
      return Arrays.stream(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n=== "))
          .skip(1)
          .map(sample -> List.of(sample.split("\n--- ")))
          .map(parts -> new Sample(parts.get(0), parts.subList(1, parts.size())))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<String> expected() {
    return messages.stream()
        .flatMap(message -> message.lines().skip(1))
        .filter(line -> !textOf(line).isBlank())
        .map(line -> line.substring(0, line.indexOf('|')).strip() + ": " + textOf(line).strip())
        .toList();
  }

  List<String> found() {
    ThreadZoner zoner = new ThreadZoner(messages.size(), CLASSIFIER);
    List<String> found = new ArrayList<>();
    int place = 0;
    for (String message : messages) {
      String header = message.substring(0, message.indexOf('\n'));
      String text = message.lines().skip(1).map(Sample::textOf).collect(Collectors.joining("\n"));
      List<Line> lines = Line.split(text, 0, text.length());
      Correspondent sender = Correspondent.of(null, header.substring(0, header.indexOf('|')));
      zoner.zone(
          lines,
          new Letter(
              sender,
              place++ - 1,
              header.contains("Re:"),
              header.contains("Fwd:"),
              header.contains("(recovered)")));
      lines.forEach(
          line ->
              found.add(
                  Objects.requireNonNull(line.kind).label()
                      + ": "
                      + text.substring(line.begin, line.end)));
    }
    return found;
  }

  private static String textOf(String line) {
    return line.substring(line.indexOf('|') + 1);
  }

  @Override
  public String toString() {
    return name;
  }
}
