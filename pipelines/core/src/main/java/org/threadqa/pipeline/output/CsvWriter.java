package org.threadqa.pipeline.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.threadqa.pipeline.output.Cells.text;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.uima.jcas.JCas;
import org.threadqa.pipeline.result.AnswerResult;
import org.threadqa.pipeline.result.MessageResult;
import org.threadqa.pipeline.result.QuestionResult;
import org.threadqa.pipeline.result.ThreadResult;

/** Writes a row for each question and answer, and one for each open question. */
final class CsvWriter implements ResultWriter {
  static final String FILE = "pairs.csv";

  private static final String HEADER =
      "thread,subject,status,asked_by,asked_on,question,form,answer_type,question_score,summary,"
          + "rank,answered_by,answered_on,answer,answer_score,reasons,question_message,answer_message,"
          + "passage,follow_up,thread_status\r\n";

  @Override
  public void start(JCas cas, Output output) {
    output.append(FILE, (Cells.BYTE_ORDER_MARK + HEADER).getBytes(UTF_8));
  }

  @Override
  public void write(JCas cas, ThreadResult thread, Output output) throws IOException {
    Map<String, MessageResult> messages = new HashMap<>();
    thread.messages().forEach(message -> messages.put(message.id(), message));
    StringBuilder rows = new StringBuilder();
    for (QuestionResult question : thread.questions()) {
      MessageResult asking = requireNonNull(messages.get(question.message()));
      List<Object> left =
          List.of(
              text(thread.id()),
              text(thread.subject()),
              question.isOpen() ? "open" : "answered",
              text(asking.from()),
              text(asking.date()),
              text(question.text()),
              text(question.form()),
              text(question.answerType()),
              question.score(),
              text(asking.summary()));
      List<Object> last = List.of(question.followUp(), text(thread.status()));
      if (question.isOpen()) {
        row(rows, left, List.of("", "", "", "", "", "", text(asking.id()), "", ""), last);
      }
      int rank = 0;
      for (AnswerResult answer : question.answers()) {
        MessageResult answering = requireNonNull(messages.get(answer.message()));
        row(
            rows,
            left,
            List.of(
                ++rank,
                text(answering.from()),
                text(answering.date()),
                text(answer.text()),
                answer.score(),
                text(String.join("; ", answer.reasons())),
                text(asking.id()),
                text(answering.id()),
                text(answer.passage())),
            last);
      }
    }
    output.append(FILE, rows.toString().getBytes(UTF_8));
  }

  @Override
  public void finish(OutputFolder folder) throws IOException {
    folder.publish(FILE);
  }

  private static void row(
      StringBuilder rows, List<Object> left, List<Object> answer, List<Object> right)
      throws IOException {
    CSVFormat.RFC4180.printRecord(
        rows, Stream.of(left, answer, right).flatMap(List::stream).toArray());
  }
}
