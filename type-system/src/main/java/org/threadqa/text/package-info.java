/** Words, web addresses and lists of phrases, for readers and annotators alike. */
@NullMarked
package org.threadqa.text;

import org.jspecify.annotations.NullMarked;
