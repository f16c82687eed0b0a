package org.threadqa.neural.encoder;

/** What the network is given of an {@link Excerpt}. */
enum Input {
  /** For each piece, the sum of its frozen embeddings. */
  EMBEDDINGS,
  /** For each piece, a 1 for each role that it has. */
  ROLES,
  /** For each row, the weights that average the pieces of its span. */
  SPANS,
  /** The same for its anchor. */
  ANCHORS,
  FEATURES,
  /** For each head, what keeps a row from attending to unrelated rows. */
  RELATIONS
}
