package org.threadqa.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.threadqa.corpus.Mails.read;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.corpus.Mails.Read;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.mime.MimeParser;

/** Measures threading on the mailing lists, whose reference headers tell the truth. */
class RealThreadingTest {
  private static final Pattern PIPERMAIL_SEPARATOR =
      Pattern.compile("(?m)^From .* \\d\\d:\\d\\d:\\d\\d \\d{4}\n");
  private static final Pattern REFERENCE_FIELD =
      Pattern.compile("(?im)^(?:references|in-reply-to):.*\\R(?:[ \\t].*\\R)*+");

  private static final Pattern BARE_PARENT =
      Pattern.compile("(?im)^(In-Reply-To:)\\s+([^\\s<]+@\\S+)$");
  private static final Pattern END_OF_HEADER = Pattern.compile("(?<=\n)(?=\r?\n)");

  @TempDir Path scratch;

  @Test
  void recoversParentsWithoutReferenceHeaders() throws IOException {
    int links = 0;
    int recovered = 0;
    for (Path list : lists()) {
      List<String> messages = rawMessages(list);
      Read bare =
          read(save(list, messages.stream().map(RealThreadingTest::withoutReferences).toList()));
      Map<String, MailMessage> byId = new HashMap<>();
      for (MailMessage message : bare.messages()) {
        byId.put(message.id(), message);
        message.aliases().forEach(alias -> byId.put(alias, message));
      }
      Map<String, Boolean> right = new HashMap<>();
      for (String raw : messages) {
        Mail mail = MimeParser.parse(raw.getBytes(ISO_8859_1), Limits.DEFAULT);
        MailMessage child = byId.get(mail.id());
        MailMessage parent =
            mail.references().isEmpty()
                ? null
                : byId.get(mail.references().get(mail.references().size() - 1));
        if (child != null && parent != null) {
          right.put(child.id(), parent.id().equals(child.parentId()));
        }
      }
      int found = Collections.frequency(right.values(), true);
      report(list + ": parent links recovered", found, right.size());
      links += right.size();
      recovered += found;
    }

    assertThat(report("All lists: parent links recovered", recovered, links))
        .isGreaterThanOrEqualTo(0.9);
  }

  /** notmuch knows only reference headers, so threads with a reply that has none are told apart. */
  @Test
  void agreesWithNotmuch() throws IOException, InterruptedException {
    int threads = 0;
    int same = 0;
    int joined = 0;
    for (Path list : lists()) {
      List<String> messages = rawMessages(list);
      Path folder = save(list, messages);
      Path headers =
          save(
              Path.of(list + "-headers"),
              messages.stream().map(RealThreadingTest::forNotmuch).toList());
      Map<String, MailThread> ours = new HashMap<>();
      for (MailThread thread :
          read(List.of(folder), ReadOptions.defaults().withRecovery(false)).threads()) {
        files(thread).forEach(file -> ours.put(file, thread));
      }
      for (Set<String> theirs : notmuchThreads(headers)) {
        MailThread thread = ours.get(theirs.iterator().next());
        threads++;
        if (files(thread).equals(theirs)) {
          same++;
        } else if (files(thread).containsAll(theirs) && hasReplyWithoutReferences(thread)) {
          joined++;
        } else {
          System.out.println("Differs: " + thread.id() + " " + thread.subject());
        }
      }
    }
    report("Threads of notmuch that are the same", same, threads);
    report("Threads of notmuch that a reply without reference headers joins", joined, threads);
    assertThat(report("The same, of the others", same, threads - joined))
        .isGreaterThanOrEqualTo(0.99);
  }

  private static Set<String> files(MailThread thread) {
    return thread.messages().stream()
        .flatMap(message -> message.sources().stream())
        .map(FilenameUtils::getName)
        .collect(Collectors.toSet());
  }

  private boolean hasReplyWithoutReferences(MailThread thread) throws IOException {
    for (MailMessage message : thread.messages()) {
      byte[] raw = Files.readAllBytes(scratch.resolve(message.sources().get(0)));
      if (message.parentId() != null
          && MimeParser.parse(raw, Limits.DEFAULT).references().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** The files of each thread. */
  private List<Set<String>> notmuchThreads(Path folder) throws IOException, InterruptedException {
    String config =
        "--config="
            + Files.writeString(scratch.resolve("config"), "[database]\npath=" + folder + "\n");
    RealData.run("notmuch", config, "new");
    List<Set<String>> threads = new ArrayList<>();
    String json = RealData.run("notmuch", config, "show", "--format=json", "--body=false", "*");
    for (JsonNode thread : new ObjectMapper().readTree(json)) {
      threads.add(
          thread.findValues("filename").stream()
              .flatMap(JsonNode::valueStream)
              .map(JsonNode::asText)
              .map(FilenameUtils::getName)
              .collect(Collectors.toSet()));
    }
    return threads;
  }

  private static List<Path> lists() throws IOException {
    try (Stream<Path> folders = Files.list(RealData.folder("mail"))) {
      return folders
          .map(Path::getFileName)
          .filter(name -> name.toString().startsWith("list-"))
          .sorted()
          .toList();
    }
  }

  private static List<String> rawMessages(Path list) throws IOException {
    List<String> messages = new ArrayList<>();
    try (Stream<Path> files = Files.walk(RealData.folder("mail").resolve(list))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String text = Files.readString(file, ISO_8859_1);
        messages.addAll(
            file.toString().endsWith(".eml")
                ? List.of(text)
                : List.of(PIPERMAIL_SEPARATOR.split(text)));
      }
    }
    return messages.stream().filter(message -> !message.isEmpty()).toList();
  }

  /** notmuch needs no body, and ignores an id without brackets, as Mailman's web form writes it. */
  private static String forNotmuch(String message) {
    return BARE_PARENT.matcher(END_OF_HEADER.split(message, 2)[0]).replaceAll("$1 <$2>") + "\n";
  }

  private static String withoutReferences(String message) {
    String[] parts = END_OF_HEADER.split(message, 2);
    return REFERENCE_FIELD.matcher(parts[0]).replaceAll("") + message.substring(parts[0].length());
  }

  private Path save(Path list, List<String> messages) throws IOException {
    Path folder = Files.createDirectory(scratch.resolve(list));
    for (int i = 0; i < messages.size(); i++) {
      Files.writeString(folder.resolve(i + ".eml"), messages.get(i), ISO_8859_1);
    }
    return folder;
  }

  private static double report(String what, int part, int whole) {
    System.out.printf(
        Locale.ROOT, "%s: %d of %d, %.1f%%%n", what, part, whole, 100.0 * part / whole);
    return (double) part / whole;
  }
}
