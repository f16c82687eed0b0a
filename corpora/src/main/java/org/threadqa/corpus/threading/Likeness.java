package org.threadqa.corpus.threading;

import java.time.Duration;

/** Weighs whether a quoted message is a known one, by its writer, its time and its text. */
final class Likeness {
  /** What the message that holds the quote says of a candidate. */
  enum Standing {
    /** Its headers name the candidate as its parent, and this is the quote that it replies to. */
    ANSWERED,
    /** Its headers name the candidate as an ancestor. */
    REFERENCED,
    IN_INPUT,
    RECOVERED
  }

  static final double NONE = 0;

  /** Zones differ by whole half hours. */
  static final int ZONE_MINUTES = 30;

  /** A quote's time has no zone, and the Enron corpus's own dates are hours off too. */
  private static final long WIDEST_SHIFT = Duration.ofHours(26).toSeconds();

  /** Some programs give the time of receipt, and a list may hold a message back for longer. */
  private static final int DELAY_MINUTES = 2;

  private static final int LIST_DELAY_MINUTES = 10;

  /** Many messages share a text of fewer words. */
  private static final int TELLING_LENGTH = 12;

  /** Fewer words have too few runs to compare. */
  private static final int SHORTEST = 4;

  /** Of a text that is all in another, so much is found. The rest spans cuts or is garbled. */
  private static final double MOST = 0.75;

  /** Of a text to which banners and footers were added, so much is found. */
  private static final double SOME = 0.3;

  /** How many of a candidate's own quotes are looked at. */
  private static final int DEEPEST = 50;

  private final Envelope quoted;
  private final Envelope known;
  private final Standing standing;
  private final boolean marked;

  private final boolean sameWriter;
  private final long gap;
  private final boolean timed;
  private final long minutesOff;
  private final boolean sameMinute;
  private final boolean starts;
  private final double share;

  private Likeness(Quotation quotation, Envelope known, Standing standing) {
    this.known = known;
    this.standing = standing;
    quoted = quotation.envelope();
    marked = quotation.marked();
    sameWriter = quoted.sender == known.sender || quoted.name.hasAny(known.name);
    gap = quoted.isDated() && known.isDated() ? Math.abs(quoted.time - known.time) : 0;
    timed = quoted.hasTimeOfDay() && known.hasTimeOfDay();
    long minutes = (gap + 30) / 60 % ZONE_MINUTES;
    minutesOff = Math.min(minutes, ZONE_MINUTES - minutes);
    sameMinute = timed && gap <= WIDEST_SHIFT && minutesOff <= DELAY_MINUTES;
    starts = quoted.text.startsAs(known.text);
    boolean possible = starts || gap <= WIDEST_SHIFT || standing == Standing.ANSWERED;
    share =
        possible ? Math.max(quoted.text.shareIn(known.text), known.text.shareIn(quoted.text)) : 0;
  }

  /** A score above {@link #NONE} if the two are one message. */
  static double of(Quotation quotation, Envelope known, Standing standing, Envelope holder) {
    Likeness pair = new Likeness(quotation, known, standing);
    return pair.areOne() && !pair.isQuotedByKnown() ? pair.score(holder) : NONE;
  }

  /** Whether a message holds a copy of itself, as when a list attaches the original. */
  static boolean isItself(Envelope quoted, Envelope holder) {
    return quoted.hasTimeOfDay()
        && Math.abs(quoted.time - holder.time) < 60
        && quoted.text.startsAs(holder.text);
  }

  private double score(Envelope holder) {
    // Without a date, the likeliest is the last message before the one that holds the quote.
    double hours = (quoted.isDated() ? gap : Math.abs(holder.time - known.time)) / 3600.0;
    return 1
        + 4 * share
        + (starts ? 2 : 0)
        + (sameMinute ? (sameWriter && isGarbled() ? 6 : 2) - minutesOff / 2.0 : 0)
        - (known.time > holder.time && isInInput() ? 4 : 0)
        + (sameWriter ? 1 : 0)
        + (standing == Standing.ANSWERED ? 2 : 0)
        + (isInInput() ? 2 : 0)
        + 1 / (1 + hours);
  }

  private boolean areOne() {
    if (standing == Standing.ANSWERED && (sameWriter || sameMinute || share >= MOST)) {
      return true;
    }
    boolean near = gap <= WIDEST_SHIFT;
    if (isTelling() && starts && share >= MOST) {
      return isInInput() ? near || sameWriter : near && (sameWriter || sameMinute);
    }
    boolean related =
        quoted.topic == known.topic
            || standing == Standing.REFERENCED
            || isTelling()
            || (sameWriter && isUnshifted());
    if (!near || !related) {
      return false;
    }
    if (!sameWriter) {
      // A client may show a nickname, or an address that an archive has garbled.
      return isInInput()
          && (sameMinute
              ? starts || (isTelling() && textsAgree())
              : !timed && isTelling() && share >= MOST);
    }
    if (!timed) {
      // A scrap without a time is no ground for a second message by its writer.
      return starts
          || textsAgree()
          || known.text.scrubbed
          || (isInInput() && marked && (share >= SOME || quoted.text.length < SHORTEST));
    }
    if (!sameMinute) {
      boolean late = quoted.topic == known.topic && minutesOff <= LIST_DELAY_MINUTES;
      return isInInput() && quoted.text.length >= SHORTEST && (late || isTelling()) && textsAgree();
    }
    // One writer may send two messages at the same minute of different hours.
    return starts
        || textsAgree()
        || known.text.scrubbed
        || isWordless()
        || isGarbled()
        || isOtherPiece();
  }

  /** Gmail flattens a quote within a quote, so that the outer one seems to have no words. */
  private boolean isWordless() {
    return quoted.text.length == 0 && (marked || known.text.length == 0);
  }

  /**
   * Clients mix an interleaved message up with what it quotes, so its time must tell. A time of
   * whole minutes tells less, since programs send at such times.
   */
  private boolean isGarbled() {
    return isInInput()
        && known.text.interleaved
        && quoted.topic == known.topic
        && minutesOff <= 1
        && known.time % 60 != 0;
  }

  /** Replies may quote different pieces of one message, or one too small to be found in it. */
  private boolean isOtherPiece() {
    return marked && isUnshifted() && (!isInInput() || quoted.text.length < SHORTEST);
  }

  /** Whether the quote is a piece of the known text, or that text with more around it. */
  private boolean textsAgree() {
    return share >= MOST || (share >= SOME && quoted.text.holdsStartOf(known.text));
  }

  private boolean isInInput() {
    return standing != Standing.RECOVERED;
  }

  private boolean isTelling() {
    return Math.min(quoted.text.length, known.text.length) >= TELLING_LENGTH;
  }

  private boolean isUnshifted() {
    return timed && gap <= DELAY_MINUTES * 60;
  }

  /** A message that itself quotes this writer at this time is a later one. */
  private boolean isQuotedByKnown() {
    return quoted.hasTimeOfDay()
        && !(starts && isUnshifted())
        && known.history.stream()
            .limit(DEEPEST)
            .map(Quotation::envelope)
            .anyMatch(
                other ->
                    other.time == quoted.time
                        && other.sender == quoted.sender
                        && quoted.text.startsAs(other.text));
  }
}
