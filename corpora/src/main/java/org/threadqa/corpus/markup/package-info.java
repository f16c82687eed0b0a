/** Converts the markup of forums, trackers and chats to text with quote marks and code zones. */
@NullMarked
package org.threadqa.corpus.markup;

import org.jspecify.annotations.NullMarked;
