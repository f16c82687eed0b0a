package org.threadqa.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.format.InputFile;

/** An input file that every executor can open. */
record SharedFile(
    Storage storage, URI uri, String name, int rootLength, long size, long modified, boolean named)
    implements InputFile, Serializable {
  @Override
  public InputStream open() throws IOException {
    Path local = onDisk();
    if (local != null) {
      // Hadoop would lose names that are not in the platform's charset.
      return Files.newInputStream(local);
    }
    var path = new org.apache.hadoop.fs.Path(uri);
    return storage.fileSystem(path).open(path);
  }

  @Override
  public @Nullable Path onDisk() {
    return Storage.isLocal(uri) ? Path.of(uri) : null;
  }
}
