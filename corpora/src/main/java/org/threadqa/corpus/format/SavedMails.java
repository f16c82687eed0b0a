package org.threadqa.corpus.format;

import java.io.IOException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Charsets;
import org.threadqa.corpus.message.Dates;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.mime.Addresses;
import org.threadqa.quoting.HeaderField;
import org.threadqa.quoting.Subject;

/**
 * Reads mail that Outlook has saved as text: one message or several, each under a block such as
 * "From:", "Sent:", "To:". The same block stands above a quoted message.
 */
final class SavedMails {
  private static final Pattern TRANSPORT_FIELD =
      Pattern.compile(
          "(?im)^(?:message-id|received|mime-version|content-type|in-reply-to|references):|=\\?");

  /** What stands above quoted history, such as "-----Original Message-----". */
  private static final Pattern RULE = Pattern.compile("[-_]{4}.*|.*:");

  private static final int MOST_FIELDS = 30;

  /** A block of fields, from its first line up to its end. */
  private record Block(int begin, int end, Map<HeaderField, String> fields, boolean tabbed) {
    String get(HeaderField field) {
      return fields.getOrDefault(field, "");
    }

    @Nullable Instant date() {
      return Dates.parse(get(HeaderField.DATE));
    }
  }

  private SavedMails() {}

  static boolean opensSavedMail(String head) {
    List<String> lines =
        head.lines().limit(MOST_FIELDS).takeWhile(line -> !line.isBlank()).toList();
    Block block = lines.isEmpty() ? null : block(lines, 0);
    return block != null
        && block.end == lines.size()
        && !TRANSPORT_FIELD.matcher(String.join("\n", lines)).find();
  }

  static void read(Source source) throws IOException {
    List<String> lines = Charsets.decode(source.bytes(), null).lines().toList();
    Block current = null;
    String above = "";
    for (int i = 0; i < lines.size(); i++) {
      Block block = block(lines, i);
      if (block != null
          && (current == null || (!RULE.matcher(above).matches() && isNoQuote(block, current)))) {
        emit(source, current, lines, i);
        current = block;
        i = block.end - 1;
      }
      above = lines.get(i).isBlank() ? above : lines.get(i).strip();
    }
    emit(source, current, lines, lines.size());
  }

  /**
   * Outlook saves a tab after each name and quotes a space. Besides, a quote is older than its
   * reply.
   */
  private static boolean isNoQuote(Block block, Block above) {
    Instant date = block.date();
    Instant dateAbove = above.date();
    Subject subject = Subject.parse(block.get(HeaderField.SUBJECT));
    Subject subjectAbove = Subject.parse(above.get(HeaderField.SUBJECT));
    // Within one conversation, the writers' time zones may turn the order round.
    boolean mayBeQuoted =
        subjectAbove.kind() != Subject.Kind.ORIGINAL
            && subject.topic().equals(subjectAbove.topic());
    return (block.tabbed && above.tabbed)
        || (!mayBeQuoted && date != null && dateAbove != null && date.isAfter(dateAbove));
  }

  private static @Nullable Block block(List<String> lines, int begin) {
    if (HeaderField.of(lines.get(begin)) != HeaderField.FROM) {
      return null;
    }
    Map<HeaderField, String> fields = new EnumMap<>(HeaderField.class);
    HeaderField field = HeaderField.OTHER;
    int end = begin;
    for (; end < Math.min(lines.size(), begin + MOST_FIELDS) && !lines.get(end).isBlank(); end++) {
      String line = lines.get(end);
      HeaderField named = HeaderField.of(line);
      if (named != null || line.contains(":\t")) {
        field = named == null ? HeaderField.OTHER : named;
        fields.merge(
            field, line.substring(HeaderField.colonIn(line) + 1).strip(), (a, b) -> a + "; " + b);
      } else if (Character.isWhitespace(line.charAt(0))) {
        fields.merge(field, line, String::concat);
      } else {
        break;
      }
    }
    return fields.containsKey(HeaderField.DATE) && fields.size() > 2
        ? new Block(begin, end, fields, lines.get(begin).contains(":\t"))
        : null;
  }

  private static void emit(Source source, @Nullable Block block, List<String> lines, int end) {
    if (block != null) {
      source.emit(
          block.begin + 1L,
          new Mail.Builder()
              .sender(
                  Addresses.one(
                      block.get(HeaderField.FROM).replaceFirst("\\[mailto:([^\\[\\]]*+)]", "<$1>")))
              .recipients(Addresses.list(block.get(HeaderField.TO)))
              .recipients(Addresses.list(block.get(HeaderField.COPY)))
              .date(block.date())
              .subject(block.get(HeaderField.SUBJECT))
              .text(Body.of(String.join("\n", lines.subList(block.end, end))))
              .build());
    }
  }
}
