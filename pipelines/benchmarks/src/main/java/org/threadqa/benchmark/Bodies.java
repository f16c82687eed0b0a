package org.threadqa.benchmark;

import com.fasterxml.jackson.databind.MappingIterator;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.threadqa.corpus.Archive;
import org.threadqa.corpus.MailMessage;
import org.threadqa.corpus.ReadCounts;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.pipeline.output.Json;

/** The decoded bodies that the baselines are given, as JSON Lines of strings. */
final class Bodies {
  private Bodies() {}

  /** Writes the body of each distinct message. A recovered one is no input, and is left out. */
  static ReadCounts write(Path mail, Path file) throws IOException {
    try (Archive archive = Archive.open(List.of(mail), ReadOptions.defaults().withRecovery(false));
        BufferedWriter out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < archive.threadCount(); i++) {
        for (MailMessage message : archive.load(i).messages()) {
          out.append(Json.MAPPER.writeValueAsString(message.body().text())).append('\n');
        }
      }
      return archive.counts();
    }
  }

  /** Every nth body. */
  static List<String> read(Path file, int nth) throws IOException {
    List<String> bodies = new ArrayList<>();
    try (MappingIterator<String> lines =
        Json.MAPPER.readerFor(String.class).readValues(file.toFile())) {
      for (int i = 0; lines.hasNext(); i++) {
        String body = lines.next();
        if (i % nth == 0) {
          bodies.add(body);
        }
      }
    }
    return bodies;
  }
}
