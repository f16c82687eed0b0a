package org.threadqa.corpus.labelled;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.threadqa.cas.Spans;

/**
 * A passage without its text.
 *
 * @param begin an offset into the message's body with its white space collapsed, in UTF-16 units
 * @param crc the CRC-32 of the passage in ASCII, by which a wrong copy of the mail is noticed
 */
record Mark(String message, int begin, int end, String crc) {
  /** The place of a passage, unless the body does not hold it. */
  static Optional<Mark> of(Passage passage, String body) {
    String text = Spans.collapse(passage.text());
    int begin = body.indexOf(text);
    return begin < 0
        ? Optional.empty()
        : Optional.of(new Mark(passage.message(), begin, begin + text.length(), crcOf(text)));
  }

  /**
   * The passage. Copies of an archive differ in small ways, so it is also sought at other offsets.
   */
  Optional<Passage> in(String body) {
    return offsetIn(body)
        .map(offset -> new Passage(message, body.substring(offset, offset + end - begin), null));
  }

  /** The passage with its line breaks, from a body that still has them. */
  Optional<String> uncollapsedIn(String written) {
    String body = Spans.collapse(written);
    return offsetIn(body)
        .map(
            offset ->
                written.substring(
                    source(body, offset, written),
                    end == begin
                        ? source(body, offset, written)
                        : source(body, offset + end - begin - 1, written) + 1));
  }

  private Optional<Integer> offsetIn(String body) {
    int length = end - begin;
    return IntStream.concat(IntStream.of(begin), IntStream.range(0, body.length()))
        .filter(offset -> offset >= 0 && length >= 0 && offset + length <= body.length())
        .filter(offset -> crcOf(body.substring(offset, offset + length)).equals(crc))
        .boxed()
        .findFirst();
  }

  /** Where a character of the collapsed text, which is no space, stands in the written one. */
  private static int source(String collapsed, int offset, String written) {
    int at = -1;
    for (int i = 0; i <= offset && i < collapsed.length(); i++) {
      at = collapsed.charAt(i) == ' ' ? at : written.indexOf(collapsed.charAt(i), at + 1);
    }
    return Math.max(0, at);
  }

  private static String crcOf(String text) {
    CRC32 crc = new CRC32();
    // ASCII turns any other character into "?", as some copies of an archive have done.
    crc.update(text.getBytes(US_ASCII));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }
}
