package org.threadqa.corpus.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.threadqa.corpus.markup.Markup;
import org.threadqa.corpus.markup.Slack;
import org.threadqa.text.Phrases;

/** Finds the messages in JSON values, however an export has wrapped or nested them. */
final class JsonMessages {
  /** A file that begins with more objects without text holds no messages. */
  private static final int MOST_PRELIMINARIES = 1000;

  /** What the objects under a key are. */
  private enum Holds {
    REPLIES,
    POSTS,
    OTHER,
    UNKNOWN
  }

  private static final Map<String, Holds> KEYS =
      Phrases.grouped(JsonMessages.class, "json-keys.txt", Holds::valueOf);

  /**
   * Where an object stands.
   *
   * @param inherited the parent, thread and title that the objects around it give
   * @param listed whether a key above it says that it is a message
   * @param needs what it must have to be taken for one
   */
  private record Place(long line, Map<Column, String> inherited, boolean listed, Evidence needs) {}

  /** Many things besides messages have a text. */
  private enum Evidence {
    TEXT,
    ANOTHER_FIELD,
    SENDER
  }

  private record Textless(long line, JsonRow row) {}

  private final Source source;
  private final TableLayout layout;
  private final TableRows rows;
  private final Map<List<String>, TableHeader> headers = new HashMap<>();
  private final List<Textless> preliminaries = new ArrayList<>();
  private boolean hasMessages;

  JsonMessages(Source source, TableLayout layout, TableRows rows) {
    this.source = source;
    this.layout = layout;
    this.rows = rows;
  }

  void add(long line, JsonNode value) {
    if (visit(value, new Place(line, Map.of(), false, Evidence.TEXT))) {
      hasMessages = true;
    } else {
      preliminaries.add(new Textless(line, row(value)));
    }
    if (hasMessages || preliminaries.size() > MOST_PRELIMINARIES) {
      finish();
    }
  }

  /** Accounts for the values that held no message. */
  void finish() {
    if (!hasMessages && !preliminaries.isEmpty()) {
      throw noText(preliminaries.get(0).row);
    }
    preliminaries.forEach(this::account);
    preliminaries.clear();
  }

  private void account(Textless value) {
    if (TableLayout.hasSender(value.row.columns()) || value.row.columns().containsKey(Column.ID)) {
      source.reject(value.line, noText(value.row));
    } else {
      source.leaveOut(value.line, "", "It has no text, sender or id.");
    }
  }

  private static NotMailException noText(JsonRow row) {
    return TableRows.noTextColumn(List.copyOf(row.cells().keySet()));
  }

  /** Adds the messages in a value, and tells whether there was any. */
  private boolean visit(JsonNode value, Place place) {
    return value.isArray()
        ? visitItems(value, place)
        : value.isObject() && visitObject(value, place);
  }

  private boolean visitItems(JsonNode array, Place place) {
    List<JsonNode> textless = new ArrayList<>();
    boolean any = false;
    for (JsonNode item : array) {
      boolean bareText = item.isTextual() && place.listed && item.asText().contains(" ");
      if (visit(
          bareText ? JsonNodeFactory.instance.objectNode().set(bodyKey(), item) : item, place)) {
        any = true;
      } else if (item.isObject()) {
        textless.add(item);
      }
    }
    if (any || (place.listed && place.inherited.containsKey(Column.PARENT))) {
      textless.forEach(item -> account(new Textless(place.line, row(item))));
    }
    return any;
  }

