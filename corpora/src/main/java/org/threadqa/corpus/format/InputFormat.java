package org.threadqa.corpus.format;

import java.util.Locale;
import org.threadqa.cas.Labelled;

/** The formats of files that hold messages. A Maildir is a folder of {@link #EML} files. */
public enum InputFormat implements Labelled {
  MBOX,
  EML,
  EMLX,
  MSG,
  PST,
  STACKEXCHANGE,
  YAHOO,
  SEMEVAL,
  JSONL,
  CSV,
  /** One message, or several that Outlook has saved together. */
  TEXT,

  /** Never recognised, since the pages in a folder of mail are its index or its attachments. */
  HTML;

  public static InputFormat of(String label) {
    return Labelled.parse(values(), "format", label);
  }

  @Override
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
