/** What a thread's starter wants, and whether they have got it. */
@NullMarked
package org.threadqa.annotator.status;

import org.jspecify.annotations.NullMarked;
