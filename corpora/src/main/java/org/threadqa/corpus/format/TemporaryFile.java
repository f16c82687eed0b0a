package org.threadqa.corpus.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Temporary files that have no name, so that not even a killed process leaves mail behind. */
public final class TemporaryFile {
  private TemporaryFile() {}

  /** An empty file, which goes when the channel is closed. */
  public static FileChannel open() throws IOException {
    return FileChannel.open(
        Files.createTempFile("threadqa", null),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }

  /**
   * A file with the bytes of a stream, positioned at its start. A fault in reading them is the
   * stream's.
   */
  static FileChannel copyOf(InputStream in) throws IOException {
    FileChannel file;
    try {
      file = open();
    } catch (IOException e) {
      throw failure(e);
    }
    try {
      in.transferTo(
          new ProxyOutputStream(Channels.newOutputStream(file)) {
            @Override
            protected void handleIOException(IOException e) {
              throw failure(e);
            }
          });
      return file.position(0);
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** A failure that names the folder. It has no cause, since a user is shown the innermost one. */
  public static Failure failure(IOException cause) {
    Failure failure =
        new Failure(
            "Cannot write to the temporary folder %s (%s). Make room there, or set java.io.tmpdir to another."
                .formatted(System.getProperty("java.io.tmpdir"), ExceptionUtils.getMessage(cause)));
    failure.addSuppressed(cause);
    return failure;
  }

  /** A fault of this machine, which ends the run rather than being laid to an input. */
  public static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private Failure(String message) {
      super(message);
    }
  }
}
