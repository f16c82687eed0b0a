package org.threadqa.corpus.format;

import java.io.Serializable;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.james.mime4j.util.CharsetUtil;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.DateOrder;

/**
 * What the user says about tables.
 *
 * @param columns the names of the columns that do not have a usual one
 * @param dateOrder how to read 03/04/2024, or null to tell it from the file's other dates
 * @param charset the charset of text files that have no byte order mark, or null for UTF-8 and
 *     windows-1252
 */
public record TableLayout(
    Map<Column, String> columns, @Nullable DateOrder dateOrder, @Nullable String charset)
    implements Serializable {
  public static final TableLayout DEFAULT = new TableLayout(Map.of(), null, null);

  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** Beside the text of a ticket or a question, these columns hold its replies. */
  private static final Set<String> OPENINGS = Set.of("description", "question");

  private static final Pattern REPLY = Pattern.compile("(?:comment|answer|reply|response)\\d*");

  public TableLayout {
    if (charset != null && CharsetUtil.lookup(charset) == null) {
      throw new InputException(
          "Unknown charset \"" + charset + "\". Give a name such as windows-1251.");
    }
    columns = Collections.unmodifiableMap(new TreeMap<>(columns));
  }

  /** The place of each column that a header has. */
  Map<Column, Integer> locate(List<String> header) {
    List<String> names = header.stream().map(TableLayout::simplify).toList();
    Map<Column, Integer> places = new EnumMap<>(Column.class);
    columns.forEach((column, name) -> places.put(column, names.indexOf(simplify(name))));
    for (Column column : Column.values()) {
      column.names().stream()
          .map(names::indexOf)
          .filter(place -> place >= 0 && !places.containsValue(place))
          .findFirst()
          .ifPresent(place -> places.putIfAbsent(column, place));
    }
    places.values().removeIf(place -> place < 0);
    return places;
  }

  /** The places of the columns that each hold a reply to the row's text, as in Jira's export. */
  static List<Integer> replies(List<String> header, Map<Column, Integer> places) {
    Integer body = places.get(Column.BODY);
    if (body == null || !OPENINGS.contains(simplify(header.get(body)))) {
      return List.of();
    }
    return IntStream.range(0, header.size())
        .filter(place -> REPLY.matcher(simplify(header.get(place))).matches())
        .boxed()
        .toList();
  }

  static boolean hasSender(Map<Column, ?> columns) {
    return columns.containsKey(Column.FROM) || columns.containsKey(Column.NAME);
  }

  static boolean hasText(Map<Column, ?> columns) {
    return columns.containsKey(Column.BODY) || columns.containsKey(Column.HTML);
  }

  /** A name without its letter case, spaces and punctuation. */
  static String simplify(String name) {
    return PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
  }
}
