package org.threadqa.corpus.threading;

import java.util.HashMap;
import java.util.Map;

/** Which message each id stands for. */
final class MessageIds {
  private final Map<Long, Integer> byId = new HashMap<>();

  /** Notes the id of a copy, and tells whether an earlier, different message has it. */
  boolean add(Envelope copy, int message) {
    if (copy.id == 0 || byId.merge(copy.id, message, Math::min) == message) {
      return false;
    }
    byId.putIfAbsent(Hashes.add(copy.id, copy.scope), message);
    return true;
  }

  /** The message that a reference in another names, or {@link SubjectMatcher#NONE}. */
  int find(long reference, Envelope child) {
    return byId.getOrDefault(
        Hashes.add(reference, child.scope), byId.getOrDefault(reference, SubjectMatcher.NONE));
  }

  /** Where no message has the id of a reply's parent, the one that it quotes is that parent. */
  void explainParent(Envelope reply, int quoted) {
    if (reply.references.length > 0) {
      byId.putIfAbsent(reply.references[reply.references.length - 1], quoted);
    }
  }
}
