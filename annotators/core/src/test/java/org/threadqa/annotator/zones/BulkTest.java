package org.threadqa.annotator.zones;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BulkTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-03-04 09:00:12 WARN pool is full\n",
        "2024-03-04 09:00:12 WARN pool is full\n\n",
        "The pool is full and the job has to wait for a while.\n",
        "0123456789abcdef "
      })
  void aHugeLogCostsFewLinesAndHidesNoQuestion(String entry) {
    String log = entry.repeat(50_000);
    String text =
        "Why does it stop?\n" + log + "\nIs this where it goes wrong?\n" + log + "\nCan you help?";

    List<Line> lines = Bulk.lines(text, 0, text.length());

    assertThat(lines).hasSizeLessThan(3_000);
    assertThat(lines.stream().filter(line -> line.last() == '?').map(line -> line.text))
        .containsExactly("Why does it stop?", "Is this where it goes wrong?", "Can you help?");
    assertThat(
            lines.stream()
                .map(line -> text.substring(line.begin, line.end))
                .collect(Collectors.joining(" ")))
        .isEqualToNormalizingWhitespace(text);
  }
}
