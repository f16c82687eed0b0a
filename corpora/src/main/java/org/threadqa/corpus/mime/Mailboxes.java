package org.threadqa.corpus.mime;

import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.corpus.message.Unwanted;
import org.threadqa.text.Phrases;

/** Reads the marks by which mail programs tell drafts, spam and expunged mail. */
public final class Mailboxes {
  private static final Map<String, Unwanted> NAMES =
      Phrases.grouped(Mailboxes.class, "mailboxes.txt", Unwanted::valueOf);

  /** Windows forbids the colon, so programs and archivers write another sign there. */
  private static final Pattern MAILDIR_DRAFT =
      Pattern.compile("(?:^|/)cur/[^/]*[:;!_\\uF022\\uF03A]2,[A-Z]*D[A-Za-z]*$");

  private static final Pattern MAILDIR_FOLDER = Pattern.compile("([^/.]+)/(?:cur|new)/\\d[^/]*$");
  private static final Pattern APPLE_FOLDER =
      Pattern.compile("([^/]+)\\.(?:imap)?mbox/(?:(?!mbox/).)*\\.emlx$");
  private static final Pattern APPLE_FLAGS =
      Pattern.compile("<key>flags</key>\\s*<integer>(\\d{1,18})<");
  private static final long APPLE_DRAFT = 1 << 6;
  private static final long APPLE_JUNK = 1 << 24;
  private static final Pattern MOZILLA_EXPUNGED = Pattern.compile("\\p{XDigit}{3}[89a-fA-F]");

  private Mailboxes() {}

  /** What a folder or a label of this name holds. */
  public static @Nullable Unwanted named(String name) {
    return NAMES.get(name.strip().toLowerCase(Locale.ROOT));
  }

  /**
   * What the place of a file in a mail store says. The name of an ordinary file or folder says
   * nothing.
   *
   * @param head how the file begins
   */
  public static @Nullable Unwanted ofFile(String path, Supplier<String> head) {
    String name = FilenameUtils.separatorsToUnix(path);
    if (name.contains("cur/") && MAILDIR_DRAFT.matcher(name).find()) {
      return Unwanted.DRAFTS;
    }
    if (name.endsWith(".emlx") || name.contains("/cur/") || name.contains("/new/")) {
      Matcher folder = (name.endsWith(".emlx") ? APPLE_FOLDER : MAILDIR_FOLDER).matcher(name);
      return folder.find() ? named(folder.group(1)) : null;
    }
    Unwanted folder = named(name.substring(name.lastIndexOf('/') + 1));
    return folder != null && head.get().contains("X-Mozilla-Status") ? folder : null;
  }

  /** What the property list after a message of Apple Mail says. */
  public static @Nullable Unwanted ofPropertyList(String list) {
    Matcher number = APPLE_FLAGS.matcher(list);
    long flags = number.find() ? Long.parseLong(number.group(1)) : 0;
    return (flags & APPLE_DRAFT) != 0
        ? Unwanted.DRAFTS
        : (flags & APPLE_JUNK) != 0 ? Unwanted.SPAM : null;
  }

  static @Nullable Unwanted ofHeader(HeaderFields header) {
    if (MOZILLA_EXPUNGED.matcher(header.get("x-mozilla-status")).matches()) {
      return Unwanted.DELETED;
    }
    if (header.get("x-unsent").equals("1")
        || header.has("x-mozilla-draft-info")
        || header.get("x-status").contains("T")) {
      return Unwanted.DRAFTS;
    }
    for (String label : StringUtils.split(EncodedWords.decode(header.get("x-gmail-labels")), ',')) {
      Unwanted kind = named(label);
      if (kind != null) {
        return kind;
      }
    }
    return null;
  }
}
