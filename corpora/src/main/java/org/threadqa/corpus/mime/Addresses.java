package org.threadqa.corpus.mime;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.corpus.message.Address;

/**
 * Reads address fields as archives and exports write them. Those are often not RFC 5322, so a
 * strict parser loses names: "ana at example.org (Ana)", "Reyes, Ana &lt;ana@example.org&gt;",
 * lists parted by semicolons, and names without an address.
 */
public final class Addresses {
  /** Pipermail's spellings of "@". Some are "sending from" and "mailing off", garbled. */
  private static final Pattern SPELLED_AT =
      Pattern.compile(
          "(\\S{1,200}) (?:at|@end\\|ng \\|rom|@ending from|m@i[il]i[@n]g o(?:ii|ff)) (\\S{1,200})");

  private static final Pattern ESCAPED = Pattern.compile("\\\\([\"()\\\\])");

  private Addresses() {}

  /** A field that names one person. */
  public static Address one(String field) {
    String text = field.strip();
    int open = text.lastIndexOf('<');
    int close = text.indexOf('>', open + 1);
    int comment = text.indexOf('(');
    if (comment > 0 && text.endsWith(")") && close < text.length() - 1) {
      String before = text.substring(0, comment).strip();
      String address = address(before);
      if (before.indexOf('<') < 0 && !address.isEmpty()) {
        // Where pipermail knows no name, it repeats the address.
        String name = text.substring(comment + 1, text.length() - 1);
        return new Address(address, name.equalsIgnoreCase(before) ? "" : name(name));
      }
    }
    if (open >= 0 && close > open) {
      return new Address(address(text.substring(open + 1, close)), name(text.substring(0, open)));
    }
    String address = address(text);
    return new Address(address, address.isEmpty() ? name(text) : "");
  }

  /** A field that lists people. */
  public static List<Address> list(String field) {
    List<Address> people = new ArrayList<>();
    boolean semicolons = field.indexOf(';') >= 0 && field.indexOf(':') < 0;
    boolean hasAddress = false;
    char closer = 0;
    int begin = 0;
    for (int i = 0; i <= field.length(); i++) {
      char c = i < field.length() ? field.charAt(i) : ';';
      hasAddress |= c == '<' || (c == '@' && closer == 0);
      if (closer != 0 && i < field.length()) {
        i += c == '\\' && i + 1 < field.length() ? 1 : 0;
        closer = c == closer ? 0 : closer;
      } else if (c == '"' || c == '<' || c == '(') {
        closer = c == '"' ? '"' : c == '<' ? '>' : ')';
      } else if (c == ':') {
        // The name of a group.
        begin = i + 1;
      } else if (c == ';' || (c == ',' && (hasAddress || (!semicolons && lacksAddress(field))))) {
        Address person = one(field.substring(begin, i));
        if (!person.equals(Address.UNKNOWN)) {
          people.add(person);
        }
        begin = i + 1;
        hasAddress = false;
      }
    }
    return people;
  }

  private static boolean lacksAddress(String field) {
    return field.lastIndexOf('@', 1000) < 0 && field.lastIndexOf('<', 1000) < 0;
  }

  /** The text as a mail address, or empty if it is none. */
  private static String address(String text) {
    String bare = unquoted(text.strip());
    if (bare.indexOf(' ') < 0) {
      return bare.indexOf('@') < 0 ? "" : bare;
    }
    Matcher spelled = SPELLED_AT.matcher(bare);
    if (spelled.matches()) {
      return spelled.group(1) + "@" + spelled.group(2);
    }
    return bare.startsWith("\"") && bare.indexOf('@') > 0 ? bare : "";
  }

  private static String name(String text) {
    String name = unquoted(text.strip());
    if (name.indexOf('\\') >= 0) {
      name = ESCAPED.matcher(name).replaceAll("$1");
    }
    return unquoted(EncodedWords.decode(name));
  }

  private static String unquoted(String text) {
    boolean quoted =
        text.length() > 1
            && (text.charAt(0) == '"' || text.charAt(0) == '\'')
            && text.charAt(text.length() - 1) == text.charAt(0);
    return quoted ? text.substring(1, text.length() - 1) : text;
  }
}
