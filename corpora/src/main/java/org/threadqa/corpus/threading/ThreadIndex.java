package org.threadqa.corpus.threading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.binary.Base64;

/** Outlook's Thread-Index: 22 bytes that name the conversation, and 5 more for each reply. */
final class ThreadIndex {
  private static final int ROOT_BYTES = 22;
  private static final int REPLY_BYTES = 5;
  private static final long[] NONE = {};

  private final Map<Long, Integer> byIndex = new HashMap<>();
  private final List<Envelope> messages;

  ThreadIndex(List<Envelope> messages) {
    this.messages = messages;
    for (int i = 0; i < messages.size(); i++) {
      long[] line = messages.get(i).threadIndex;
      if (line.length > 0) {
        byIndex.putIfAbsent(line[line.length - 1], i);
      }
    }
  }

  /** A hash for each message from the conversation's first to this one. */
  static long[] parse(String field) {
    byte[] bytes =
        field.isEmpty() ? new byte[0] : Base64.decodeBase64(field.replaceAll("[^A-Za-z0-9+/]", ""));
    if (bytes.length < ROOT_BYTES) {
      return NONE;
    }
    long[] line = new long[1 + (bytes.length - ROOT_BYTES) / REPLY_BYTES];
    long hash = 1;
    for (int i = 0, at = 0; i < line.length; i++) {
      while (at < ROOT_BYTES + i * REPLY_BYTES) {
        hash = Hashes.add(hash, bytes[at++]);
      }
      line[i] = hash;
    }
    return line;
  }

  /** The message's parent, or {@link SubjectMatcher#NONE}. */
  int parentOf(int child) {
    long[] line = messages.get(child).threadIndex;
    return line.length < 2
        ? SubjectMatcher.NONE
        : byIndex.getOrDefault(line[line.length - 2], SubjectMatcher.NONE);
  }

  /**
   * Its nearest ancestor or else, if it is a reply, the first reply of its conversation that was
   * asked about.
   */
  int relativeOf(int child) {
    long[] line = messages.get(child).threadIndex;
    for (int i = line.length - 2; i >= 0; i--) {
      Integer ancestor = byIndex.get(line[i]);
      if (ancestor != null) {
        return ancestor;
      }
    }
    return line.length < 2 ? SubjectMatcher.NONE : byIndex.merge(line[0], child, Math::min);
  }
}
