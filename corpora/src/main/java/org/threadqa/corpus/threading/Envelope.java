package org.threadqa.corpus.threading;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.corpus.history.History;
import org.threadqa.corpus.history.Quoted;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Mail;
import org.threadqa.quoting.Subject;

/** What threading needs to know of a message, as hashes. A hash of 0 stands for a missing text. */
public final class Envelope implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final long[] NONE = {};
  private static final int MAX_RECIPIENTS = 64;
  private static final int LONG_NUMBER = 10;
  private static final long SECONDS_PER_DAY = 86_400;
  private static final String ENRON_ID = ".JavaMail.evans@thyme>";
  private static final long UNDATED_ORIGINAL = Long.MIN_VALUE / 4;
  private static final long UNDATED_REPLY = Long.MAX_VALUE / 4;

  /** The order of sending, as far as it is known. It does not depend on the names of files. */
  static final Comparator<Envelope> BY_TIME =
      Comparator.<Envelope>comparingLong(e -> e.time)
          .thenComparing(e -> e.kind != Subject.Kind.ORIGINAL)
          .thenComparingLong(e -> e.ordinal)
          .thenComparingLong(e -> e.content)
          .thenComparingLong(e -> e.id);

  final long id;
  final long[] references;
  final long conversation;
  final long[] threadIndex;

  /** Where an id such as "7" is unique: in its thread or, failing that, in its file. */
  final long scope;

  final long topic;
  final Subject.Kind kind;
  final int sender;

  /** The sender's name or, failing that, the start of the address. */
  final WordHashes name;

  final int[] recipients;
  final long time;
  final long ordinal;
  final long content;

  /** For the Enron corpus, the content without the date's day and hour. Otherwise 0. */
  final long zonelessContent;

  final TextSketch text;
  final WordSet words;

  /** For a row of a table whose id is no Message-ID, its file. Otherwise 0. */
  final long table;

  /** Whether its thread's id is a small number, such as any forum may have. */
  final boolean numberedThread;

  /**
   * The messages that it quotes, as in its {@link History}; none if they are not to be recovered.
   */
  final List<Quotation> history;

  /** The hashes by which {@link Boilerplate} knows the ends of its text. */
  final long[] margins;

  private final boolean reusesId;

  /**
   * Sums up a message.
   *
   * @param ordinal its place in its file, which orders messages of the same date
   */
  public Envelope(Mail mail, TextSummary summary, String file, long ordinal) {
    text = summary.sketch;
    words = summary.words;
    margins = summary.margins;
    history = summary.history;
    Subject subject = Subject.parse(mail.subject());
    this.ordinal = ordinal;
    id = Hashes.of(mail.id());
    references = mail.references().isEmpty() ? NONE : new long[mail.references().size()];
    for (int i = 0; i < references.length; i++) {
      references[i] = Hashes.of(mail.references().get(i));
    }
    conversation = Hashes.of(mail.conversation());
    threadIndex = ThreadIndex.parse(mail.threadIndex());
    scope = conversation != 0 ? conversation : Hashes.of(file);
    topic = Hashes.of(subject.topic());
    kind = subject.kind();
    sender = person(mail.sender());
    name = name(mail.sender());
    recipients = people(mail.recipients());
    boolean original = kind == Subject.Kind.ORIGINAL && references.length == 0 && conversation == 0;
    long undated = original ? UNDATED_ORIGINAL : UNDATED_REPLY;
    time = mail.date() == null ? undated : mail.date().getEpochSecond();

    table = mail.tableRow() && !mail.id().startsWith("<") ? Hashes.of(file) : 0;
    numberedThread =
        mail.conversation().length() < LONG_NUMBER && StringUtils.isNumeric(mail.conversation());
    reusesId = false;

    long hash = Hashes.add(Hashes.of(mail.body().text()), Hashes.of(mail.subject()));
    hash = Hashes.add(Hashes.add(hash, sender), conversation);
    hash = Hashes.add(hash, references.length == 0 ? 0 : references[references.length - 1]);
    long audience = 0;
    for (int recipient : recipients) {
      audience += recipient;
    }
    hash = Hashes.add(hash, audience);
    content = Hashes.add(hash, time);
    zonelessContent = mail.id().endsWith(ENRON_ID) ? Hashes.add(hash, time % 3600) : 0;
  }

  /** Sums up a message that another one quotes. */
  public Envelope(Quoted quoted) {
    this(quoted.mail(), new TextSummary(quoted), "", 0);
  }

  /** A row under ids that hold in the whole archive. */
  Envelope(
      Envelope row, long id, long[] references, long conversation, long content, long ordinal) {
    this.id = id;
    this.references = references;
    this.conversation = conversation;
    this.content = content;
    reusesId = id != row.id;
    scope = row.scope;
    threadIndex = row.threadIndex;
    topic = row.topic;
    kind = row.kind;
    sender = row.sender;
    name = row.name;
    recipients = row.recipients;
    time = row.time;
    this.ordinal = ordinal;
    zonelessContent = row.zonelessContent;
    text = row.text;
    history = row.history;
    margins = row.margins;
    words = row.words;
    table = row.table;
    numberedThread = row.numberedThread;
  }

  /** Whether a row of another table or thread has the id first. */
  public boolean reusesId() {
    return reusesId;
  }

  public boolean hasId() {
    return id != 0;
  }

  /** An id for a message that has none, or whose id another message has too. */
  public String madeId() {
    return idOf(content);
  }

  static String idOf(long hash) {
    return "<" + Long.toHexString(hash) + "@threadqa.invalid>";
  }

  boolean isDated() {
    return time != UNDATED_ORIGINAL && time != UNDATED_REPLY;
  }

  public boolean hasTimeOfDay() {
    return isDated() && time % SECONDS_PER_DAY != 0;
  }

  boolean isAddressedTo(int person) {
    for (int recipient : recipients) {
      if (recipient == person) {
        return true;
      }
    }
    return false;
  }

  private static int[] people(List<Address> addresses) {
    int[] people = new int[Math.min(addresses.size(), MAX_RECIPIENTS)];
    for (int i = 0; i < people.length; i++) {
      people[i] = person(addresses.get(i));
    }
    return people;
  }

  private static WordHashes name(Address sender) {
    String name =
        sender.name().isEmpty()
            ? StringUtils.substringBefore(sender.address(), '@')
            : sender.name();
    return WordHashes.of(name, 0, name.length(), 2);
  }

  private static int person(Address address) {
    return (int) Hashes.of(address.key());
  }
}
