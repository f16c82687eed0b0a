package org.threadqa.corpus.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Charsets;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.message.Text;
import org.threadqa.corpus.message.Unwanted;
import org.threadqa.corpus.mime.Mailboxes;

/** An open file or archive entry, and where its messages go. */
final class Source {
  private static final int HEAD_BYTES = 1 << 13;
  private static final int CHUNK_BYTES = 1 << 12;
  private static final int MOST_CONTINUATIONS = 3;

  private final String name;
  private final byte[] head;
  private final InputStream in;
  private final @Nullable Path file;
  private final Limits limits;
  private final MailSink sink;
  private boolean accountedFor;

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

  boolean outgrowsHead() {
    return head.length == HEAD_BYTES;
  }

  InputStream in() {
    return in;
  }

  Limits limits() {
    return limits;
  }

  /** Another stream, such as an entry of this one, whose messages go to the same place. */
  Source inner(String innerName, InputStream stream) throws IOException {
    accountedFor = true;
    return new Source(innerName, stream, null, limits, sink);
  }

  /** The whole of a file that is one message. */
  byte[] bytes() throws IOException {
    if (!outgrowsHead()) {
      return head;
    }
    limits.checkMessage(file == null ? 0 : Files.size(file));
    byte[] bytes = in.readNBytes(limits.messageBytes() + 1);
    limits.checkMessage(bytes.length);
    return bytes;
  }

  /** The text, as {@link Charsets#decode} reads bytes that declare no charset. */
  Reader reader() {
    PushbackInputStream bytes = new PushbackInputStream(in);
    return new ChunkReader(() -> nextChunk(bytes));
  }

  RecordReader records() {
    return new RecordReader(reader(), limits);
  }

  /** Some more text, which ends where a character does. */
  private static @Nullable String nextChunk(PushbackInputStream bytes) throws IOException {
    byte[] chunk = bytes.readNBytes(CHUNK_BYTES);
    for (int extra = 0;
        chunk.length == CHUNK_BYTES + extra && extra < MOST_CONTINUATIONS;
        extra++) {
      int next = bytes.read();
      if ((next & 0xC0) == 0x80) {
        chunk = ArrayUtils.add(chunk, (byte) next);
      } else if (next >= 0) {
        bytes.unread(next);
      }
    }
    return chunk.length == 0 ? null : Charsets.decode(chunk, null);
  }

  /** The same text in UTF-8. */
  Source from(Charset charset) throws IOException {
    return inner(
        name,
        ReaderInputStream.builder()
            .setReader(new InputStreamReader(in, charset))
            .setCharset(StandardCharsets.UTF_8)
            .get());
  }

  /** The first bytes, one character each, which is enough to match ASCII in any charset. */
  String headText() {
    return new String(head, StandardCharsets.ISO_8859_1);
  }

  /** What the file's place in a mail store says of its messages. */
  @Nullable Unwanted folderKind() {
    return Mailboxes.ofFile(name, this::headText);
  }

  /** Gives a format that needs random access a file, copying the bytes to one if need be. */
  void withFile(IOConsumer<SeekableByteChannel> reader) throws IOException {
    try (FileChannel channel = file == null ? TemporaryFile.copyOf(in) : FileChannel.open(file)) {
      reader.accept(channel);
    }
  }

  void emit(long position, int size, MailSink.Parser parser) {
    accountedFor = true;
    sink.message(name, position, size, parser);
  }

  void emit(long position, Mail mail) {
    emit(position, mail.body().text().length(), () -> List.of(mail));
  }

  void reject(long position, Exception cause) {
    accountedFor = true;
    sink.failure(name, position, cause);
  }

  /** Takes the fault of an entry or a sheet of this file. */
  void rejectInner(String innerName, Exception cause) {
    accountedFor = true;
    sink.failure(innerName, 0, cause);
  }

  void leaveOut(long position, String id, String reason) {
    accountedFor = true;
    sink.leaveOut(name, position, Text.line(id), reason);
  }

  /** Lists a file that has given nothing at all. */
  void finish() {
    if (!accountedFor) {
      reject(0, new NotMailException("It holds no message."));
    }
  }

  private static InputStream putBack(byte[] taken, int asked, InputStream rest) {
    InputStream first = new ByteArrayInputStream(taken);
    return taken.length < asked
        ? first
        : new SequenceInputStream(first, CloseShieldInputStream.wrap(rest));
  }
}
