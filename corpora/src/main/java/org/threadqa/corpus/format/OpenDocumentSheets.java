package org.threadqa.corpus.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.math.NumberUtils;
import org.threadqa.corpus.format.TableHeader.Row;

/** Reads each sheet in the content.xml of LibreOffice's .ods as a table. */
final class OpenDocumentSheets {
  /** A row ends in an empty cell that is repeated to the edge of the sheet. */
  private static final int MOST_COLUMNS = 1024;

  private static final Pattern DURATION = Pattern.compile("PT(\\d+)H(\\d+)M(\\d+).*");

  private final Source source;
  private final TableLayout layout;
  private final List<Row> rows = new ArrayList<>();
  private final List<String> cells = new ArrayList<>();
  private final StringBuilder cell = new StringBuilder();
  private String sheet = "";
  private long line;
  private int rowRepeats;
  private int cellRepeats;
  private String value = "";

  private OpenDocumentSheets(Source source, TableLayout layout) {
    this.source = source;
    this.layout = layout;
  }

  static void read(Source source, TableLayout layout) throws IOException {
    XmlCursor.forEachTag(source, new OpenDocumentSheets(source, layout)::readTag);
  }

  private void readTag(String tag, XmlCursor xml) throws XMLStreamException {
    switch (tag) {
      case "table" -> {
        sheet = xml.attribute("name");
        rows.clear();
        line = 1;
      }
      case "table-row" -> {
        cells.clear();
        rowRepeats = count(xml, "number-rows-repeated");
      }
      case "table-cell", "covered-table-cell" -> {
        cell.setLength(0);
        cellRepeats = count(xml, "number-columns-repeated");
        value =
            xml.attribute("date-value")
                + xml.attribute("value")
                + DURATION.matcher(xml.attribute("time-value")).replaceFirst("$1:$2:$3");
      }
      case "annotation" -> xml.text();
      case "p" ->
          cell.append(cell.isEmpty() ? "" : "\n").append(xml.text(OpenDocumentSheets::inline));
      case "/table-cell", "/covered-table-cell" ->
          cells.addAll(
              Collections.nCopies(
                  Math.min(cellRepeats, MOST_COLUMNS - cells.size()),
                  value.isEmpty() ? cell.toString() : value));
      case "/table-row" -> endRow();
      case "/table" -> Workbooks.readSheet(source, sheet, layout, rows.iterator());
      default -> {}
    }
  }

  private void endRow() {
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    if (!cells.isEmpty()) {
      rows.add(new Row(line, List.copyOf(cells)));
    }
    line += rowRepeats;
  }

  private static String inline(String tag, XmlCursor xml) {
    return switch (tag) {
      case "s" -> " ".repeat(Math.min(count(xml, "c"), MOST_COLUMNS));
      case "tab" -> "\t";
      case "line-break" -> "\n";
      default -> "";
    };
  }

  private static int count(XmlCursor xml, String attribute) {
    return Math.max(1, NumberUtils.toInt(xml.attribute(attribute)));
  }
}
