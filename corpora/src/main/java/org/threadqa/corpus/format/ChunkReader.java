package org.threadqa.corpus.format;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import org.jspecify.annotations.Nullable;

/** Reads text that comes piece by piece. */
final class ChunkReader extends Reader {
  /** Gives the next piece, or null at the end. */
  @FunctionalInterface
  interface Chunks {
    @Nullable String next() throws IOException;
  }

  private final Chunks chunks;
  private CharBuffer chunk = CharBuffer.allocate(0);

  ChunkReader(Chunks chunks) {
    this.chunks = chunks;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    while (!chunk.hasRemaining()) {
      String next = chunks.next();
      if (next == null) {
        return -1;
      }
      chunk = CharBuffer.wrap(next.toCharArray());
    }
    int count = Math.min(length, chunk.remaining());
    chunk.get(buffer, offset, count);
    return count;
  }

  @Override
  public void close() {}
}
