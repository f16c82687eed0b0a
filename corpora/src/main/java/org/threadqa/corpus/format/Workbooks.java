package org.threadqa.corpus.format;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.collections4.IteratorUtils;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.NumberToTextConverter;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.format.TableHeader.Row;

/** Reads each sheet of an Excel workbook as a table. */
final class Workbooks {
  /** How a workbook writes a control character, such as a carriage return. */
  private static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");

  private Workbooks() {}

  static void readXlsx(Source source, InputStream in, TableLayout layout) throws IOException {
    try (ReadableWorkbook book = new ReadableWorkbook(in, new ReadingOptions(true, true))) {
      for (Sheet sheet : book.getSheets().toList()) {
        try (var rows = sheet.openStream()) {
          readSheet(
              source,
              sheet.getName(),
              layout,
              rows.map(
                      row ->
                          new Row(
                              row.getRowNum(),
                              row.stream().map(cell -> text(cell, book.isDate1904())).toList()))
                  .iterator());
        }
      }
    }
  }

  static void readXls(Source source, POIFSFileSystem file, TableLayout layout) throws IOException {
    try (HSSFWorkbook book = new HSSFWorkbook(file)) {
      for (int i = 0; i < book.getNumberOfSheets(); i++) {
        HSSFSheet sheet = book.getSheetAt(i);
        readSheet(
            source,
            sheet.getSheetName(),
            layout,
            IntStream.rangeClosed(0, sheet.getLastRowNum())
                .mapToObj(sheet::getRow)
                .filter(Objects::nonNull)
                .map(
                    row ->
                        new Row(
                            row.getRowNum() + 1L,
                            IntStream.range(0, row.getLastCellNum())
                                .mapToObj(row::getCell)
                                .map(
                                    cell ->
                                        text(
                                            cell,
                                            book.getInternalWorkbook().isUsing1904DateWindowing()))
                                .toList()))
                .iterator());
      }
    }
  }

  /** A sheet is named as an archive's entry is, and a fault in it costs no other sheet. */
  static void readSheet(Source book, String name, TableLayout layout, Iterator<Row> rows) {
    String path = book.name() + "!/" + name;
    try {
      Source sheet = book.inner(path, InputStream.nullInputStream());
      List<Row> top = new ArrayList<>();
      while (top.size() < TableHeader.SEARCHED_ROWS && rows.hasNext()) {
        top.add(rows.next());
      }
      TableHeader header = TableHeader.find(top, layout);
      if (header.line() > 0) {
        // A sheet stores no empty cells at the end of a row.
        Iterator<Row> all =
            IteratorUtils.transformedIterator(
                IteratorUtils.chainedIterator(top.iterator(), rows),
                row -> row.withWidth(header.names().size()));
        header.read(sheet, layout, all);
      }
      sheet.finish();
    } catch (IOException | RuntimeException e) {
      book.rejectInner(path, e);
    }
  }

  private static String text(@Nullable Cell cell, boolean from1904) {
    if (cell == null) {
      return "";
    } else if (cell.getValue() instanceof BigDecimal number) {
      boolean date =
          cell.getDataFormatId() != null
              && DateUtil.isADateFormat(cell.getDataFormatId(), cell.getDataFormatString());
      return date
          ? date(number.doubleValue(), from1904)
          : number.stripTrailingZeros().toPlainString();
    }
    return ESCAPED
        .matcher(cell.getText())
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  private static String text(@Nullable HSSFCell cell, boolean from1904) {
    if (cell == null) {
      return "";
    }
    return switch (cell.getCellType() == CellType.FORMULA
        ? cell.getCachedFormulaResultType()
        : cell.getCellType()) {
      case STRING -> cell.getStringCellValue();
      case BOOLEAN -> String.valueOf(cell.getBooleanCellValue());
      case NUMERIC ->
          DateUtil.isCellDateFormatted(cell)
              ? date(cell.getNumericCellValue(), from1904)
              : NumberToTextConverter.toText(cell.getNumericCellValue());
      default -> "";
    };
  }

  /** A count of days as a date, a time of day, or both. */
  private static String date(double days, boolean from1904) {
    LocalDateTime time = DateUtil.getLocalDateTime(Math.max(days, 0), from1904, true);
    return (days < 1 ? time.toLocalTime() : days == Math.floor(days) ? time.toLocalDate() : time)
        .toString();
  }
}
