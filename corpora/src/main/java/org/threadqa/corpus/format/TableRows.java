package org.threadqa.corpus.format;

import java.text.Normalizer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.DateOrder;
import org.threadqa.corpus.message.Dates;
import org.threadqa.corpus.message.HtmlText;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.mime.Addresses;
import org.threadqa.corpus.mime.HeaderFields;
import org.threadqa.corpus.mime.MimeParser;

/** Turns the rows of one table into messages. */
final class TableRows implements AutoCloseable {
  private static final Set<String> NOTHING =
      Set.of(
          "null", "none", "nan", "nat", "na", "n/a", "#n/a", "#ref!", "#value!", "#name?",
          "#div/0!", "-", "-1", "\\n");
  private static final Set<String> YES = Set.of("true", "yes", "y", "1", "1.0", "x", "t");
  private static final List<Column> CONTENT =
      List.of(
          Column.BODY,
          Column.HTML,
          Column.SUBJECT,
          Column.TITLE,
          Column.FROM,
          Column.NAME,
          Column.DATE);

  /** Reddit puts the kind of a thing before its id, except in the thing's own id. */
  private static final Pattern REDDIT_KIND = Pattern.compile("^t[13]_(?=[a-z0-9]+$)");

  private static final Set<String> REMOVED = Set.of("[deleted]", "[removed]");

  /** Jira starts a comment's cell with its date and its author. */
  private static final Pattern SIGNED_REPLY =
      Pattern.compile("(?s)([^;\\n]{0,30}\\d:\\d\\d[^;\\n]{0,12});([^;\\n]{1,200});(.*)");

  private static final int LONGEST_TYPED = 100;
  private static final int MAX_WAITING = 50_000;

  private record Waiting(long line, String date, Mail.Builder mail) {}

  private final Source source;
  private final Set<String> titledThreads = new HashSet<>();

  /** The comments that have the number of their own post. */
  private final Set<String> comments = new HashSet<>();

  private boolean hasIdZero;
  private @Nullable DateOrder dateOrder;

  /** Rows with a date such as 03/04/2024, until a later one such as 25/04/2024 tells the order. */
  private final List<Waiting> waiting = new ArrayList<>();

  TableRows(Source source, TableLayout layout) {
    this.source = source;
    dateOrder = layout.dateOrder();
  }

  static NotMailException noTextColumn(List<String> names) {
    return new NotMailException(
        "No column holds the messages' text. Name it with --column body=NAME. The columns are: "
            + StringUtils.abbreviate(String.join(", ", names), 200));
  }

  /**
   * Adds a row's message.
   *
   * @param replies the texts of further messages that reply to it
   * @param markup renders its text
   */
  void add(
      long line, Map<Column, String> row, List<String> replies, Function<String, Body> markup) {
    if (!replies.isEmpty() && key(row, Column.THREAD).isEmpty()) {
      row.put(
          Column.THREAD,
          key(row, Column.ID).isEmpty()
              ? DigestUtils.sha256Hex(row.toString())
              : key(row, Column.ID));
    }
    add(line, row, markup);
    for (String text : replies) {
      Map<Column, String> reply =
          new EnumMap<>(
              Map.of(
                  Column.THREAD,
                  key(row, Column.THREAD),
                  Column.PARENT,
                  key(row, Column.ID),
                  Column.BODY,
                  text));
      Matcher signed = SIGNED_REPLY.matcher(text);
      if (signed.matches()) {
        reply.putAll(
            Map.of(
                Column.DATE,
                signed.group(1),
                Column.FROM,
                signed.group(2),
                Column.BODY,
                signed.group(3)));
      }
      if (!cell(reply, Column.BODY).isEmpty()) {
        add(line, reply, markup);
      }
    }
  }

  private void add(long line, Map<Column, String> row, Function<String, Body> markup) {
    String text = row.getOrDefault(Column.BODY, "");
    if (!row.containsKey(Column.FROM)
        && !row.containsKey(Column.SUBJECT)
        && Recognizer.countMailFields(text) >= 2) {
      // The cell holds a whole mail, as in the usual CSV of the Enron corpus.
      source.emit(line, text.length(), () -> List.of(MimeParser.parse(text, source.limits())));
      return;
    }
    if (CONTENT.stream().allMatch(column -> cell(row, column).isEmpty())) {
      source.reject(
          line,
          new InputException("The row is no message: it has no text, subject, sender or date."));
      return;
    }
    placeUnderPost(row);
    Mail.Builder mail = identify(row);
    String title = row.getOrDefault(Column.TITLE, "");
    String thread = key(row, Column.THREAD);
    // A forum's export may repeat the title in every row, but only the first post asks it.
    if (!title.isBlank()
        && parent(row).isEmpty()
        && (thread.isEmpty() || titledThreads.add(thread))) {
      mail.title(title);
    } else {
      mail.subject(row.getOrDefault(Column.SUBJECT, title));
    }
    Address sender = Addresses.one(cell(row, Column.FROM));
    String name = cell(row, Column.NAME);
    mail.sender(
            name.isEmpty() || name.equals(sender.name()) ? sender : new Address(sender.key(), name))
        .recipients(Addresses.list(cell(row, Column.TO)))
        .recipients(Addresses.list(cell(row, Column.CC)))
        .text(
            text.isBlank()
                ? HtmlText.ofPost(cell(row, Column.HTML))
                : markup.apply(REMOVED.contains(text) ? "" : withoutPadding(text)));
    String date = narrow(cell(row, Column.DATE));
    emit(
        new Waiting(
            line,
            date.isEmpty() || date.contains(":")
                ? date
                : date + " " + narrow(cell(row, Column.TIME)),
            mail));
  }

