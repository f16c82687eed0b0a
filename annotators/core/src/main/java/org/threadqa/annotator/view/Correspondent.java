package org.threadqa.annotator.view;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.threadqa.text.Words;

/**
 * The sender of a message.
 *
 * @param names the lower-case words of the display name and of the address before its "@"
 */
public record Correspondent(String address, String displayName, Set<String> names) {
  private static final int SHORTEST_NICKNAME = 3;

  public static Correspondent of(@Nullable String address, @Nullable String displayName) {
    String mailbox = Objects.requireNonNullElse(address, "");
    String name = Objects.requireNonNullElse(displayName, "");
    Set<String> names = new HashSet<>(Words.of(beforeAt(name)));
    names.addAll(Words.of(beforeAt(mailbox)));
    names.removeIf(word -> word.length() < 2 || word.equals("via") || word.equals("the"));
    return new Correspondent(mailbox, name, names);
  }

  /** The person in a message's list of recipients. */
  public static Correspondent of(String recipient) {
    String address = StringUtils.substringBetween(recipient, "<", ">");
    if (address != null) {
      return of(address, StringUtils.substringBefore(recipient, '<').strip());
    }
    return recipient.contains("@") ? of(recipient, null) : of(null, recipient);
  }

  /** Whether both are one person. Lists that rewrite senders give everyone the same address. */
  public boolean isSameAs(Correspondent other) {
    if (!displayName.isEmpty() && displayName.equalsIgnoreCase(other.displayName)) {
      return true;
    }
    boolean rewritten = displayName.contains(" via ") || other.displayName.contains(" via ");
    return !rewritten && !address.isEmpty() && address.equals(other.address);
  }

  /** Whether a recipient is this person. Quoted headers often give a name and no address. */
  public boolean isRecipient(String recipient) {
    if (recipient.equals(displayName) || (!address.isEmpty() && recipient.contains(address))) {
      return true;
    }
    return Words.of(beforeAt(recipient)).stream().distinct().filter(names::contains).count() >= 2;
  }

  /** Whether a lower-case word is one of this person's names, or the start of one ("chris"). */
  public boolean answersTo(String word) {
    if (names.contains(word)) {
      return true;
    }
    if (word.length() < SHORTEST_NICKNAME || Words.isStop(word)) {
      return false;
    }
    for (String name : names) {
      if (name.startsWith(word)) {
        return true;
      }
    }
    return false;
  }

  private static String beforeAt(String text) {
    int at = text.indexOf('@');
    return at < 0 ? text : text.substring(0, at);
  }
}
