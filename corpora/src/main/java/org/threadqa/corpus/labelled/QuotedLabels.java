package org.threadqa.corpus.labelled;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.List;
import org.threadqa.corpus.MailMessage;
import org.threadqa.corpus.MailThread;
import org.threadqa.text.Words;

/** Moves labels from a message of the input to the recovered messages that it quotes. */
final class QuotedLabels {
  private final List<MailMessage> messages;

  /** The words of each message. That of the input comes last, and has the others' too. */
  private final List<List<String>> words;

  private QuotedLabels(List<MailMessage> messages) {
    this.messages = messages;
    words = messages.stream().map(message -> Words.of(message.body().text())).toList();
  }

  /** A question goes to the first message that holds it, and an answer to the first after that. */
  static Labels moved(Labels labels, MailThread thread) {
    QuotedLabels quoted = new QuotedLabels(thread.messages());
    JsonNode tree = Labels.JSON.valueToTree(labels);
    for (JsonNode question : tree.path("questions")) {
      int asked = quoted.move(question, 0);
      question.path("answers").forEach(answer -> quoted.move(answer, asked + 1));
    }
    return Labels.JSON.convertValue(tree, Labels.class);
  }

  /** The place of the message that the label now names, or -1 if it stays. */
  private int move(JsonNode label, int earliest) {
    List<String> text = Words.of(label.path("text").asText());
    for (int i = earliest; i < messages.size(); i++) {
      if (Collections.indexOfSubList(words.get(i), text) >= 0) {
        ((ObjectNode) label).put("message", messages.get(i).id());
        return i;
      }
    }
    return -1;
  }
}
