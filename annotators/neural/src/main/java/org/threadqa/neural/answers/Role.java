package org.threadqa.neural.answers;

/** What the encoder is told of a word piece besides the piece. Weights depend on this order. */
enum Role {
  SUBJECT,
  CONTEXT,
  QUESTION,
  PROSE,
  CODE,
  QUOTE,
  BY_ASKER,
  IN_DIRECT_REPLY,
  IN_QUESTION_OF_REPLY,
  STARTS_SENTENCE,
  STARTS_PARAGRAPH,
  FOLLOWS_GAP,
  ALSO_IN_CONTEXT,
  ALSO_IN_QUESTION,
  ALSO_IN_REPLY;

  /** An excerpt holds at most this many questions, each with two roles of its own. */
  static final int QUESTIONS = 4;

  private static final int COUNT = values().length;

  @SuppressWarnings("EnumOrdinal")
  int bit() {
    return 1 << ordinal();
  }

  int when(boolean holds) {
    return holds ? bit() : 0;
  }

  static int ofQuestion(int slot) {
    return QUESTION.bit() | 1 << (COUNT + slot);
  }

  static int alsoInQuestion(int slot) {
    return ALSO_IN_QUESTION.bit() | 1 << (COUNT + QUESTIONS + slot);
  }
}
