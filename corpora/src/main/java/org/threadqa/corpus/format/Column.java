package org.threadqa.corpus.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.cas.Labelled;
import org.threadqa.text.Phrases;

/** What a column of a table can hold. The names that it usually has are in columns.txt. */
public enum Column implements Labelled {
  BODY,
  HTML,
  ID,
  PARENT,
  REFERENCES,
  THREAD,
  /** The post that a comment is under, where comments have a table of their own. */
  POST,
  FROM,
  NAME,
  TO,
  CC,
  DATE,
  TIME,
  SUBJECT,
  TITLE,
  ACCEPTED;

  private static final Map<Column, List<String>> NAMES = new EnumMap<>(Column.class);

  static {
    for (Column column : values()) {
      // A column called "post" holds the text.
      NAMES.put(column, new ArrayList<>(column == POST ? List.of() : List.of(column.label())));
    }
    for (String line : Phrases.lines(Column.class, "columns.txt")) {
      List<String> words = List.of(StringUtils.split(line, ":, "));
      valueOf(words.get(0)).names().addAll(words.subList(1, words.size()));
    }
  }

  @Override
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Its names, best first, in the form of {@link TableLayout#simplify}. */
  List<String> names() {
    return requireNonNull(NAMES.get(this));
  }
}
