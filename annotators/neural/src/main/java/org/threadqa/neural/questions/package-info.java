/** The detector that lets a fine-tuned encoder read the doubtful sentences. */
@NullMarked
package org.threadqa.neural.questions;

import org.jspecify.annotations.NullMarked;