  /** One space after the separator is padding. More is the text's own indentation. */
  private static String withoutPadding(String text) {
    return text.startsWith(" ") && !text.startsWith("  ") ? text.substring(1) : text;
  }

  /**
   * Comments may be numbered apart from posts, so a comment's number is qualified by its post's.
   */
  private void placeUnderPost(Map<Column, String> row) {
    String post = key(row, Column.POST);
    if (post.isEmpty() || row.containsKey(Column.THREAD)) {
      return;
    }
    row.put(Column.THREAD, post);
    String id = key(row, Column.ID);
    String parent = parent(row);
    if (StringUtils.isNumeric(id)) {
      row.put(Column.ID, post + "/" + id);
    }
    boolean underPost =
        parent.isEmpty() || (parent.equals(post) && !comments.contains(post + "/" + parent));
    row.put(
        Column.PARENT,
        underPost ? post : StringUtils.isNumeric(parent) ? post + "/" + parent : parent);
    if (id.equals(post)) {
      comments.add(post + "/" + id);
    }
  }

  private Mail.Builder identify(Map<Column, String> row) {
    String id = key(row, Column.ID);
    hasIdZero |= id.equals("0");
    Mail.Builder mail = new Mail.Builder().tableRow().id(id).conversation(key(row, Column.THREAD));
    HeaderFields.ids(cell(row, Column.REFERENCES)).forEach(mail::reference);
    mail.reference(parent(row));
    return YES.contains(cell(row, Column.ACCEPTED).toLowerCase(Locale.ROOT))
        ? mail.acceptedId(id)
        : mail;
  }

  private String parent(Map<Column, String> row) {
    String parent = key(row, Column.PARENT);
    return parent.equals("0") && !hasIdZero ? "" : parent;
  }

  private void emit(Waiting row) {
    Instant date = dateOrder == null ? Dates.parse(row.date) : Dates.parse(row.date, dateOrder);
    if (row.date.isEmpty() || date != null) {
      source.emit(row.line, row.mail.date(date).build());
      if (date != null && dateOrder == null) {
        learnOrder(row.date);
      }
    } else if (dateOrder == null && Dates.parse(row.date, DateOrder.DMY) != null) {
      waiting.add(row);
      if (waiting.size() == MAX_WAITING) {
        rejectWaiting();
      }
    } else {
      String order = dateOrder == null ? "" : " in the order " + dateOrder.label();
      reject(row, "is not a date" + order + ". Write it as 2024-03-25 09:00.");
    }
  }

  private void learnOrder(String date) {
    boolean dayFirst = Dates.parse(date, DateOrder.DMY) != null;
    if (dayFirst != (Dates.parse(date, DateOrder.MDY) != null)) {
      dateOrder = dayFirst ? DateOrder.DMY : DateOrder.MDY;
      waiting.forEach(this::emit);
      waiting.clear();
    }
  }

  private void rejectWaiting() {
    waiting.forEach(
        row -> reject(row, "may have the day or the month first. Give --date-order dmy or mdy."));
    waiting.clear();
  }

  private void reject(Waiting row, String fault) {
    source.reject(
        row.line,
        new InputException("\"" + StringUtils.abbreviate(row.date.strip(), 60) + "\" " + fault));
  }

  /** An id. Data frames write 7 as 7.0 in a column that has gaps, and exports drop brackets. */
  private static String key(Map<Column, String> row, Column column) {
    String key = REDDIT_KIND.matcher(narrow(cell(row, column))).replaceFirst("");
    if (key.endsWith(".0") && StringUtils.isNumeric(key.substring(0, key.length() - 2))) {
      return key.substring(0, key.length() - 2);
    }
    return key.contains("@") ? HeaderFields.ids(key).stream().findFirst().orElse(key) : key;
  }

  /** East Asian keyboards type digits at full width. */
  private static String narrow(String cell) {
    return cell.length() > LONGEST_TYPED ? cell : Normalizer.normalize(cell, Normalizer.Form.NFKC);
  }

  private static String cell(Map<Column, String> row, Column column) {
    String value = row.getOrDefault(column, "").strip();
    return REMOVED.contains(value)
            || (value.length() < LONGEST_TYPED && NOTHING.contains(value.toLowerCase(Locale.ROOT)))
        ? ""
        : value;
  }

  @Override
  public void close() {
    rejectWaiting();
  }
}
