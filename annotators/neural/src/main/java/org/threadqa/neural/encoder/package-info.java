/** MiniLM with a head that scores spans. It is defined once, trains on DJL and runs as int8. */
@NullMarked
package org.threadqa.neural.encoder;

import org.jspecify.annotations.NullMarked;
