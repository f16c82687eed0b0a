package org.threadqa.cas.checks;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.AnswerType;
import org.threadqa.cas.Labelled;
import org.threadqa.cas.MessageKind;
import org.threadqa.cas.QuestionForm;
import org.threadqa.cas.ThreadStatus;
import org.threadqa.cas.ZoneKind;
import org.threadqa.type.Answer;
import org.threadqa.type.AnswerLink;
import org.threadqa.type.Message;
import org.threadqa.type.MessageThread;
import org.threadqa.type.Question;
import org.threadqa.type.Zone;

/** Labels are among the known ones, and a link leads from a Question to an Answer. */
public final class LabelsCheck extends AnnotationCheck {
  @Override
  Optional<String> fault(Annotation annotation, JCas cas) {
    if (annotation instanceof Zone zone) {
      return unknown("kind", requireNonNullElse(zone.getKind(), ""), ZoneKind.values());
    }
    if (annotation instanceof MessageThread thread) {
      return unknown("status", thread.getStatus(), ThreadStatus.values());
    }
    if (annotation instanceof Message message) {
      return unknown("kind", message.getKind(), MessageKind.values());
    }
    if (annotation instanceof Question question) {
      return unknown("form", question.getForm(), QuestionForm.values())
          .or(() -> unknown("answer type", question.getAnswerType(), AnswerType.values()));
    }
    if (annotation instanceof AnswerLink link
        && !(link.getGovernor() instanceof Question && link.getDependent() instanceof Answer)) {
      return Optional.of("does not lead from a Question to an Answer");
    }
    return Optional.empty();
  }

  private static Optional<String> unknown(String what, @Nullable String label, Labelled[] values) {
    List<String> labels = Stream.of(values).map(Labelled::label).toList();
    return label == null || labels.stream().anyMatch(label::equalsIgnoreCase)
        ? Optional.empty()
        : Optional.of(
            "has the %s \"%s\", which is none of %s"
                .formatted(what, label, String.join(", ", labels)));
  }
}
