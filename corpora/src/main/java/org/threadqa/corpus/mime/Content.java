package org.threadqa.corpus.mime;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Mail;
import org.threadqa.text.Words;

/**
 * What a MIME entity shows.
 *
 * @param rich whether the text had to be rendered, as from HTML
 * @param attached the messages in it, which the text holds as forwards
 * @param digest whether those are in a multipart/digest
 */
record Content(Body body, boolean rich, List<Mail> attached, boolean digest) {
  static final Content NONE = plain(Body.EMPTY);

  /** A longer plain text is no mere notice that the message is in HTML. */
  private static final int LONGEST_NOTICE = 600;

  /** The HTML of the same text has at most so many times its words. */
  private static final int MOST_GROWTH = 3;

  private static final Pattern LINK = Pattern.compile("(?:https?://|mailto:|cid:)\\S*+");

  static Content plain(Body body) {
    return new Content(body, false, List.of(), false);
  }

  static Content rich(Body body) {
    return new Content(body, true, List.of(), false);
  }

  static Content of(Mail attached) {
    return new Content(attached.asForward(), false, List.of(attached), false);
  }

  static Content join(List<Content> parts, boolean digest) {
    return new Content(
        Body.join(parts.stream().map(Content::body).toList()),
        parts.stream().anyMatch(Content::rich),
        parts.stream().flatMap(part -> part.attached.stream()).toList(),
        digest || parts.stream().anyMatch(Content::digest));
  }

  /** Whether no alternative need be looked at. */
  boolean isFullPlainText() {
    return !rich && body.text().length() > LONGEST_NOTICE;
  }

  /** Plain text is preferred, unless it only stands in for the later alternative. */
  Content or(Content later) {
    if (later.body.isEmpty()) {
      return this;
    } else if (body.isEmpty() || rich) {
      return later.rich || body.isEmpty() || !later.standsInFor(this) ? later : this;
    }
    return later.rich && !isFullPlainText() && standsInFor(later) ? later : this;
  }

  private boolean standsInFor(Content other) {
    Set<String> own = words();
    Set<String> others = other.words();
    long shared = own.stream().filter(others::contains).count();
    return 2 * shared < own.size() || others.size() > MOST_GROWTH * own.size();
  }

  /** Plain text spells out the links that HTML hides. */
  private Set<String> words() {
    return new HashSet<>(Words.of(LINK.matcher(body.text()).replaceAll(" ")));
  }
}
