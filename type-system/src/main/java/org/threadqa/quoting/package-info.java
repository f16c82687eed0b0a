/**
 * How mail programs mark, introduce and title what a message takes from another. Threading,
 * recovery and zones all ask here.
 */
@NullMarked
package org.threadqa.quoting;

import org.jspecify.annotations.NullMarked;
