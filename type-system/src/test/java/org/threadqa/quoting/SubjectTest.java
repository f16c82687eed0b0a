package org.threadqa.quoting;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubjectTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Antw: Wilting basil: any ideas? | REPLY    | Wilting basil: any ideas?
      [garden] AW: Re[2]: Basil       | REPLY    | Basil
      WG: SV: Basil                   | FORWARD  | Basil
      Basil: a report                 | ORIGINAL | Basil: a report
      """)
  void partsThePrefixesFromTheTitle(String line, Subject.Kind kind, String title) {
    assertThat(Subject.parse(line)).isEqualTo(new Subject(title, kind));
  }
}
