package org.threadqa.corpus.format;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Dates;
import org.threadqa.corpus.message.HtmlText;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.message.Unwanted;

/**
 * Reads Posts.xml or Comments.xml of a Stack Exchange dump. Each row names its parent by id, so
 * threading brings the two files together.
 */
final class StackExchangeReader {
  /** The folder or archive around the file. The largest sites have one archive for each table. */
  private static final Pattern SITE =
      Pattern.compile(
          "([^/\\\\]+?)(?:-posts|-comments)?(?:\\.(?:7z|zip|tgz|tar(?:\\.\\w+)?)!)?[/\\\\][^/\\\\]*$");

  private static final String QUESTION = "1";
  private static final String ANSWER = "2";

  /** Dumps since 2025 hold an invented question and answer, under these ids, as a watermark. */
  private static final Set<String> FABRICATED = Set.of("1000000001", "1000000010");

  private final Source source;
  private final String site;

  private StackExchangeReader(Source source) {
    this.source = source;
    Matcher folder = SITE.matcher(source.name().toLowerCase(Locale.ROOT));
    site =
        folder.find() && folder.group(1).chars().anyMatch(Character::isLetterOrDigit)
            ? folder.group(1).replace(' ', '-')
            : "stackexchange";
  }

  static void read(Source source) throws IOException {
    XmlCursor.forEachTag(source, new StackExchangeReader(source)::readRow);
  }

  private void readRow(String tag, XmlCursor row) {
    if (!tag.equals("row")) {
      return;
    }
    Mail.Builder mail = new Mail.Builder().date(Dates.parse(row.attribute("CreationDate")));
    mail.unwanted(row.attribute("DeletionDate").isEmpty() ? null : Unwanted.DELETED);
    String type = row.attribute("PostTypeId");
    String post = row.attribute(type.isEmpty() ? "PostId" : "Id");
    if (FABRICATED.contains(post)) {
      source.leaveOut(row.line(), id("post", post), "It is a post that the dump has invented.");
    } else if (type.isEmpty()) {
      mail.id(id("comment", row.attribute("Id")))
          .reference(id("post", row.attribute("PostId")))
          .sender(user(row.attribute("UserId"), row.attribute("UserDisplayName")))
          .text(Body.of(row.attribute("Text")));
      source.emit(row.line(), mail.build());
    } else if (type.equals(QUESTION) || type.equals(ANSWER)) {
      String parent = id("post", row.attribute("ParentId"));
      String id = id("post", row.attribute("Id"));
      mail.id(id)
          .reference(parent)
          .conversation(type.equals(QUESTION) ? id : parent)
          .acceptedId(id("post", row.attribute("AcceptedAnswerId")))
          .sender(user(row.attribute("OwnerUserId"), row.attribute("OwnerDisplayName")))
          .title(row.attribute("Title"));
      String html = row.attribute("Body");
      source.emit(
          row.line(), html.length(), () -> List.of(mail.text(HtmlText.ofPost(html)).build()));
    } else {
      source.leaveOut(
          row.line(),
          id("post", post),
          "It is no question or answer, but such a page as a tag's wiki.");
    }
  }

  private String id(String table, String number) {
    return number.isEmpty() ? "" : "<" + table + "-" + number + "@" + site + ">";
  }

  private Address user(String number, String name) {
    return new Address(number.isEmpty() ? "" : "user-" + number + "@" + site, name);
  }
}
