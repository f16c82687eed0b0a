package org.threadqa.pipeline.output;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.threadqa.pipeline.result.MessageResult;
import org.threadqa.pipeline.result.QuestionResult;
import org.threadqa.pipeline.result.ThreadResult;

/** Writes one line of JSON for each thread. */
final class JsonLinesWriter implements ResultWriter {
  private record Line(
      String id,
      String subject,
      @Nullable String status,
      @Nullable String xmi,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> xmiParts,
      List<MessageResult> messages,
      List<QuestionResult> questions) {}

  @Override
  public void write(JCas cas, ThreadResult result, Output output) throws IOException {
    List<String> xmi =
        output.fileNames().stream()
            .filter(name -> name.startsWith(XmiWriter.FOLDER + "/"))
            .toList();
    output.appendJson(
        OutputFolder.THREADS,
        new Line(
            result.id(),
            result.subject(),
            result.status(),
            xmi.isEmpty() ? null : xmi.get(0),
            xmi.size() > 1 ? xmi : List.of(),
            result.messages(),
            result.questions()));
  }

  @Override
  public void start(JCas cas, Output output) {
    output.append(OutputFolder.THREADS, new byte[0]);
  }

  @Override
  public void finish(OutputFolder folder) throws IOException {
    folder.publish(OutputFolder.THREADS);
  }
}
