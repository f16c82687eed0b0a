package org.threadqa.corpus.message;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.adobe.internal.xmp.impl.ByteBuffer;
import com.adobe.internal.xmp.impl.Latin1Converter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.james.mime4j.util.CharsetUtil;
import org.jspecify.annotations.Nullable;

/** Turns bytes into text. */
public final class Charsets {
  private static final Set<Charset> DEFAULTS = Set.of(US_ASCII, UTF_8);

  /** Mail programs label text with the narrow charset and write the wider one. */
  private static final Map<String, String> SUPERSETS =
      Map.of(
          "ISO-8859-1",
          "windows-1252",
          "GB2312",
          "GB18030",
          "EUC-KR",
          "x-windows-949",
          "Shift_JIS",
          "windows-31j",
          "x-IBM942C",
          "windows-31j");

  /** The converter would take other first bytes for UTF-16. */
  private static final byte[] PADDING = {' ', ' '};

  private Charsets() {}

  /**
   * The text in the declared charset. Without one, it is UTF-8, in which any other byte is one
   * character of windows-1252.
   */
  public static String decode(byte[] bytes, @Nullable String declared) {
    Charset charset = named(declared);
    if (charset != null) {
      return new String(bytes, charset);
    }
    try {
      InputStream utf8 =
          Latin1Converter.convert(new ByteBuffer(ArrayUtils.addAll(PADDING, bytes)))
              .getByteStream();
      utf8.skipNBytes(PADDING.length);
      return new String(utf8.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The charset to read under a label, or null if it is ASCII, UTF-8 or unknown. */
  public static @Nullable Charset named(@Nullable String label) {
    Charset charset = CharsetUtil.lookup(label);
    return charset == null || DEFAULTS.contains(charset)
        ? null
        : Charset.forName(SUPERSETS.getOrDefault(charset.name(), charset.name()));
  }
}
