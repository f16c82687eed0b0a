package org.threadqa.corpus.format;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.markup.Markup;

/**
 * The names of a table's columns, and what they hold.
 *
 * @param line where it stands, or 0 if the table is empty
 * @param replies as {@link TableLayout#replies}
 */
record TableHeader(
    long line, List<String> names, Map<Column, Integer> places, List<Integer> replies) {
  /** How many rows at the top are searched for it. */
  static final int SEARCHED_ROWS = 50;

  /** A row of a CSV file or a sheet. */
  record Row(long line, List<String> cells) {
    Row withWidth(int width) {
      return new Row(
          line,
          IntStream.range(0, width).mapToObj(i -> i < cells.size() ? cells.get(i) : "").toList());
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isBlank()).count();
    }
  }

  static TableHeader of(long line, List<String> names, TableLayout layout) {
    Map<Column, Integer> places = layout.locate(names);
    return new TableHeader(line, names, places, TableLayout.replies(names, places));
  }

  /** The row near the top that has the most known names. Titles may stand above it, but no data. */
  static TableHeader find(List<Row> top, TableLayout layout) {
    TableHeader best = of(0, List.of(), layout);
    long widest = 0;
    for (Row row : top) {
      TableHeader header = of(row.line, row.cells, layout);
      long filled = row.filled();
      boolean underTitles = widest <= 1 || filled > widest || header.places.size() > 1;
      if (underTitles
          && (header.isBetterThan(best) || (best.places.isEmpty() && filled > widest))) {
        best = header;
      }
      widest = Math.max(widest, filled);
    }
    return best;
  }

  boolean isBetterThan(TableHeader other) {
    return merit() > other.merit();
  }

  private int merit() {
    return 2 * places.size() + (TableLayout.hasText(places) ? 1 : 0);
  }

  /** Reads the rows that are below the header. */
  void read(Source source, TableLayout layout, Iterator<Row> all) {
    if (!TableLayout.hasText(places)) {
      NotMailException fault = TableRows.noTextColumn(names);
      boolean ofMessages =
          places.containsKey(Column.PARENT)
              || places.containsKey(Column.THREAD)
              || (places.containsKey(Column.FROM)
                  && (places.containsKey(Column.DATE) || places.containsKey(Column.SUBJECT)));
      throw ofMessages ? new InputException(requireNonNull(fault.getMessage())) : fault;
    }
    layout
        .columns()
        .forEach(
            (column, name) -> {
              if (!places.containsKey(column)) {
                throw new InputException(
                    "There is no column \"" + name + "\" for " + column.label() + ".");
              }
            });
    try (TableRows rows = new TableRows(source, layout)) {
      all.forEachRemaining(
          row -> {
            if (row.line <= line || row.filled() == 0 || row.cells.equals(names)) {
              return;
            }
            if (fits(row.cells)) {
              rows.add(row.line, pick(row.cells), replies(row.cells), Markup::render);
            } else {
              String fault =
                  "The row has %d cells and the header %d. Put a cell that holds the separator in quotes.";
              source.reject(
                  row.line, new InputException(fault.formatted(row.cells.size(), names.size())));
            }
          });
    }
  }

  /** A broken row, or a line of totals, ends before its text. */
  private boolean fits(List<String> cells) {
    return cells.size() > names.size()
        ? cells.subList(names.size(), cells.size()).stream().allMatch(String::isBlank)
        : cells.size() > places.getOrDefault(Column.BODY, 0);
  }

  Map<Column, String> pick(List<String> cells) {
    Map<Column, String> row = new EnumMap<>(Column.class);
    places.forEach(
        (column, place) -> row.put(column, place < cells.size() ? cells.get(place) : ""));
    return row;
  }

  List<String> replies(List<String> cells) {
    return replies.stream()
        .filter(place -> place < cells.size())
        .map(cells::get)
        .filter(cell -> !cell.isBlank())
        .toList();
  }
}