  private boolean visitObject(JsonNode object, Place place) {
    JsonRow row = row(object);
    if (row.isNotice()) {
      source.leaveOut(place.line, row.get(Column.ID), "It is a notice of the chat itself.");
      return true;
    }
    Map<String, Holds> nested = row.isSlack() ? Map.of() : nested(object);
    boolean isMessage = isMessage(row, nested.values(), place);
    if (isMessage) {
      place.inherited.forEach(
          (column, outer) ->
              row.columns()
                  .merge(
                      column,
                      outer,
                      (own, same) -> own.isEmpty() || column == Column.THREAD ? outer : own));
    }
    Map<Column, String> inherited = bequest(object, row, isMessage, nested.values(), place);
    if (isMessage) {
      rows.add(
          place.line, row.columns(), row.replies(), row.isSlack() ? Slack::render : Markup::render);
    }
    boolean any = isMessage;
    for (Map.Entry<String, Holds> field : nested.entrySet()) {
      JsonNode inner = object.get(field.getKey());
      if (field.getValue() != Holds.UNKNOWN) {
        any |= visit(inner, new Place(place.line, inherited, true, Evidence.TEXT));
      } else if (isMessage) {
        // A single object here is the message that this one cites, if it is any.
        any |=
            inner.isArray()
                && visit(inner, new Place(place.line, inherited, false, Evidence.SENDER));
      } else {
        Evidence needs = inner.isObject() && !place.listed ? Evidence.ANOTHER_FIELD : Evidence.TEXT;
        any |=
            visit(
                inner,
                new Place(
                    place.line,
                    place.inherited,
                    place.listed,
                    place.needs == Evidence.SENDER ? place.needs : needs));
      }
    }
    if (any
        && !isMessage
        && nested.containsValue(Holds.REPLIES)
        && TableLayout.hasSender(row.columns())
        && row.get(Column.SUBJECT).isEmpty()) {
      // Its replies were found, but not its own text.
      account(new Textless(place.line, row));
    }
    return any;
  }

  private static boolean isMessage(JsonRow row, Collection<Holds> nested, Place place) {
    boolean signed = TableLayout.hasSender(row.columns());
    if (place.needs == Evidence.SENDER
        ? !signed
        : place.needs == Evidence.ANOTHER_FIELD && row.columns().size() < 2) {
      return false;
    } else if (TableLayout.hasText(row.columns())) {
      // The reply of a web service may say {"message": "ok", "data": [...]}.
      return row.columns().size() > 1 || !row.cells().containsKey("message") || nested.isEmpty();
    }
    return row.columns().containsKey(Column.TITLE)
        && !nested.contains(Holds.POSTS)
        && (nested.contains(Holds.REPLIES) || (signed && row.columns().containsKey(Column.DATE)));
  }

  /**
   * What an object gives to the messages in it. A bare list, as in {"messages": [...]}, is not one
   * thread.
   */
  private static Map<Column, String> bequest(
      JsonNode object, JsonRow row, boolean isMessage, Collection<Holds> nested, Place place) {
    Map<Column, String> given = new EnumMap<>(Column.class);
    given.putAll(place.inherited);
    String id = row.get(Column.ID);
    boolean holdsMessages = nested.contains(Holds.REPLIES) || nested.contains(Holds.POSTS);
    boolean opens =
        isMessage
            ? id.isEmpty() || row.get(Column.PARENT).isEmpty()
            : !(id + row.get(Column.TITLE) + row.get(Column.SUBJECT)).isEmpty();
    if (!row.get(Column.THREAD).isEmpty()) {
      given.putIfAbsent(Column.THREAD, row.get(Column.THREAD));
    } else if (opens && holdsMessages) {
      given.computeIfAbsent(
          Column.THREAD, thread -> id.isEmpty() ? DigestUtils.sha256Hex(object.toString()) : id);
    }
    if (isMessage) {
      given.put(Column.PARENT, id);
      given.remove(Column.TITLE);
      if (given.containsKey(Column.THREAD)) {
        row.columns().put(Column.THREAD, given.get(Column.THREAD));
      }
    } else {
      Stream.of(Column.TITLE, Column.SUBJECT)
          .filter(row.columns()::containsKey)
          .forEach(column -> given.put(column, row.get(column)));
    }
    return given;
  }

  /** The keys under which there may be messages. */
  private static Map<String, Holds> nested(JsonNode object) {
    Map<String, Holds> nested = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      if (!field.getValue().isEmpty()) {
        nested.put(
            field.getKey(), KEYS.getOrDefault(TableLayout.simplify(field.getKey()), Holds.UNKNOWN));
      }
    }
    nested.values().removeIf(Holds.OTHER::equals);
    return nested;
  }

  private String bodyKey() {
    return layout.columns().getOrDefault(Column.BODY, Column.BODY.label());
  }

  private JsonRow row(JsonNode object) {
    return JsonRow.of(
        object, keys -> headers.computeIfAbsent(keys, names -> TableHeader.of(1, names, layout)));
  }
}
