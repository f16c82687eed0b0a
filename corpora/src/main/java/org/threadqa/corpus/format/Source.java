package org.threadqa.corpus.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Charsets;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;

/** An open file or archive entry, and where its messages go. */
final class Source {
  private static final int HEAD_BYTES = 1 << 13;
  private static final int CHARSET_SAMPLE_BYTES = 1 << 20;

  private final String name;
  private final byte[] head;
  private final InputStream in;
  private final @Nullable Path file;
  private final Limits limits;
  private final MailSink sink;

  /** {@code file} is the file on disk that has the same bytes, if there is one. */
  Source(String name, InputStream in, @Nullable Path file, Limits limits, MailSink sink)
      throws IOException {
    this.name = name;
    this.head = in.readNBytes(HEAD_BYTES);
    this.in = putBack(head, HEAD_BYTES, in);
    this.file = file;
    this.limits = limits;
    this.sink = sink;
  }

  String name() {
    return name;
  }

  /** The first bytes, which {@link #in} gives too. */
  byte[] head() {
    return head;
  }

  InputStream in() {
    return in;
  }

  Limits limits() {
    return limits;
  }

  MailSink sink() {
    return sink;
  }

  /** Another stream, such as an entry of this one, whose messages go to the same place. */
  Source inner(String innerName, InputStream stream) throws IOException {
    return new Source(innerName, stream, null, limits, sink);
  }

  /** The whole of a file that is one message. */
  byte[] bytes() throws IOException {
    if (head.length < HEAD_BYTES) {
      return head;
    }
    limits.checkMessage(file == null ? 0 : Files.size(file));
    byte[] bytes = in.readNBytes(limits.messageBytes() + 1);
    limits.checkMessage(bytes.length);
    return bytes;
  }

  /** The text. Bytes that do not fit the charset of its beginning are an error. */
  Reader reader() throws IOException {
    byte[] sample = in.readNBytes(CHARSET_SAMPLE_BYTES);
    Charset charset = Charsets.detect(sample);
    return new InputStreamReader(putBack(sample, CHARSET_SAMPLE_BYTES, in), charset.newDecoder());
  }

  /** The first bytes, one character each, which is enough to match ASCII in any charset. */
  String headText() {
    return new String(head, StandardCharsets.ISO_8859_1);
  }

  /** Gives a format that needs random access a file, copying the bytes to one if need be. */
  void withFile(IOConsumer<Path> reader) throws IOException {
    if (file != null) {
      reader.accept(file);
      return;
    }
    Path folder = Files.createTempDirectory("threadqa");
    Path copy = folder.resolve("entry");
    try {
      Files.copy(in, copy);
      reader.accept(copy);
    } finally {
      Files.deleteIfExists(copy);
      Files.delete(folder);
    }
  }

  void emit(long position, int size, MailSink.Parser parser) {
    sink.message(name, position, size, parser);
  }

  void emit(long position, Mail mail) {
    emit(position, mail.body().text().length(), () -> List.of(mail));
  }

  void reject(long position, Exception cause) {
    sink.failure(name, position, cause);
  }

  private static InputStream putBack(byte[] taken, int asked, InputStream rest) {
    InputStream first = new ByteArrayInputStream(taken);
    return taken.length < asked
        ? first
        : new SequenceInputStream(first, CloseShieldInputStream.wrap(rest));
  }
}
