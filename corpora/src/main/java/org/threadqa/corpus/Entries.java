package org.threadqa.corpus;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.apache.commons.codec.digest.MurmurHash3;
import org.threadqa.corpus.Index.Entry;
import org.threadqa.corpus.Index.Extract;
import org.threadqa.corpus.Index.Stored;
import org.threadqa.corpus.history.History;
import org.threadqa.corpus.history.Quoted;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.threading.Envelope;
import org.threadqa.corpus.threading.Quotation;
import org.threadqa.corpus.threading.TextSummary;

/**
 * Stores a message and those that it quotes, and sums them up. Any number of workers may share it.
 */
final class Entries {
  private record Analysed(TextSummary summary, List<Extract> history) {}

  private record Kept(Envelope envelope, Extract extract) {}

  private final ToLongFunction<byte[]> store;
  private final boolean recovers;

  /** Half of an archive may be copies, whose text is taken apart and held once. */
  private final Map<UUID, Analysed> texts = new ConcurrentHashMap<>();

  /** Every reply of a thread may quote the same history, which is held once too. */
  private final Map<UUID, Kept> quoted = new ConcurrentHashMap<>();

  Entries(ToLongFunction<byte[]> store, boolean recovers) {
    this.store = store;
    this.recovers = recovers;
  }

  Entry add(Mail mail, String file, int rootLength, long position, long ordinal) {
    byte[] bytes = MailCodec.encode(mail);
    // Rows of a table that read alike may still be different messages.
    Analysed text = mail.tableRow() ? analyse(mail) : shared(mail);
    return new Entry(
        new Envelope(mail, text.summary, file, ordinal),
        new Stored(file, rootLength, position, store.applyAsLong(bytes), bytes.length),
        text.history);
  }

  private Analysed shared(Mail mail) {
    List<Object> header =
        Arrays.asList(
            mail.sender(),
            mail.recipients(),
            mail.date(),
            mail.subject(),
            mail.references(),
            mail.conversation(),
            mail.body().regions());
    UUID key = keyOf((header + mail.body().text()).getBytes(StandardCharsets.UTF_8), 0);
    Analysed text = texts.get(key);
    if (text == null) {
      text = analyse(mail);
      texts.put(key, text);
    }
    return text;
  }

  private Analysed analyse(Mail mail) {
    History history = History.of(mail);
    List<Quotation> quotations = new ArrayList<>();
    List<Extract> extracts = new ArrayList<>();
    for (Quoted message : recovers ? history.quoted() : List.<Quoted>of()) {
      Kept kept = keep(message);
      quotations.add(
          new Quotation(kept.envelope, message.quotedBy(), message.relation(), message.marked()));
      extracts.add(kept.extract);
    }
    return new Analysed(new TextSummary(mail, history, quotations), List.copyOf(extracts));
  }

  /** Two quotes that read alike are one message only if they give a time. */
  private Kept keep(Quoted message) {
    byte[] bytes = MailCodec.encode(message.mail());
    Envelope envelope = new Envelope(message);
    Supplier<Kept> fresh =
        () -> new Kept(envelope, new Extract(store.applyAsLong(bytes), bytes.length));
    return envelope.hasTimeOfDay()
        ? quoted.computeIfAbsent(keyOf(bytes, message.outline().hashCode()), unused -> fresh.get())
        : fresh.get();
  }

  private static UUID keyOf(byte[] bytes, int seed) {
    long[] hash = MurmurHash3.hash128x64(bytes, 0, bytes.length, seed);
    return new UUID(hash[0], hash[1]);
  }
}
