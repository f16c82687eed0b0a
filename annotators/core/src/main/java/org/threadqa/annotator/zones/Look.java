package org.threadqa.annotator.zones;

import java.util.Locale;
import java.util.regex.Pattern;
import org.threadqa.annotator.view.Correspondent;
import org.threadqa.quoting.Shape;

/** What a line looks like on its own. The first of these that fits counts. */
enum Look {
  DELIMITER,
  RULE,
  POSTSCRIPT,
  CLOSING,
  SENDER,
  LEGAL,
  PROSE,
  PHONE,
  MAILBOX,
  CODE,
  LINK,
  ADDRESS,
  ROLE,
  FIELD,
  NAME,
  WORD,
  CAPITALS,
  PHRASE,
  OTHER;

  private static final Pattern POSTCODE =
      Pattern.compile(
          "\\p{L},? +\\d{5}\\b|\\b\\d{4,5} \\p{Lu}\\p{Ll}|\\b[A-Z]{1,2}\\d\\w? \\d[A-Z]\\w\\b");

  final String label = name().toLowerCase(Locale.ROOT);

  static Look of(Line line, Correspondent sender) {
    Shape shape = line.shape();
    if (shape.isRule()) {
      return line.text.equals("--") && line.endsInSpace ? DELIMITER : RULE;
    } else if (Signatures.isPostscript(line)) {
      return POSTSCRIPT;
    } else if (Salutations.isClosing(line)) {
      return CLOSING;
    } else if (Salutations.isName(line, sender)) {
      return SENDER;
    } else if (shape.isProse()) {
      return Footers.legalWords(line) >= 2 ? LEGAL : PROSE;
    } else if (Signatures.hasPhone(line)) {
      return PHONE;
    } else if (shape.hasMailbox()) {
      return MAILBOX;
    } else if (line.looksLikeCode()) {
      return CODE;
    } else if (shape.hasUrl()) {
      return LINK;
    } else if (shape.digits() >= 3 && line.contains(POSTCODE)) {
      return ADDRESS;
    } else if (Signatures.hasContactWord(line) && shape.capitalised() * 2 >= shape.plain()) {
      return ROLE;
    } else if (line.head().indexOf(':') > 0) {
      return FIELD;
    } else if (Salutations.mayBeName(line)) {
      return shape.words().size() > 1 ? NAME : WORD;
    } else if (shape.capitalised() * 2 > shape.chunks()) {
      return CAPITALS;
    }
    return shape.functionWords() > 0 ? PHRASE : OTHER;
  }

  /** Whether a writer's text often ends with such a line. */
  boolean signsOff() {
    return this == DELIMITER || this == CLOSING || this == SENDER;
  }
}
