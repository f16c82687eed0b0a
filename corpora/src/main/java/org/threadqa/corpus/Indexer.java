package org.threadqa.corpus;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import org.jsoup.parser.Parser;
import org.threadqa.corpus.Index.Entry;
import org.threadqa.corpus.format.InputFile;
import org.threadqa.corpus.format.InputReader;
import org.threadqa.corpus.format.MailSink;
import org.threadqa.corpus.format.NotMailException;
import org.threadqa.corpus.format.TemporaryFile;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.message.Unwanted;

/** Reads every input once, in parallel. Text goes to a store, and only envelopes stay in memory. */
public final class Indexer {
  /** The messages of a large file are handed to other workers in batches of about this size. */
  private static final int BATCH_BYTES = 1 << 18;

  /** One line of JSON or XML can hold a whole thread, whose order must be kept. */
  private static final long MESSAGES_PER_LINE = 1 << 24;

  private record Pending(
      String file, int rootLength, long position, long ordinal, MailSink.Parser parser) {}

  private final Queue<Entry> entries = new ConcurrentLinkedQueue<>();
  private final Queue<Fate> unread = new ConcurrentLinkedQueue<>();
  private final AtomicLong bytesRead = new AtomicLong();
  private final ReadOptions options;
  private final InputReader reader;
  private final Entries store;
  private final long bytesInAll;

  private Indexer(ReadOptions options, ToLongFunction<byte[]> store, long bytesInAll) {
    this.options = options;
    this.store = new Entries(store, options.recovery());
    this.bytesInAll = bytesInAll;
    reader = new InputReader(options.format(), options.limits(), options.table());
  }

  /**
   * Reads files. With one worker, the messages are stored in the same order on every run.
   *
   * @param unlisted what was met in finding the files and cannot be read
   * @param store keeps a message and gives its key in a {@link MessageStore}
   */
  public static Index index(
      List<? extends InputFile> files,
      List<Fate> unlisted,
      ReadOptions options,
      ToLongFunction<byte[]> store) {
    Indexer indexer = new Indexer(options, store, files.stream().mapToLong(InputFile::size).sum());
    indexer.unread.addAll(unlisted);
    try (Workers workers = new Workers(options.workers())) {
      files.forEach(file -> workers.run(() -> indexer.read(file, workers)));
    }
    return new Index(List.copyOf(indexer.entries), List.copyOf(indexer.unread));
  }

  private void read(InputFile file, Workers workers) {
    FileSink sink = new FileSink(file, workers);
    reader.read(file, sink);
    sink.finish();
  }

  private void store(Pending message) {
    List<Mail> mails;
    try {
      mails = message.parser.parse();
    } catch (IOException | RuntimeException e) {
      unread.add(Fate.skipped(message.file, message.position, e));
      return;
    }
    long ordinal = message.ordinal;
    for (Mail mail : mails) {
      Unwanted unwanted = mail.unwanted();
      if (unwanted == null || options.included().contains(unwanted)) {
        entries.add(store.add(mail, message.file, message.rootLength, message.position, ordinal++));
      } else {
        unread.add(Fate.leftOut(message.file, message.position, mail.id(), unwanted.reason()));
      }
    }
  }

  /** Receives what one input file holds. */
  private final class FileSink implements MailSink {
    private final InputFile input;
    private final Workers workers;
    private List<Pending> batch = new ArrayList<>();
    private long batchBytes;
    private long bytesReported;
    private long lastPosition;
    private long inLine;

    FileSink(InputFile input, Workers workers) {
      this.input = input;
      this.workers = workers;
    }

    @Override
    public void message(String file, long position, int size, Parser parser) {
      inLine = position == lastPosition ? inLine + 1 : 0;
      lastPosition = position;
      Pending message =
          new Pending(
              file, input.rootLength(), position, position * MESSAGES_PER_LINE + inLine, parser);
      if (size > 16 * BATCH_BYTES) {
        // Large messages must not pile up in the queue.
        workers.runHere(() -> store(message));
        return;
      }
      batch.add(message);
      batchBytes += size + 256L;
      if (batchBytes >= BATCH_BYTES) {
        List<Pending> full = batch;
        batch = new ArrayList<>();
        batchBytes = 0;
        workers.run(() -> full.forEach(Indexer.this::store));
      }
    }

    @Override
    public void failure(String file, long position, Exception cause) {
      if (cause instanceof TemporaryFile.Failure full) {
        throw full;
      }
      boolean named = input.named() && file.equals(input.name());
      boolean stray = cause instanceof NotMailException && position == 0 && !named;
      unread.add(
          stray
              ? Fate.passedOver(file, String.valueOf(cause.getMessage()))
              : Fate.skipped(file, position, cause));
    }

    @Override
    public void leaveOut(String file, long position, String id, String reason) {
      unread.add(Fate.leftOut(file, position, id, reason));
    }

    @Override
    public void advance(long bytes) {
      long step = Math.min(bytes, input.size() - bytesReported);
      if (step > 0) {
        bytesReported += step;
        options.progress().update(bytesRead.addAndGet(step), bytesInAll);
      }
    }

    void finish() {
      batch.forEach(Indexer.this::store);
      advance(input.size());
    }
  }
}
