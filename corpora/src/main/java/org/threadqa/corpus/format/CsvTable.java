package org.threadqa.corpus.format;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.format.TableHeader.Row;
import org.threadqa.corpus.message.Charsets;

/** Reads a table with one message in each row, whatever its separator and wherever its header. */
final class CsvTable {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final int MOST_TITLE_LINES = 5;

  private record Dialect(char separator, TableHeader header) {}

  private CsvTable() {}

  static void read(Source source, TableLayout layout) throws IOException {
    Dialect dialect = dialect(source, layout);
    Reader text =
        new StrayQuotes(source.records(), dialect.separator, dialect.header.names().size())
            .reader();
    try {
      dialect.header.read(source, layout, parse(source, text, dialect.separator, false).iterator());
    } catch (CsvParseException e) {
      throw new InputException(
          "The CSV cannot be read to its end: "
              + e.getMessage()
              + ": "
              + ExceptionUtils.getRootCause(e).getMessage(),
          e);
    }
  }

  /** Whether a file, whatever its name, begins with the header of a table of messages. */
  static boolean opensTable(Source source, TableLayout layout) {
    TableHeader header = dialect(source, layout).header;
    return TableLayout.hasText(header.places())
        && header.line() <= MOST_TITLE_LINES
        && header.places().size() >= (header.line() == 1 ? 2 : 3);
  }

  private static Dialect dialect(Source source, TableLayout layout) {
    String top = Charsets.decode(source.head(), null);
    return SEPARATORS.stream()
        .map(
            separator ->
                new Dialect(separator, TableHeader.find(firstRows(source, top, separator), layout)))
        .reduce((best, next) -> next.header.isBetterThan(best.header) ? next : best)
        .orElseThrow();
  }

  /** The rows up to the first that this separator cannot explain. */
  private static List<Row> firstRows(Source source, String top, char separator) {
    List<Row> rows = new ArrayList<>();
    try {
      parse(source, new StringReader(top), separator, true)
          .limit(TableHeader.SEARCHED_ROWS)
          .forEach(rows::add);
      return rows;
    } catch (CsvParseException wrongSeparator) {
      return rows;
    }
  }

  private static Stream<Row> parse(Source source, Reader text, char separator, boolean cut) {
    int limit = source.limits().messageBytes();
    return CsvReader.builder()
        .fieldSeparator(separator)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .allowUnclosedQuote(cut)
        .trimWhitespacesAroundQuotes(true)
        .maxBufferSize(limit)
        .build(
            CsvRecordHandler.of(handler -> handler.maxRecordSize(limit).maxFieldSize(limit)), text)
        .stream()
        .map(row -> new Row(row.getStartingLineNumber(), row.getFields()));
  }
}
