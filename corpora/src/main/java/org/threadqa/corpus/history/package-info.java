/** Takes a message's text apart into its own words and the messages that it quotes. */
@NullMarked
package org.threadqa.corpus.history;

import org.jspecify.annotations.NullMarked;
