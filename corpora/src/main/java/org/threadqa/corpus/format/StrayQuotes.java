package org.threadqa.corpus.format;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Reader;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Mends a table that was written without quoting. There, a cell that happens to start with a
 * quotation mark would swallow the rows after it.
 */
final class StrayQuotes {
  /** How a line ends if its quotation marks are read as CSV's. */
  private enum Quoting {
    NONE,
    CLOSED,
    OPEN,
    BROKEN
  }

  private final RecordReader lines;
  private final char separator;
  private final int width;
  private @Nullable String ahead;
  private boolean inCell;
  private boolean quotesCells;

  StrayQuotes(RecordReader lines, char separator, int width) throws IOException {
    this.lines = lines;
    this.separator = separator;
    this.width = width;
    ahead = lines.nextLine();
  }

  Reader reader() {
    return new ChunkReader(this::next);
  }

  private @Nullable String next() throws IOException {
    String line = ahead;
    if (line == null) {
      return null;
    }
    ahead = lines.nextLine();
    Quoting quoting = quoting(line);
    if (!inCell && (quoting == Quoting.BROKEN || quoting == Quoting.OPEN)) {
      String[] cells = StringUtils.splitPreserveAllTokens(line, separator);
      if (cells.length == width
          && (quoting == Quoting.BROKEN || (!quotesCells && isRowLike(ahead, cells[0])))) {
        return Stream.of(cells)
            .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
            .collect(joining(String.valueOf(separator), "", "\n"));
      }
    }
    // A file without quoting may hold a cell that is all one quotation, but not a separator in it.
    quotesCells |=
        quoting == Quoting.CLOSED && (inCell || StringUtils.countMatches(line, separator) >= width);
    inCell = quoting == Quoting.OPEN;
    return line + "\n";
  }

  /**
   * Tabs are rare in text. A file that ends inside a cell, and is not parted by them, may be cut
   * short.
   */
  private boolean isRowLike(@Nullable String line, String firstAbove) {
    if (line == null) {
      return separator == '\t';
    }
    String first = StringUtils.substringBefore(line, separator);
    return StringUtils.countMatches(line, separator) == width - 1
        && !first.isBlank()
        && ((separator == '\t' && width > 2)
            || (StringUtils.isNumeric(first) && StringUtils.isNumeric(firstAbove))
            || (first.contains("@") && firstAbove.contains("@") && !first.contains(" ")));
  }

  private Quoting quoting(String line) {
    if (line.indexOf('"') < 0) {
      return inCell ? Quoting.OPEN : Quoting.NONE;
    }
    Quoting state = inCell ? Quoting.OPEN : Quoting.NONE;
    boolean cellStarts = !inCell;
    boolean justClosed = false;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (state == Quoting.OPEN) {
        justClosed = c == '"';
        state = justClosed ? Quoting.CLOSED : state;
      } else if (c == separator) {
        cellStarts = true;
        justClosed = false;
      } else if (c == '"' && (cellStarts || (justClosed && line.charAt(i - 1) == '"'))) {
        state = Quoting.OPEN;
        cellStarts = false;
      } else if (c > ' ') {
        if (justClosed) {
          return Quoting.BROKEN;
        }
        cellStarts = false;
      }
    }
    return state;
  }
}
