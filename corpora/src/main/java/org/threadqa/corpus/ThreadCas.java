package org.threadqa.corpus;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.StringArray;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.type.Message;
import org.threadqa.type.MessageThread;
import org.threadqa.type.Zone;

/** Lays a thread out as a document: each message under a header line, with a blank line between. */
public final class ThreadCas {
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'").withZone(ZoneOffset.UTC);

  private ThreadCas() {}

  /** Fills an empty CAS. */
  public static void fill(JCas cas, MailThread thread) {
    // DocumentMetaData.create throws and catches an exception for each document.
    DocumentMetaData metadata = new DocumentMetaData(cas);
    metadata.addToIndexes();
    metadata.setDocumentId(thread.documentId());
    metadata.setDocumentTitle(thread.subject());
    cas.setDocumentLanguage("en");

    int length = thread.messages().stream().mapToInt(m -> m.body().text().length() + 128).sum();
    StringBuilder text = new StringBuilder(length);
    for (MailMessage message : thread.messages()) {
      if (!text.isEmpty()) {
        text.append("\n\n");
      }
      int begin = text.length();
      appendHeader(text, message);
      addZone(cas, ZoneKind.HEADER, begin, text.length());
      if (!message.body().isEmpty()) {
        int offset = text.append('\n').length();
        text.append(message.body().text());
        for (Body.Region region : message.body().regions()) {
          addZone(cas, region.kind(), offset + region.begin(), offset + region.end());
        }
      }
      addMessage(cas, message, begin, text.length());
    }
    cas.setDocumentText(text.toString());

    MessageThread whole = new MessageThread(cas, 0, text.length());
    whole.setThreadId(thread.id());
    whole.setSubject(thread.subject());
    whole.addToIndexes();
  }

  private static void appendHeader(StringBuilder text, MailMessage message) {
    int begin = text.length();
    text.append("From: ")
        .append(message.sender().equals(Address.UNKNOWN) ? "unknown" : message.sender());
    if (message.date() != null) {
      MINUTE.formatTo(message.date(), text.append(" | "));
    }
    if (!message.subject().isEmpty()) {
      text.append(" | ").append(message.subject());
    }
    text.setLength(Spans.trimEnd(text, begin, text.length()));
  }

  private static void addZone(JCas cas, ZoneKind kind, int begin, int end) {
    Zone zone = new Zone(cas, begin, end);
    zone.setKind(kind.label());
    zone.addToIndexes();
  }

  private static void addMessage(JCas cas, MailMessage mail, int begin, int end) {
    Message message = new Message(cas, begin, end);
    message.setMessageId(mail.id());
    if (mail.parentId() != null) {
      message.setParentId(mail.parentId());
    }
    if (mail.quotedIn() != null) {
      message.setQuotedIn(mail.quotedIn());
    }
    message.setSenderAddress(mail.sender().address());
    if (!mail.sender().name().isEmpty()) {
      message.setSenderName(mail.sender().name());
    }
    message.setRecipients(strings(cas, mail.recipients()));
    if (mail.date() != null) {
      message.setDate(mail.date().toString());
    }
    message.setSubject(mail.subject());
    message.setAutomatic(mail.automatic());
    message.setAccepted(mail.accepted());
    message.setSources(strings(cas, mail.sources()));
    message.setAliases(strings(cas, mail.aliases()));
    message.addToIndexes();
  }

  private static StringArray strings(JCas cas, List<?> values) {
    StringArray array = new StringArray(cas, values.size());
    for (int i = 0; i < values.size(); i++) {
      array.set(i, values.get(i).toString());
    }
    return array;
  }
}
