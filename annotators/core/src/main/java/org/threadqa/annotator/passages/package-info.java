/** Grows each answer into the passage that a reader needs. */
@NullMarked
package org.threadqa.annotator.passages;

import org.jspecify.annotations.NullMarked;
