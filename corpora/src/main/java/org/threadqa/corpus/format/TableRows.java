package org.threadqa.corpus.format;

import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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

/** Turns the rows of one CSV or JSON Lines file into messages. */
final class TableRows implements AutoCloseable {
  private static final Set<String> NOTHING =
      Set.of("null", "none", "nan", "nat", "na", "n/a", "#n/a", "-", "-1", "\\n");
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
  private static final int MAX_WAITING = 50_000;

  private record Waiting(long line, String date, Mail.Builder mail) {}

  private final Source source;
  private final Set<String> titledThreads = new HashSet<>();
  private boolean hasIdZero;
  private @Nullable DateOrder dateOrder;

  /** Rows with a date such as 03/04/2024, until a later one such as 25/04/2024 tells the order. */
  private final List<Waiting> waiting = new ArrayList<>();

  TableRows(Source source, TableLayout layout) {
    this.source = source;
    dateOrder = layout.dateOrder();
  }

  static Map<Column, String> pick(List<String> cells, Map<Column, Integer> places) {
    Map<Column, String> row = new EnumMap<>(Column.class);
    places.forEach(
        (column, place) -> row.put(column, place < cells.size() ? cells.get(place) : ""));
    return row;
  }

  static NotMailException noTextColumn(List<String> names) {
    return new NotMailException(
        "No column holds the messages' text. Name it with --column body=NAME. The columns are: "
            + StringUtils.abbreviate(String.join(", ", names), 200));
  }

  void add(long line, Map<Column, String> row) {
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
                : Body.of(withoutPadding(text)));
    String date = cell(row, Column.DATE);
    emit(
        new Waiting(
            line,
            date.isEmpty() || date.contains(":") ? date : date + " " + cell(row, Column.TIME),
            mail));
  }

  /** One space after the separator is padding. More is the text's own indentation. */
  private static String withoutPadding(String text) {
    return text.startsWith(" ") && !text.startsWith("  ") ? text.substring(1) : text;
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
    String key = cell(row, column);
    if (key.endsWith(".0") && StringUtils.isNumeric(key.substring(0, key.length() - 2))) {
      return key.substring(0, key.length() - 2);
    }
    return key.contains("@") ? HeaderFields.ids(key).stream().findFirst().orElse(key) : key;
  }

  private static String cell(Map<Column, String> row, Column column) {
    String value = row.getOrDefault(column, "").strip();
    return value.length() <= 4 && NOTHING.contains(value.toLowerCase(Locale.ROOT)) ? "" : value;
  }

  @Override
  public void close() {
    rejectWaiting();
  }
}
