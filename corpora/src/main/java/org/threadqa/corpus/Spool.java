package org.threadqa.corpus;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.format.TemporaryFile;

/**
 * Keeps messages in a buffer, and what outgrows it in a temporary file. So each is parsed once, and
 * any format, compressed or not, can be loaded in any order. A key is an offset.
 */
public final class Spool implements MessageStore {
  private static final int BUFFER_BYTES = 1 << 22;

  private byte[] buffer = {};
  private int buffered;
  private long written;

  // Not a FileChannel, which closes for everyone when one of its readers is interrupted.
  private @Nullable RandomAccessFile file;
  private @Nullable Path leftOver;

  /** Stores a message, and gives its key. */
  public synchronized long append(byte[] bytes) {
    if (bytes.length > BUFFER_BYTES - buffered) {
      write(buffer, buffered);
      buffered = 0;
    }
    long offset = written + buffered;
    if (bytes.length > BUFFER_BYTES) {
      write(bytes, bytes.length);
    } else {
      if (buffered + bytes.length > buffer.length) {
        buffer = Arrays.copyOf(buffer, Math.min(BUFFER_BYTES, 2 * (buffered + bytes.length)));
      }
      System.arraycopy(bytes, 0, buffer, buffered, bytes.length);
      buffered += bytes.length;
    }
    return offset;
  }

  @Override
  public synchronized byte[] read(long offset, int length) {
    byte[] bytes = new byte[length];
    if (offset >= written) {
      System.arraycopy(buffer, (int) (offset - written), bytes, 0, length);
      return bytes;
    }
    try {
      file().seek(offset);
      file().readFully(bytes);
      return bytes;
    } catch (IOException e) {
      throw TemporaryFile.failure(e);
    }
  }

  private void write(byte[] bytes, int length) {
    try {
      file().seek(written);
      file().write(bytes, 0, length);
      written += length;
    } catch (IOException e) {
      throw TemporaryFile.failure(e);
    }
  }

  private RandomAccessFile file() throws IOException {
    if (file == null) {
      Path path = Files.createTempFile("threadqa", ".spool");
      file = new RandomAccessFile(path.toFile(), "rw");
      // Where an open file can lose its name, not even a killed run leaves mail behind.
      leftOver = path.toFile().delete() ? null : path;
    }
    return file;
  }

  @Override
  public synchronized void close() {
    try {
      if (file != null) {
        file.close();
      }
      if (leftOver != null) {
        Files.deleteIfExists(leftOver);
      }
    } catch (IOException e) {
      throw TemporaryFile.failure(e);
    }
  }
}
