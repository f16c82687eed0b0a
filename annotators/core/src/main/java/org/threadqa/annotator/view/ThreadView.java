package org.threadqa.annotator.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.threadqa.type.AnswerLink;
import org.threadqa.type.Message;
import org.threadqa.type.Question;

/**
 * The messages of a CAS, each with its zones, sentences and questions. A view reads each layer when
 * first asked, and does not see later changes to it.
 */
public final class ThreadView {
  private final JCas jcas;
  private final List<MessageView> messages = new ArrayList<>();
  private final Map<Class<?>, List<? extends Annotation>> layers = new HashMap<>();
  private @Nullable Map<Annotation, List<AnswerLink>> links;

  private @Nullable Map<String, List<MessageView>> messagesByStem;

  private ThreadView(JCas jcas) {
    this.jcas = jcas;
    Map<String, MessageView> earlier = new HashMap<>();
    for (Message message : jcas.getAnnotationIndex(Message.class)) {
      MessageView view =
          new MessageView(this, message, messages.size(), earlier.get(message.getParentId()));
      messages.add(view);
      if (view.parent() != null) {
        view.parent().addReply(view);
      }
      if (message.getMessageId() != null) {
        earlier.put(message.getMessageId(), view);
      }
    }
  }

  public static ThreadView of(JCas jcas) {
    return new ThreadView(jcas);
  }

  public JCas jcas() {
    return jcas;
  }

  public List<MessageView> messages() {
    return messages;
  }

  /** The sentences that can be questions, in order. */
  public List<SentenceView> prose() {
    List<SentenceView> prose = new ArrayList<>();
    messages.forEach(message -> prose.addAll(message.prose()));
    return prose;
  }

  /** The messages whose prose has a word with this stem, in order. */
  public List<MessageView> messagesWith(String stem) {
    if (messagesByStem == null) {
      messagesByStem = new HashMap<>();
      for (MessageView message : messages) {
        for (String own :
            message.prose().stream()
                .flatMap(sentence -> sentence.stems().stream())
                .distinct()
                .toList()) {
          messagesByStem.computeIfAbsent(own, unused -> new ArrayList<>()).add(message);
        }
      }
    }
    return messagesByStem.getOrDefault(stem, List.of());
  }

  /** The links that start at a question, best first. */
  public List<AnswerLink> linksOf(Question question) {
    if (links == null) {
      links =
          layer(AnswerLink.class).stream()
              .filter(link -> link.getGovernor() != null && link.getDependent() != null)
              .sorted(Comparator.comparingInt(AnswerLink::getRank))
              .collect(Collectors.groupingBy(AnswerLink::getGovernor));
    }
    return links.getOrDefault(question, List.of());
  }

  /** The sentences that hold a question, in order. */
  public List<SentenceView> asking() {
    return messages.stream().flatMap(message -> message.asking().stream()).toList();
  }

  /** The annotations of a type that start within a span, in order. */
  public <T extends Annotation> List<T> within(Class<T> type, Annotation span) {
    List<T> layer = layer(type);
    return layer.subList(firstFrom(layer, span.getBegin()), firstFrom(layer, span.getEnd()));
  }

  @SuppressWarnings("unchecked") // Each layer is stored under its own class.
  private <T extends Annotation> List<T> layer(Class<T> type) {
    return (List<T>) layers.computeIfAbsent(type, unused -> read(type));
  }

  private <T extends Annotation> List<T> read(Class<T> type) {
    List<T> layer = new ArrayList<>();
    jcas.getAnnotationIndex(type).forEach(layer::add);
    return layer;
  }

  private static int firstFrom(List<? extends Annotation> layer, int offset) {
    int low = 0;
    int high = layer.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (layer.get(middle).getBegin() < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
