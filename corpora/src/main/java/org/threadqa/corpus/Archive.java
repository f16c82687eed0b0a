package org.threadqa.corpus;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.Plan.Slot;
import org.threadqa.corpus.format.InputFile;
import org.threadqa.corpus.message.Mail;

/**
 * The threads in some files and folders. Opening reads and threads them all, and keeps only a small
 * index in memory; the text is loaded a thread at a time. Neither the order of the inputs nor the
 * number of workers changes anything.
 */
public final class Archive implements AutoCloseable {
  private final Plan plan;
  private final MessageStore store;

  /** The threads of a plan whose messages are in this store, which the archive will close. */
  public Archive(Plan plan, MessageStore store) {
    this.plan = plan;
    this.store = store;
  }

  /**
   * Indexes files and folders.
   *
   * @throws InputException if a path does not exist, or no message can be read
   */
  public static Archive open(List<Path> inputs, ReadOptions options) {
    String names = inputs.stream().map(Path::toString).collect(Collectors.joining(", "));
    List<Fate> unlisted = new ArrayList<>();
    return open(names, InputFiles.list(inputs, unlisted::add), unlisted, options);
  }

  /**
   * Reads a raw message, an mbox or JSON Lines, or else any text as one message.
   *
   * @throws InputException if no message can be read
   */
  public static Archive ofText(String text, ReadOptions options) {
    return ofBytes("text.txt", text.getBytes(StandardCharsets.UTF_8), options);
  }

  /**
   * Reads the content of a file that need not exist. Its name helps to tell the format.
   *
   * @throws InputException if no message can be read
   */
  public static Archive ofBytes(String name, byte[] content, ReadOptions options) {
    return open(name, List.of(InputFile.of(name, content)), List.of(), options);
  }

  private static Archive open(
      String names, List<? extends InputFile> files, List<Fate> unlisted, ReadOptions options) {
    Spool spool = new Spool();
    try {
      Index index = Indexer.index(files, unlisted, options, spool::append);
      return new Archive(Plan.of(index, options.limits(), names), spool);
    } catch (RuntimeException e) {
      spool.close();
      throw e;
    }
  }

  public int threadCount() {
    return plan.threads().size();
  }

  /** The thread with this index; the oldest has 0. Any number of workers may call this at once. */
  public MailThread load(int index) {
    List<Slot> slots = plan.threads().get(index);
    List<List<Mail>> mails = slots.stream().map(this::read).toList();
    Set<String> acceptedIds =
        mails.stream().flatMap(List::stream).map(Mail::acceptedId).collect(Collectors.toSet());
    List<String> ids =
        IntStream.range(0, slots.size()).mapToObj(i -> idOf(slots.get(i), mails.get(i))).toList();
    List<MailMessage> messages = new ArrayList<>(slots.size());
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      String id = ids.get(i);
      Mail mail = fullest(mails.get(i));
      messages.add(
          new MailMessage(
              id,
              slot.parent() < 0 ? null : ids.get(slot.parent()),
              mail.sender(),
              mail.recipients(),
              mail.date(),
              mail.subject(),
              slot.boilerplate().markIn(mail),
              mail.automatic(),
              acceptedIds.contains(id),
              slot.copies().stream().map(Index.Stored::source).distinct().sorted().toList(),
              idsOf(mails.get(i)).filter(alias -> !alias.equals(id)).toList(),
              slot.isRecovered() ? ids.get(slot.quotedIn()) : null));
    }
    return new MailThread(messages.get(0).id(), messages.get(0).subject(), messages);
  }

  private static String idOf(Slot slot, List<Mail> copies) {
    return slot.madeId() == null ? idsOf(copies).findFirst().orElseThrow() : slot.madeId();
  }

  private static Stream<String> idsOf(List<Mail> copies) {
    return copies.stream().map(Mail::id).filter(id -> !id.isEmpty()).distinct().sorted();
  }

  /** What became of each copy of each message of a thread, which {@link #load} has given. */
  public List<Fate> fates(int index, MailThread thread) {
    List<Slot> slots = plan.threads().get(index);
    List<Fate> fates = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      List<Index.Stored> copies = slots.get(i).copies();
      MailMessage message = thread.messages().get(i);
      if (message.quotedIn() != null) {
        fates.add(
            new Fate(
                copies.get(0).file(),
                copies.get(0).position(),
                Fate.Status.RECOVERED,
                "",
                message.id(),
                thread.id(),
                "It is quoted in " + message.quotedIn() + "."));
        continue;
      }
      List<Mail> mails = read(slots.get(i));
      int kept = mails.indexOf(fullest(mails));
      String merged =
          "It is a copy of " + copies.get(kept).file() + ":" + copies.get(kept).position() + ".";
      for (int copy = 0; copy < copies.size(); copy++) {
        fates.add(
            new Fate(
                copies.get(copy).file(),
                copies.get(copy).position(),
                copy == kept ? Fate.Status.READ : Fate.Status.DUPLICATE,
                mails.get(copy).id(),
                message.id(),
                thread.id(),
                copy == kept ? "" : merged));
      }
    }
    return fates;
  }

  private List<Mail> read(Slot slot) {
    return slot.copies().stream()
        .map(copy -> MailCodec.decode(store.read(copy.key(), copy.length())))
        .toList();
  }

  /** An archive may have written "?" for all that is not ASCII, or have cut a copy short. */
  private static Mail fullest(List<Mail> copies) {
    return Collections.max(
        copies,
        Comparator.comparing(Archive::keepsMoreThanAscii)
            .thenComparingInt(copy -> copy.body().text().length()));
  }

  private static boolean keepsMoreThanAscii(Mail copy) {
    return copy.body().text().chars().anyMatch(c -> c > '~' && c != '\uFFFD');
  }

  public ReadCounts counts() {
    return plan.counts();
  }

  /** What was skipped, by file and position. */
  public List<ReadError> errors() {
    return Fate.errors(plan.unread());
  }

  /** What was skipped, left out or passed over, by file and position. */
  public List<Fate> unread() {
    return plan.unread();
  }

  @Override
  public void close() {
    store.close();
  }
}
