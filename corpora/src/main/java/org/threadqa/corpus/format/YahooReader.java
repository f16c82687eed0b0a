package org.threadqa.corpus.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Dates;
import org.threadqa.corpus.message.HtmlText;
import org.threadqa.corpus.message.Mail;

/**
 * Reads the XML of Yahoo! Answers (Webscope L5 and L6). It dates only the question, and names only
 * the asker and the author of the best answer.
 */
final class YahooReader {
  private final Source source;
  private final Map<String, String> fields = new HashMap<>();
  private final List<String> answers = new ArrayList<>();
  private int line;

  private YahooReader(Source source) {
    this.source = source;
  }

  static void read(Source source) throws IOException {
    XmlCursor.forEachTag(source, new YahooReader(source)::readTag);
  }

  private void readTag(String tag, XmlCursor xml) throws XMLStreamException {
    switch (tag) {
      case "vespaadd" -> {
        fields.clear();
        answers.clear();
        line = xml.line();
      }
      case "uri", "subject", "content", "bestanswer", "id", "best_id", "date" ->
          fields.put(tag, xml.text().strip());
      case "answer_item" -> answers.add(xml.text().strip());
      case "/vespaadd" -> emitThread();
      default -> {}
    }
  }

  private void emitThread() {
    if (field("uri").isEmpty()) {
      source.reject(line, new InputException("The question has no <uri>."));
      return;
    }
    String question = "<" + field("uri") + "@answers.yahoo.com>";
    source.emit(
        line,
        new Mail.Builder()
            .id(question)
            .conversation(question)
            .sender(new Address(field("id"), ""))
            .date(Dates.parse(field("date")))
            .title(HtmlText.ofPost(field("subject")).text())
            .text(HtmlText.ofPost(field("content")))
            .build());
    if (!field("bestanswer").isEmpty() && !answers.contains(field("bestanswer"))) {
      answers.add(0, field("bestanswer"));
    }
    int best = answers.indexOf(field("bestanswer"));
    for (int i = 0; i < answers.size(); i++) {
      String id = question.replace("@", "-" + (i + 1) + "@");
      Mail.Builder answer = new Mail.Builder().id(id).reference(question).conversation(question);
      if (i == best) {
        answer.acceptedId(id).sender(new Address(field("best_id"), ""));
      }
      String html = answers.get(i);
      source.emit(line, html.length(), () -> List.of(answer.text(HtmlText.ofPost(html)).build()));
    }
  }

  private String field(String name) {
    return fields.getOrDefault(name, "");
  }
}
