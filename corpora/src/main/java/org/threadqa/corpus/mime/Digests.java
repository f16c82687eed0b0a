package org.threadqa.corpus.mime;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.corpus.message.Mail;
import org.threadqa.quoting.Subject;

/** Tells the digest of a mailing list, and splits one in plain text (RFC 1153) into its posts. */
final class Digests {
  private static final Pattern ROBOT =
      Pattern.compile("(?:-request|-digest|^listserv|^majordomo)@");
  private static final Pattern DIVIDER = Pattern.compile("(?m)^(?:-{30}|-{70}) *\\n\\s*+");
  private static final Pattern POST =
      Pattern.compile("(?:[\\w-]++:.*+\\n(?:[ \\t].*+\\n){0,50}){0,50}?From: *\\S");
  private static final Pattern END =
      Pattern.compile("(?m)^(?:Subject: Digest Footer|End of .*[dD]igest\\b)");

  private Digests() {}

  /**
   * Whether a list has made this mail. A person's own words are never to be taken for a table of
   * contents.
   *
   * @param shaped whether it is built as a digest is
   */
  static boolean isDigest(Mail mail, boolean shaped) {
    boolean titled = StringUtils.containsIgnoreCase(mail.subject(), "digest");
    if (!(shaped || titled)
        || !mail.references().isEmpty()
        || Subject.parse(mail.subject()).kind() != Subject.Kind.ORIGINAL) {
      return false;
    }
    return (titled && (shaped || END.matcher(mail.body().text()).find()))
        || ROBOT.matcher(mail.sender().address()).find();
  }

  /** Whether the text numbers its posts as Mailman does, in whatever language the rest is. */
  static boolean numbersPosts(String text) {
    return text.contains("-\n\nMessage: 1\n");
  }

  /** Each post with its header. */
  static List<String> posts(String text) {
    List<StringBuilder> posts = new ArrayList<>();
    for (String section : DIVIDER.split(text, -1)) {
      if (POST.matcher(section).lookingAt()) {
        posts.add(new StringBuilder(section));
      } else if (END.matcher(section).lookingAt()) {
        break;
      } else if (!posts.isEmpty()) {
        // The writer has drawn such a line too.
        posts.get(posts.size() - 1).append("-".repeat(30)).append("\n\n").append(section);
      }
    }
    return posts.stream().map(StringBuilder::toString).toList();
  }
}
