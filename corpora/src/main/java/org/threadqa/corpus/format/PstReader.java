package org.threadqa.corpus.format;

import com.pff.DescriptorIndexNode;
import com.pff.PSTAttachment;
import com.pff.PSTException;
import com.pff.PSTFile;
import com.pff.PSTFolder;
import com.pff.PSTMessage;
import com.pff.PSTObject;
import com.pff.PSTRecipient;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Date;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.message.RichText;
import org.threadqa.corpus.message.Unwanted;
import org.threadqa.corpus.mime.Mailboxes;

/**
 * Reads the mail in an Outlook .pst or .ost file, and leaves its contacts and calendar. The file's
 * index and its folders' tables each list all messages, so damage to one of them loses none.
 */
final class PstReader {
  private static final int INTERNET_REFERENCES = 0x1039;

  private final Source source;
  private final PSTFile file;

  /** The nodes of the messages, by those of their folders. */
  private final Map<Integer, Set<Integer>> folders = new TreeMap<>();

  private long position;

  private PstReader(Source source, PSTFile file) {
    this.source = source;
    this.file = file;
  }

  static void read(Source source) throws IOException {
    source.withFile(
        channel -> {
          try {
            new PstReader(source, PstAccess.open(channel)).readAll();
          } catch (PSTException e) {
            throw new IOException(e.getMessage(), e);
          }
        });
  }

  private void readAll() throws PSTException, IOException {
    try {
      listByIndex();
    } catch (IOException damage) {
      source.reject(0, damage);
      listByIndex();
      listByTables();
    }
    folders.forEach(this::readFolder);
  }

  private void listByIndex() throws IOException {
    for (List<DescriptorIndexNode> nodes : PstAccess.nodes(file).values()) {
      for (DescriptorIndexNode node : nodes) {
        int type = PSTObject.getNodeType(node.descriptorIdentifier);
        if (type == PSTObject.NID_TYPE_NORMAL_MESSAGE) {
          messagesOf(node.parentDescriptorIndexIdentifier).add(node.descriptorIdentifier);
        } else if (type == PSTObject.NID_TYPE_NORMAL_FOLDER) {
          messagesOf(node.descriptorIdentifier);
        }
      }
    }
  }

  private void listByTables() throws PSTException, IOException {
    Deque<PSTFolder> waiting = new ArrayDeque<>(List.of(file.getRootFolder()));
    Set<Long> seen = new HashSet<>();
    while (!waiting.isEmpty()) {
      PSTFolder folder = waiting.remove();
      // Search folders only point at mail that lies elsewhere.
      if (folder.getNodeType() != PSTObject.NID_TYPE_SEARCH_FOLDER
          && seen.add(folder.getDescriptorNodeId())) {
        try {
          messagesOf((int) folder.getDescriptorNodeId()).addAll(folder.getChildDescriptorNodes());
          waiting.addAll(folder.hasSubfolders() ? folder.getSubFolders() : List.of());
        } catch (PSTException | IOException | RuntimeException e) {
          source.reject(0, e);
        }
      }
    }
  }

  private Set<Integer> messagesOf(int folder) {
    return folders.computeIfAbsent(folder, node -> new TreeSet<>());
  }

  private void readFolder(int node, Set<Integer> messages) {
    Unwanted unwanted = null;
    try {
      if (PSTObject.detectAndLoadPSTObject(file, node) instanceof PSTFolder folder) {
        unwanted = Mailboxes.named(folder.getDisplayName());
        if (messages.size() < folder.getContentCount()) {
          throw new InputException(
              "The folder \"%s\" is damaged: %d of its %d items were found."
                  .formatted(folder.getDisplayName(), messages.size(), folder.getContentCount()));
        }
      }
    } catch (PSTException | IOException | RuntimeException e) {
      source.reject(0, e);
    }
    for (int message : messages) {
      readItem(message, unwanted);
    }
  }

  private void readItem(int node, @Nullable Unwanted unwanted) {
    position++;
    try {
      PSTMessage message = (PSTMessage) PSTObject.detectAndLoadPSTObject(file, node);
      String reason = OutlookItem.whyNoMail(message.getMessageClass());
      if (reason == null) {
        source.limits().checkMessage(message.getMessageSize());
        source.emit(position, toMail(message, unwanted, 0));
      } else {
        source.leaveOut(position, "", reason);
      }
    } catch (PSTException | IOException | RuntimeException e) {
      source.reject(position, e);
    }
  }

  private Mail toMail(PSTMessage message, @Nullable Unwanted unwanted, int depth)
      throws PSTException, IOException {
    source.limits().checkNesting(depth);
    List<Body> parts = new ArrayList<>();
    parts.add(RichText.ofOutlook(message.getBody(), message::getBodyHTML, () -> rtf(message)));
    for (int i = 0; i < message.getNumberOfAttachments(); i++) {
      PSTAttachment attachment = message.getAttachment(i);
      if (attachment.getAttachMethod() == PSTAttachment.ATTACHMENT_METHOD_EMBEDDED) {
        PSTMessage attached = attachment.getEmbeddedPSTMessage();
        parts.add(attached == null ? Body.EMPTY : toMail(attached, null, depth + 1).asForward());
      }
    }
    List<Address> recipients = new ArrayList<>();
    for (int i = 0; i < message.getNumberOfRecipients(); i++) {
      PSTRecipient recipient = message.getRecipient(i);
      if (recipient.getRecipientType() != PSTRecipient.MAPI_BCC) {
        recipients.add(
            OutlookItem.person(
                recipient.getDisplayName(),
                recipient.getSmtpAddress(),
                recipient.getEmailAddress()));
      }
    }
    Date date =
        message.getClientSubmitTime() == null
            ? message.getMessageDeliveryTime()
            : message.getClientSubmitTime();
    return new OutlookItem(
            message.getMessageClass(),
            message.getTransportMessageHeaders(),
            message.getInternetMessageId(),
            PstAccess.text(message, INTERNET_REFERENCES) + message.getInReplyToId(),
            OutlookItem.person(
                message.getSenderName(),
                PstAccess.text(message, OutlookItem.SENDER_SMTP_ADDRESS),
                message.getSenderEmailAddress(),
                PstAccess.text(message, OutlookItem.SENT_REPRESENTING_SMTP_ADDRESS),
                message.getSentRepresentingEmailAddress()),
            recipients,
            date == null ? null : date.toInstant(),
            message.getSubject(),
            parts,
            message.isUnsent(),
            message.getClientSubmitTime() != null)
        .toMail(source.limits(), unwanted);
  }

  private static String rtf(PSTMessage message) throws IOException {
    try {
      return message.getRTFBody();
    } catch (PSTException e) {
      throw new IOException(e.getMessage(), e);
    }
  }
}
