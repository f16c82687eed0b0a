package org.threadqa.annotator.zones;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.threadqa.text.Patterns;
import org.threadqa.text.Phrases;
import org.threadqa.text.WordList;

/** The patterns of a resource. Each is tried only on lines that hold one of its cues. */
final class CuedPatterns {
  private final Map<String, List<Pattern>> byCue = new HashMap<>();

  /** Each line of the resource is "cues =&gt; pattern". A cue is a word, or a first character. */
  CuedPatterns(String resource) {
    for (String line : Phrases.lines(CuedPatterns.class, resource)) {
      String[] parts = line.split(" => ", 2);
      Pattern pattern = Patterns.ignoringCase("[\\s?]*(?:" + parts[1] + ")");
      WordList.of(parts[0])
          .forEach(cue -> byCue.computeIfAbsent(cue, unused -> new ArrayList<>()).add(pattern));
    }
  }

  /** The patterns that may fit this line. */
  List<Pattern> cuedBy(Line line) {
    List<Pattern> cued =
        Character.isLetterOrDigit(line.first())
            ? List.of()
            : byCue.getOrDefault(String.valueOf(line.first()), List.of());
    for (String word : line.shape().words()) {
      List<Pattern> more = byCue.get(word);
      if (more != null) {
        cued = Stream.concat(cued.stream(), more.stream()).toList();
      }
    }
    return cued;
  }
}
