package org.threadqa.corpus.format;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.Objects;
import org.apache.poi.hsmf.MAPIMessage;
import org.apache.poi.hsmf.datatypes.AttachmentChunks;
import org.apache.poi.hsmf.datatypes.Chunk;
import org.apache.poi.hsmf.datatypes.ChunkGroup;
import org.apache.poi.hsmf.datatypes.Chunks;
import org.apache.poi.hsmf.datatypes.MAPIProperty;
import org.apache.poi.hsmf.datatypes.PropertyValue;
import org.apache.poi.hsmf.datatypes.RecipientChunks;
import org.apache.poi.hsmf.datatypes.StringChunk;
import org.apache.poi.hsmf.exceptions.ChunkNotFoundException;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.message.RichText;

/** Reads an Outlook .msg file. */
final class MsgReader {

  private static final int BLIND_COPY = 3;
  private static final int UNSENT = 0x08;

  private MsgReader() {}

  static void read(Source source, POIFSFileSystem file) throws IOException {
    if (!file.getRoot().hasEntry("__properties_version1.0")) {
      throw new NotMailException();
    }
    source.emit(1, toMail(new MAPIMessage(file), source.limits(), 0));
  }

  private static Mail toMail(MAPIMessage message, Limits limits, int depth) throws IOException {
    limits.checkNesting(depth);
    message.setReturnNullOnMissingChunk(true);
    message.guess7BitEncoding();
    Chunks main = message.getMainChunks();
    List<Body> parts = new ArrayList<>();
    parts.add(
        RichText.ofOutlook(
            text(main, MAPIProperty.BODY.id),
            () -> orEmpty(message::getHtmlBody),
            () -> orEmpty(message::getRtfBody)));
    for (AttachmentChunks attachment : message.getAttachmentFiles()) {
      if (attachment.isEmbeddedMessage()
          && attachment
              .getAttachmentDirectory()
              .getDirectory()
              .hasEntry("__properties_version1.0")) {
        parts.add(toMail(attachment.getEmbeddedMessage(), limits, depth + 1).asForward());
      }
    }
    Address sender =
        OutlookItem.person(
            text(main, MAPIProperty.SENDER_NAME.id),
            text(main, OutlookItem.SENDER_SMTP_ADDRESS),
            text(main, MAPIProperty.SENDER_EMAIL_ADDRESS.id),
            text(main, OutlookItem.SENT_REPRESENTING_SMTP_ADDRESS));
    return new OutlookItem(
            text(main, MAPIProperty.MESSAGE_CLASS.id),
            text(main, MAPIProperty.TRANSPORT_MESSAGE_HEADERS.id),
            text(main, MAPIProperty.INTERNET_MESSAGE_ID.id),
            text(main, MAPIProperty.INTERNET_REFERENCES.id)
                + text(main, MAPIProperty.IN_REPLY_TO_ID.id),
            sender,
            recipients(message),
            date(main),
            text(main, MAPIProperty.SUBJECT.id),
            parts,
            (flags(main) & UNSENT) != 0,
            main.getProperties().containsKey(MAPIProperty.CLIENT_SUBMIT_TIME))
        .toMail(limits, null);
  }

  private static List<Address> recipients(MAPIMessage message) {
    List<Address> recipients = new ArrayList<>();
    for (RecipientChunks recipient : message.getRecipientDetailsChunks()) {
      List<PropertyValue> type =
          recipient.getProperties().getOrDefault(MAPIProperty.RECIPIENT_TYPE, List.of());
      if (type.isEmpty() || !Objects.equals(type.get(0).getValue(), BLIND_COPY)) {
        recipients.add(
            OutlookItem.person(
                text(recipient, MAPIProperty.DISPLAY_NAME.id),
                text(recipient, MAPIProperty.SMTP_ADDRESS.id),
                text(recipient, MAPIProperty.EMAIL_ADDRESS.id)));
      }
    }
    return recipients;
  }

  private static int flags(Chunks main) {
    List<PropertyValue> values =
        main.getProperties().getOrDefault(MAPIProperty.MESSAGE_FLAGS, List.of());
    return !values.isEmpty() && values.get(0).getValue() instanceof Integer flags ? flags : 0;
  }

  private static @Nullable Instant date(Chunks main) {
    for (MAPIProperty property :
        List.of(MAPIProperty.CLIENT_SUBMIT_TIME, MAPIProperty.MESSAGE_DELIVERY_TIME)) {
      for (PropertyValue value : main.getProperties().getOrDefault(property, List.of())) {
        if (value.getValue() instanceof Calendar time) {
          return time.toInstant();
        }
      }
    }
    return null;
  }

  private static String text(ChunkGroup group, int property) {
    for (Chunk chunk : group.getChunks()) {
      if (chunk.getChunkId() == property && chunk instanceof StringChunk string) {
        return string.getValue();
      }
    }
    return "";
  }

  /** One of POI's getters, which are told to give null for a missing property. */
  private interface Getter {
    @Nullable String get() throws ChunkNotFoundException;
  }

  private static String orEmpty(Getter getter) throws IOException {
    try {
      return Objects.requireNonNullElse(getter.get(), "");
    } catch (ChunkNotFoundException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
