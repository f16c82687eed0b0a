package org.threadqa.corpus.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file to read, wherever it lies. */
public interface InputFile {
  /** What errors call it. */
  String name();

  /**
   * The length of the start of its name that lies above the input, such as "/home/ana/". Results
   * leave that out, since they are passed on.
   */
  default int rootLength() {
    return 0;
  }

  long size();

  /** Whether the user named the file, rather than a folder above it. */
  boolean named();

  InputStream open() throws IOException;

  /** The file on this machine, if there is one that can be opened again. */
  default @Nullable Path onDisk() {
    return null;
  }

  /** A file that need not exist. */
  static InputFile of(String name, byte[] content) {
    return new InputFile() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public long size() {
        return content.length;
      }

      @Override
      public boolean named() {
        return true;
      }

      @Override
      public InputStream open() {
        return new ByteArrayInputStream(content);
      }
    };
  }
}
