package org.threadqa.corpus.format;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.input.ProxyReader;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Limits;

/** Reads a file of any length, and refuses a record in it that is larger than a message may be. */
final class RecordReader extends ProxyReader {
  private final Limits limits;
  private final BufferedReader lines = new BufferedReader(this);
  private long inRecord;

  RecordReader(Reader text, Limits limits) {
    super(text);
    this.limits = limits;
  }

  @Override
  protected void afterRead(int chars) {
    inRecord += chars;
    limits.checkMessage(inRecord);
  }

  void endRecord() {
    inRecord = 0;
  }

  /** The next line as a record, or null at the end. */
  @Nullable String nextLine() throws IOException {
    endRecord();
    return lines.readLine();
  }
}
