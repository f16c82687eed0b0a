package org.threadqa.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes small messages, and reads them back. */
public final class Mails {
  /** All that an archive gave. */
  public record Read(List<MailThread> threads, ReadCounts counts, List<Fate> unread) {
    static Read of(Archive archive) {
      try (archive) {
        return new Read(
            IntStream.range(0, archive.threadCount()).mapToObj(archive::load).toList(),
            archive.counts(),
            archive.unread());
      }
    }

    public List<ReadError> errors() {
      return Fate.errors(unread);
    }

    /** The texts of each thread. */
    public List<List<String>> conversations() {
      return threads.stream()
          .map(thread -> thread.messages().stream().map(m -> m.body().text()).toList())
          .toList();
    }

    public List<MailMessage> messages() {
      return threads.stream().flatMap(thread -> thread.messages().stream()).toList();
    }

    public List<String> texts() {
      return messages().stream().map(message -> message.body().text()).toList();
    }

    /** Each thread on a line, as in "a b&lt;a": b replies to a. Ids lose their domain. */
    public List<String> outline() {
      return threads.stream()
          .map(t -> t.messages().stream().map(Read::link).collect(Collectors.joining(" ")))
          .toList();
    }

    private static String link(MailMessage message) {
      return brief(message.id())
          + (message.parentId() == null ? "" : "<" + brief(message.parentId()));
    }

    private static String brief(String id) {
      return id.replaceAll("^<|@.*", "");
    }
  }

  private Mails() {}

  /** A message between people at example.org, sent at a time on 4 March 2024. */
  public static String mail(
      String id,
      String from,
      String to,
      String time,
      String subject,
      String body,
      String... fields) {
    return """
        Message-ID: <%s@example.org>
        From: %s@example.org
        To: %s@example.org
        Date: Mon, 4 Mar 2024 %s:00 +0000
        Subject: %s
        %s
        %s
        """
        .formatted(
            id,
            from,
            to,
            time,
            subject,
            Stream.of(fields).map(field -> field + "\n").collect(Collectors.joining()),
            body);
  }

  public static String mbox(String... messages) {
    return Stream.of(messages)
        .map(message -> "From someone@example.org Mon Mar  4 09:00:00 2024\n" + message + "\n")
        .collect(Collectors.joining());
  }

  public static Read read(String name, String content) {
    return read(name, content.getBytes(UTF_8), ReadOptions.defaults());
  }

  public static Read read(String name, byte[] content, ReadOptions options) {
    return Read.of(Archive.ofBytes(name, content, options));
  }

  public static Read read(Path... inputs) {
    return read(List.of(inputs), ReadOptions.defaults());
  }

  public static Read read(List<Path> inputs, ReadOptions options) {
    return Read.of(Archive.open(inputs, options));
  }

  public static Path write(Path folder, String name, String content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }
}
