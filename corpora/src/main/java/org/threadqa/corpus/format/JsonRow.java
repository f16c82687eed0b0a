package org.threadqa.corpus.format;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.threadqa.text.Phrases;

/**
 * A JSON object as a row of a table.
 *
 * @param cells its values by key; those of an inner object have keys such as "from.name"
 * @param columns the cells that mean something
 * @param replies as {@link TableLayout#replies}
 */
record JsonRow(Map<String, String> cells, Map<Column, String> columns, List<String> replies) {
  private static final Pattern SLACK_TIME = Pattern.compile("\\d{9,10}\\.\\d{6}");
  private static final Pattern NOTICE =
      Pattern.compile(Phrases.anyOf(JsonRow.class, "chat-notices.txt"));

  static JsonRow of(JsonNode object, Function<List<String>, TableHeader> headers) {
    Map<String, String> cells = new LinkedHashMap<>();
    flatten("", object, cells);
    TableHeader header = headers.apply(List.copyOf(cells.keySet()));
    List<String> values = List.copyOf(cells.values());
    JsonRow row = new JsonRow(cells, header.pick(values), header.replies(values));
    if (row.isSlack()) {
      // A message's time is also its id.
      String time = row.cell("ts");
      row.columns.putAll(
          Map.of(
              Column.ID,
              time,
              Column.DATE,
              time,
              Column.THREAD,
              cells.getOrDefault("thread_ts", time)));
    } else if (row.cell("channel.type").endsWith("Thread")) {
      row.columns.put(Column.THREAD, row.cell("channel.id"));
    }
    Integer body = header.places().get(Column.BODY);
    if (body != null
        && header.names().get(body).equalsIgnoreCase("description")
        && !row.isTicket()) {
      row.columns.remove(Column.BODY);
    }
    return row;
  }

  boolean isSlack() {
    return SLACK_TIME.matcher(cell("ts")).matches();
  }

  /** Whether a chat wrote it, as when someone joins. */
  boolean isNotice() {
    return NOTICE.matcher(cell("subtype")).matches()
        || NOTICE.matcher(cell("type")).matches()
        || (cell("type").equals("service") && cells.containsKey("actor_id"));
  }

  String get(Column column) {
    return columns.getOrDefault(column, "");
  }

  /** Channels, projects and exports have descriptions too. */
  private boolean isTicket() {
    return Stream.of(
                Column.FROM,
                Column.ID,
                Column.DATE,
                Column.TITLE,
                Column.SUBJECT,
                Column.PARENT,
                Column.THREAD)
            .filter(columns::containsKey)
            .count()
        > 1;
  }

  private String cell(String key) {
    return cells.getOrDefault(key, "");
  }

  private static void flatten(String prefix, JsonNode object, Map<String, String> cells) {
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      String key = prefix + field.getKey();
      JsonNode value = field.getValue();
      if (value.isObject()) {
        flatten(key + ".", value, cells);
      } else if (value.isArray() && key.equals("text")) {
        // Telegram cuts a text wherever its style changes.
        cells.put(
            key,
            value
                .valueStream()
                .map(run -> run.path("text").asText(run.asText()))
                .collect(joining()));
      } else if (value.isArray()) {
        cells.put(
            key,
            value
                .valueStream()
                .map(JsonRow::item)
                .filter(item -> !item.isEmpty())
                .collect(joining(", ")));
      } else {
        cells.put(key, value.isNull() || Double.isNaN(value.doubleValue()) ? "" : value.asText());
      }
    }
  }

  /** An item of an array, which may be a recipient as an object. */
  private static String item(JsonNode item) {
    return item.isObject()
        ? item.path(item.has("email") ? "email" : "address").asText()
        : item.asText();
  }
}
