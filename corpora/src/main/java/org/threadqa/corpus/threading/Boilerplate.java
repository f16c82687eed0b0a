package org.threadqa.corpus.threading;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;
import org.threadqa.corpus.history.History;
import org.threadqa.corpus.history.Margins;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Mail;
import org.threadqa.text.Words;

/**
 * Finds the banners and footers that no rule knows. What opens or ends the messages of several
 * senders, in several threads, was written by none of them.
 */
public final class Boilerplate {
  private static final int FEWEST_SENDERS = 3;

  /** People arrive at a shorter phrase, such as a polite last sentence, on their own. */
  private static final int FEWEST_WORDS = 12;

  static final long[] NONE = {};

  /** Some senders of a text, and whether it is in threads on more than one topic. */
  private static final class Spread {
    private final Set<Integer> senders = new HashSet<>();
    private int firstThread = -1;
    private long firstTopic;
    private boolean threads;

    void add(Envelope message, int thread) {
      if (senders.size() < FEWEST_SENDERS) {
        senders.add(message.sender);
      }
      if (firstThread < 0) {
        firstThread = thread;
        firstTopic = message.topic;
      }
      threads |= thread != firstThread && (message.topic != firstTopic || firstTopic == 0);
    }
  }

  /**
   * How much of a message's {@link Margins} is boilerplate.
   *
   * @param top the number of paragraphs at the top
   * @param bottom the number at the bottom
   */
  public record Extent(int top, int bottom) implements Serializable {
    public static final Extent NONE = new Extent(0, 0);

    /** The message's text with these paragraphs as footers. */
    public Body markIn(Mail mail) {
      if (equals(NONE)) {
        return mail.body();
      }
      Margins margins = History.of(mail).margins();
      List<Body.Region> regions = new ArrayList<>(mail.body().regions());
      String text = mail.body().text();
      Stream.concat(margins.top().stream().limit(top), margins.bottom().stream().limit(bottom))
          .filter(
              paragraph ->
                  mail.body().regions().stream()
                      .noneMatch(
                          region ->
                              region.begin() < paragraph.end() && paragraph.begin() < region.end()))
          .forEach(
              paragraph ->
                  regions.add(
                      new Body.Region(
                          ZoneKind.FOOTER,
                          Spans.trimBegin(text, paragraph.begin(), paragraph.end()),
                          paragraph.end())));
      regions.sort(Comparator.comparingInt(Body.Region::begin));
      return new Body(text, regions);
    }
  }

  private final Map<Long, Spread> spreads = new HashMap<>();

  /** Counts over distinct messages, each of which is in the thread with this number. */
  Boilerplate(List<Envelope> messages, IntUnaryOperator threadOf) {
    // Sorting first keeps the many texts that occur once out of the map.
    long[] all =
        messages.stream()
            .flatMapToLong(message -> Arrays.stream(message.margins))
            .filter(hash -> hash != 0)
            .sorted()
            .toArray();
    for (int i = FEWEST_SENDERS - 1; i < all.length; i++) {
      if (all[i] == all[i - FEWEST_SENDERS + 1]) {
        spreads.computeIfAbsent(all[i], hash -> new Spread());
      }
    }
    for (int i = 0; i < messages.size(); i++) {
      for (long hash : messages.get(i).margins) {
        Spread spread = spreads.get(hash);
        if (spread != null) {
          spread.add(messages.get(i), threadOf.applyAsInt(i));
        }
      }
    }
  }

  /** The hash of the first paragraph, then of the last one, two and so on; 0 for too few words. */
  static long[] hashes(Margins margins) {
    long[] hashes = new long[1 + margins.bottom().size()];
    hashes[0] = hash(margins.top(), 1);
    for (int i = 1; i < hashes.length; i++) {
      hashes[i] = hash(margins.bottom().subList(0, i), 2);
    }
    return Arrays.stream(hashes).allMatch(hash -> hash == 0) ? NONE : hashes;
  }

  private static long hash(List<Margins.Paragraph> paragraphs, int end) {
    long hash = end;
    int words = 0;
    int functionWords = 0;
    for (Margins.Paragraph paragraph : paragraphs) {
      for (String word : paragraph.words()) {
        hash = Hashes.add(hash, word.hashCode());
        words++;
        functionWords += Words.isStop(word) ? 1 : 0;
      }
    }
    // The output of a program has few function words, and many people paste the same.
    return words >= FEWEST_WORDS && functionWords * 4 >= words ? hash : 0;
  }

  Extent in(Envelope message) {
    int bottom = message.margins.length - 1;
    while (bottom > 0 && !isCommon(message.margins[bottom])) {
      bottom--;
    }
    int top = bottom >= 0 && isCommon(message.margins[0]) ? 1 : 0;
    return top == 0 && bottom <= 0 ? Extent.NONE : new Extent(top, bottom);
  }

  private boolean isCommon(long hash) {
    Spread spread = spreads.get(hash);
    return spread != null && spread.threads && spread.senders.size() == FEWEST_SENDERS;
  }
}
