package org.threadqa.annotator.zones;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.TypeNames;
import org.threadqa.annotator.learning.TrainedBy;
import org.threadqa.annotator.model.Models;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.cas.ZoneKind;
import org.threadqa.type.Zone;

/**
 * Divides each message into zones, and ties each quote to the message that it quotes. Zones that
 * the reader took from the file format are kept.
 */
@Component("zones")
@TypeCapability(inputs = TypeNames.MESSAGE, outputs = TypeNames.ZONE)
public class ZoneAnnotator extends JCasAnnotator_ImplBase {
  /** A model folder to use in place of the shipped line classifier. */
  public static final String PARAM_MODEL = TrainedBy.MODEL;

  @ConfigurationParameter(name = PARAM_MODEL, mandatory = false)
  private @Nullable String folder;

  /** Whether the line classifier revises the signatures that the rules find. */
  public static final String PARAM_LEARNED = "learned";

  @ConfigurationParameter(name = PARAM_LEARNED, defaultValue = "true")
  private boolean learned;

  private @Nullable LineClassifier classifier;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    if (learned) {
      classifier =
          Models.load(LineClassifier.METHOD, folder, LineClassifier.class, LineClassifier::read);
    }
  }

  @Override
  public void process(JCas jcas) {
    List<MessageView> messages = ThreadView.of(jcas).messages();
    ThreadZoner zoner = new ThreadZoner(messages.size(), classifier);
    for (MessageView message : messages) {
      List<Line> lines = linesOf(message);
      zoner.zone(lines, Letter.of(message));
      addZones(jcas, lines, messages);
    }
  }

  static List<Line> linesOf(MessageView message) {
    String text = message.thread().jcas().getDocumentText();
    List<Line> lines = new ArrayList<>();
    int offset = message.annotation().getBegin();
    for (Zone zone : message.zones()) {
      lines.addAll(Bulk.lines(text, offset, zone.getBegin()));
      for (Line line : Bulk.lines(text, zone.getBegin(), zone.getEnd())) {
        line.kind = ZoneKind.of(zone);
        line.given = true;
        lines.add(line);
      }
      offset = zone.getEnd();
    }
    lines.addAll(Bulk.lines(text, offset, message.annotation().getEnd()));
    return lines;
  }

  private static void addZones(JCas jcas, List<Line> lines, List<MessageView> messages) {
    int first = 0;
    while (first < lines.size()) {
      Line line = lines.get(first);
      int quoted = quotedMessage(line);
      int end = first + 1;
      for (;
          end < lines.size()
              && lines.get(end).kind == line.kind
              && lines.get(end).given == line.given;
          end++) {
        int next = quotedMessage(lines.get(end));
        if (next >= 0 && quoted >= 0 && next != quoted) {
          break;
        }
        quoted = Math.max(quoted, next);
      }
      if (!line.given) {
        List<Line> zoned = withoutLostBlanks(lines.subList(first, end));
        Zone zone = new Zone(jcas, zoned.get(0).begin, zoned.get(zoned.size() - 1).end);
        zone.setKind(Objects.requireNonNull(line.kind).label());
        if (quoted >= 0) {
          zone.setQuotedMessageId(messages.get(quoted).annotation().getMessageId());
        }
        zone.addToIndexes();
      }
      first = end;
    }
  }

  /** An archive writes "?" for a line of one no-break space, which must end no sentence. */
  private static List<Line> withoutLostBlanks(List<Line> zone) {
    int first = 0;
    int last = zone.size() - 1;
    while (first < last && zone.get(first).text.equals("?")) {
      first++;
    }
    while (first < last
        && zone.get(last).text.equals("?")
        && (zone.get(last).blanksBefore > 0
            || !Character.isLetterOrDigit(zone.get(last - 1).last()))) {
      last--;
    }
    return zone.get(0).kind == ZoneKind.BODY ? zone.subList(first, last + 1) : zone;
  }

  /** The place of the message whose own words this line quotes, or -1. */
  private static int quotedMessage(Line line) {
    Repeat.Source source = line.repeat.source();
    boolean borrowed = line.kind == ZoneKind.QUOTE || line.kind == ZoneKind.FORWARD;
    boolean written = source != null && (source.kind().isContent() || source.kind().canAsk());
    return source != null && borrowed && written && line.repeat.isMostly() ? source.message() : -1;
  }
}
