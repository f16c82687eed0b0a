package org.threadqa.corpus.mime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;
import org.threadqa.corpus.message.Charsets;
import org.threadqa.corpus.message.Dates;
import org.threadqa.corpus.message.Mail;

/** The header of a message or of one of its parts. */
public final class HeaderFields {
  /** What some programs write for no id. It would join unrelated threads. */
  private static final Set<String> PLACEHOLDERS =
      Set.of("<0>", "<null>", "<NULL>", "<None>", "<nil>", "<undefined>");

  private static final Set<String> USED =
      Set.of(
          "message-id",
          "in-reply-to",
          "references",
          "x-gm-thrid",
          "thread-index",
          "from",
          "x-from",
          "to",
          "cc",
          "date",
          "subject",
          "content-type",
          "content-disposition",
          "auto-submitted",
          "x-autoreply",
          "x-autorespond",
          "precedence",
          "list-id",
          "list-post",
          "reply-to",
          "sender",
          "x-original-from",
          "x-original-sender",
          "x-mailfrom",
          "x-gmail-labels",
          "x-mozilla-status",
          "x-mozilla-draft-info",
          "x-status",
          "x-unsent");

  private final Map<String, String> values = new HashMap<>();

  HeaderFields() {}

  /** The message ids in a field, each with its angle brackets. */
  public static List<String> ids(String written) {
    String field = EncodedWords.decode(written);
    List<String> ids = new ArrayList<>();
    int open = -1;
    for (int i = 0; i < field.length(); i++) {
      if (field.charAt(i) == '<') {
        open = i;
      } else if (field.charAt(i) == '>' && open >= 0) {
        // A long id may have been folded.
        String id = field.substring(open, i + 1).replace(" ", "").replace("\t", "");
        if (id.length() > 2) {
          ids.add(id);
        }
        open = -1;
      }
    }
    String bare = field.strip();
    if (!bare.isEmpty() && bare.indexOf('<') < 0 && bare.indexOf(' ') < 0) {
      ids.add("<" + bare + ">");
    }
    ids.removeIf(PLACEHOLDERS::contains);
    return ids;
  }

  void add(Field field) {
    String name = field.getNameLowerCase();
    if (USED.contains(name)) {
      String raw = Charsets.decode(field.getRaw().toByteArray(), null);
      String value =
          raw.substring(raw.indexOf(':') + 1).replace("\r", "").replace("\n", "").strip();
      boolean isList = name.equals("to") || name.equals("cc");
      values.merge(name, value, (first, next) -> isList ? first + ", " + next : first);
    }
  }

  boolean isAttachment() {
    return lowerCase("content-disposition").startsWith("attachment");
  }

  boolean namesFile() {
    return !parameter("content-disposition", "filename").isEmpty()
        || !parameter("content-type", "name").isEmpty();
  }

  /** The value of a parameter in lower case, or empty. */
  String parameter(String field, String name) {
    String value = lowerCase(field);
    if (value.contains(name)) {
      RawField raw = new RawField(field, value);
      for (NameValuePair pair : RawFieldParser.DEFAULT.parseRawBody(raw).getParams()) {
        // RFC 2231 appends "*" to the name of an encoded or continued parameter.
        boolean named = pair.getName().equals(name) || pair.getName().startsWith(name + "*");
        if (named && pair.getValue() != null) {
          return pair.getValue();
        }
      }
    }
    return "";
  }

  /** A message with these fields and no text yet. */
  Mail.Builder toMail() {
    Mail.Builder mail = new Mail.Builder();
    ids(get("message-id")).stream().findFirst().ifPresent(mail::id);
    List<String> references = ids(get("references"));
    references.forEach(mail::reference);
    // Old programs add the author's address to In-Reply-To, so the last reference comes first.
    List<String> parents = ids(get("in-reply-to"));
    if (!parents.isEmpty()
        && (references.isEmpty() || !parents.contains(references.get(references.size() - 1)))) {
      mail.reference(parents.get(0));
    }
    return mail.conversation(get("x-gm-thrid"))
        .threadIndex(get("thread-index"))
        .unwanted(Mailboxes.ofHeader(this))
        .sender(Writers.of(this))
        .recipients(Addresses.list(get("to")))
        .recipients(Addresses.list(get("cc")))
        .date(Dates.parse(get("date")))
        .subject(EncodedWords.decode(get("subject")))
        .automatic(isAutomatic());
  }

  private boolean isAutomatic() {
    String submitted = lowerCase("auto-submitted");
    // Trackers and forums call the posts that they relay from people "auto-generated".
    return submitted.startsWith("auto-replied")
        || (submitted.startsWith("auto-") && !values.containsKey("list-id"))
        || values.containsKey("x-autoreply")
        || values.containsKey("x-autorespond")
        || lowerCase("precedence").equals("auto_reply")
        || lowerCase("content-type").startsWith("multipart/report");
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  String get(String name) {
    return values.getOrDefault(name, "");
  }

  private String lowerCase(String name) {
    return get(name).toLowerCase(Locale.ROOT);
  }
}
