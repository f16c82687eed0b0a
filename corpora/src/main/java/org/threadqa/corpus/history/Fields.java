package org.threadqa.corpus.history;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.quoting.HeaderField;
import org.threadqa.quoting.Introduction;

/** The values in the lines that introduce a quoted message. */
final class Fields {
  /** Lotus Notes sets several fields on one line, or in a column at the right of the sender. */
  private static final Pattern FURTHER_FIELD = Pattern.compile("\\s+(?=(?:To|cc|Subject):)");

  private static final Pattern RIGHT_COLUMN = Pattern.compile("\\s{3}To$|\\S\\s{3,}To:");
  private static final Pattern GAP = Pattern.compile("\\s{3,}");
  private static final Pattern NAMED_RULE = Pattern.compile("(?i)message from (.*?)[-=\\s]*$");

  /** Lotus Notes puts a picture or the company before the sender. */
  private static final Pattern CLUTTER = Pattern.compile("<<[^<>]*>>|^.*\\sFrom:");

  private static final Pattern YEAR = Pattern.compile("(?:19|20)\\d\\d");

  /** A line that starts this far right of the first is in the right column. */
  private static final int COLUMN_WIDTH = 10;

  private final Map<HeaderField, StringBuilder> values = new EnumMap<>(HeaderField.class);
  private final StringBuilder lead = new StringBuilder();
  private StringBuilder current = lead;

  private Fields() {}

  static Fields of(List<MarkedLine> introduction) {
    Fields fields = new Fields();
    List<MarkedLine> lines = fields.withoutRules(introduction);
    if (isForeign(lines)) {
      fields.readForeign(lines);
    } else if (lines.size() > 2
        && HeaderField.of(lines.get(0).text) == null
        && lines.stream()
            .limit(4)
            .anyMatch(line -> line.text.equals("To") || line.contains(RIGHT_COLUMN))) {
      fields.readColumns(lines);
    } else {
      for (MarkedLine line : lines) {
        boolean several = line.text.contains("cc:") || line.text.indexOf("To:") > 1;
        (several ? FURTHER_FIELD.splitAsStream(line.text) : Stream.of(line.text))
            .forEach(fields::read);
      }
    }
    return fields;
  }

  /** What stands before the first field: an attribution, or the sender and the time. */
  String lead() {
    return CLUTTER.matcher(lead).replaceAll("").strip();
  }

  boolean has(HeaderField field) {
    return values.containsKey(field);
  }

  String get(HeaderField field) {
    return Objects.toString(values.get(field), "").strip();
  }

  private List<MarkedLine> withoutRules(List<MarkedLine> introduction) {
    List<MarkedLine> lines = new ArrayList<>();
    boolean openRule = false;
    for (MarkedLine line : introduction) {
      boolean rule = Introduction.isRule(line);
      Matcher named = NAMED_RULE.matcher(rule ? line.text : "");
      if (named.find()) {
        lead.append(named.group(1));
      }
      boolean wrapped = openRule && line.text.endsWith("---");
      boolean blank = "-_=*".indexOf(line.first()) >= 0 && line.shape().isRule();
      if (!rule
          && !wrapped
          && !blank
          && !HeaderField.isSentBy(line.text)
          && !line.text.startsWith("Please respond to")) {
        lines.add(line);
      }
      openRule = rule && line.last() != '-';
    }
    return lines;
  }

  private void read(String text) {
    HeaderField field = text.isEmpty() ? null : HeaderField.of(text);
    if (field == null) {
      append(current, text);
      return;
    }
    current = new StringBuilder(valueIn(text));
    values.putIfAbsent(field, current);
  }

  private void readColumns(List<MarkedLine> lines) {
    for (MarkedLine line : lines) {
      String[] columns = GAP.split(line.text, 2);
      // A line of the right column that was wrapped starts at the margin.
      boolean left =
          Math.abs(line.indent - lines.get(0).indent) < COLUMN_WIDTH
              && line.indent > 1
              && HeaderField.of(line.text) == null;
      if (left) {
        append(lead, columns[0]);
      }
      String right = !left ? line.text : columns.length > 1 ? columns[1] : "";
      if (!right.isEmpty() && (!values.isEmpty() || HeaderField.of(right) != null)) {
        FURTHER_FIELD.splitAsStream(right).forEach(this::read);
      }
    }
  }

  private static boolean isForeign(List<MarkedLine> lines) {
    return lines.size() >= 4
        && lines.stream().allMatch(line -> HeaderField.colonIn(line.text) > 0)
        && HeaderField.of(lines.get(0).text) == null
        && lines.stream().noneMatch(line -> HeaderField.of(line.text) == HeaderField.FROM);
  }

  /** In any language, the sender comes first and the subject last. */
  private void readForeign(List<MarkedLine> lines) {
    values.put(HeaderField.FROM, new StringBuilder(valueIn(lines.get(0).text)));
    values.put(HeaderField.SUBJECT, new StringBuilder(valueIn(lines.get(lines.size() - 1).text)));
    lines.stream()
        .skip(1)
        .filter(line -> line.contains(YEAR))
        .findFirst()
        .ifPresent(line -> values.put(HeaderField.DATE, new StringBuilder(valueIn(line.text))));
  }

  /** Gmail writes a bold name as "*From:*". */
  private static String valueIn(String field) {
    return StringUtils.stripStart(field.substring(HeaderField.colonIn(field) + 1), "*? \t");
  }

  /** An address that was wrapped goes on without a space. */
  private static void append(StringBuilder value, String line) {
    int open = value.lastIndexOf("<");
    boolean inAddress =
        open >= 0
            && value.indexOf(">", open) < 0
            && value.indexOf(" ", open) < 0
            && !line.startsWith("at ");
    value.append(inAddress ? "" : " ").append(line);
  }
}
