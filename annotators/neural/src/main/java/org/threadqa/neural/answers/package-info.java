/** The linker that lets a fine-tuned encoder read a question with its likely answers. */
@NullMarked
package org.threadqa.neural.answers;

import org.jspecify.annotations.NullMarked;
