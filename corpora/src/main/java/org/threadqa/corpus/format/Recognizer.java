package org.threadqa.corpus.format;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.Charsets;

/** Tells a file's format from its first bytes and, where those say too little, from its name. */
final class Recognizer {
  static final List<String> MAIL_FIELDS =
      List.of(
          "from:",
          "to:",
          "date:",
          "subject:",
          "message-id:",
          "received:",
          "return-path:",
          "delivered-to:",
          "mime-version:",
          "content-type:");

  private static final String OLE_MAGIC = "\u00D0\u00CF\u0011\u00E0";
  private static final Pattern EMLX = Pattern.compile("\\d{1,12} *\r?\n");
  private static final Pattern STACK_EXCHANGE =
      Pattern.compile("(?i)<(?:posts|comments)>\\s*<row\\s");
  private static final Pattern JSON = Pattern.compile("\\s*+(?:\\[\\s*+)?\\{\\s*+\"");
  private static final Pattern MAILDIR =
      Pattern.compile("(?:^|[/\\\\])(?:cur|new)[/\\\\]\\d[^/\\\\]*$");
  private static final Pattern BOILERPLATE =
      Pattern.compile(
          "(?:^|[/\\\\])(?:readme|licen[cs]e|copying|changelog|robots|(?:md5|sha\\d*)sums?)(?:-[\\d.]+)?\\.txt$");

  /** Servers put so many of these first that the well-known fields may come later than the head. */
  private static final Pattern SERVER_FIELD =
      Pattern.compile("(?im)^(?:x-[\\w-]+|arc-[\\w-]+|dkim-signature|authentication-results):");

  private static final Pattern HEADER_LINE = Pattern.compile("[!-9;-~]++:.*+|[ \\t].*+");
  private static final String APPLE_DOUBLE_MAGIC = "\0\5\26\7";
  private static final Set<String> MAIL_EXTENSIONS = Set.of("eml", "emlx", "msg", "pst", "ost");

  private Recognizer() {}

  /**
   * The format of a file.
   *
   * @throws NotMailException if neither its content nor its name suggests mail
   */
  static InputFormat recognize(Source source, TableLayout layout) {
    String head = source.headText();
    String text = head.stripLeading();
    String name = Containers.withoutSuffix(source.name().toLowerCase(Locale.ROOT));
    if (name.endsWith(".txt")
        && SavedMails.opensSavedMail(Charsets.decode(source.head(), null).stripLeading())) {
      return InputFormat.TEXT;
    } else if (countMailFields(text) >= 2 || (source.outgrowsHead() && isAllHeader(text))) {
      return InputFormat.EML;
    } else if (head.startsWith(APPLE_DOUBLE_MAGIC)) {
      throw new NotMailException();
    } else if (head.startsWith("!BDN")) {
      return InputFormat.PST;
    } else if (head.startsWith(OLE_MAGIC)) {
      return InputFormat.MSG;
    } else if (MboxReader.opensMbox(text)) {
      return InputFormat.MBOX;
    } else if (EMLX.matcher(text).lookingAt()
        && opensHeader(text.substring(text.indexOf('\n') + 1))) {
      return InputFormat.EMLX;
    } else if (JSON.matcher(text).lookingAt()) {
      return InputFormat.JSONL;
    } else if (text.startsWith("<")) {
      if (STACK_EXCHANGE.matcher(text).find()) {
        return InputFormat.STACKEXCHANGE;
      } else if (text.contains("<vespaadd")) {
        return InputFormat.YAHOO;
      } else if (text.contains("RelQuestion")) {
        return InputFormat.SEMEVAL;
      }
    }
    return byName(name, text, () -> CsvTable.opensTable(source, layout));
  }

  private static InputFormat byName(String name, String text, BooleanSupplier opensTable) {
    String extension = name.substring(name.lastIndexOf('.') + 1);
    if (MAIL_EXTENSIONS.contains(extension) || MAILDIR.matcher(name).find()) {
      if (opensHeader(text)) {
        return InputFormat.EML;
      }
      throw new InputException(
          text.isEmpty() ? "It is empty." : "It does not begin as a mail file of its kind does.");
    }
    if (text.isEmpty()) {
      throw new NotMailException("It is empty.");
    }
    return switch (extension) {
      case "mbox", "mbx", "mmdf" -> InputFormat.MBOX;
      case "csv", "tsv" -> InputFormat.CSV;
      case "jsonl", "ndjson" -> InputFormat.JSONL;
      default -> ofText(name, text, opensTable);
    };
  }

  private static InputFormat ofText(String name, String text, BooleanSupplier opensTable) {
    if (text.indexOf('\0') >= 0) {
      throw new NotMailException();
    } else if (opensTable.getAsBoolean()) {
      return InputFormat.CSV;
    } else if (!name.endsWith(".txt") && !name.endsWith(".text")) {
      throw new NotMailException();
    } else if (MboxReader.hasSeparator(text)) {
      return InputFormat.MBOX;
    } else if (BOILERPLATE.matcher(name).find() && text.indexOf('?') < 0) {
      throw new NotMailException("It is named as a README or a licence is, and asks nothing.");
    }
    return InputFormat.TEXT;
  }

  private static boolean opensHeader(String text) {
    return countMailFields(text) > 0 || isAllHeader(text);
  }

  /** The last line may be cut short. */
  private static boolean isAllHeader(String text) {
    String lines = text.substring(0, text.contains("\n") ? text.lastIndexOf('\n') : text.length());
    return lines.lines().allMatch(line -> HEADER_LINE.matcher(line).matches())
        && (countMailFields(text) > 0 || SERVER_FIELD.matcher(lines).find());
  }

  /** How many well-known fields the header at the start of the text has, counted up to two. */
  static int countMailFields(String text) {
    int colon = text.indexOf(':');
    if (colon < 1
        || !text.substring(0, colon)
            .chars()
            .allMatch(c -> c == '-' || c == '_' || Character.isLetterOrDigit(c))) {
      return 0;
    }
    int count = 0;
    int line = 0;
    do {
      for (String field : MAIL_FIELDS) {
        count += text.regionMatches(true, line, field, 0, field.length()) ? 1 : 0;
      }
      line = text.indexOf('\n', line) + 1;
    } while (count < 2
        && line > 0
        && !text.startsWith("\n", line)
        && !text.startsWith("\r\n", line));
    return count;
  }
}
