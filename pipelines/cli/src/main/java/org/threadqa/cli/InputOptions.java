package org.threadqa.cli;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.Labelled;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.format.Column;
import org.threadqa.corpus.format.InputFormat;
import org.threadqa.corpus.format.TableLayout;
import org.threadqa.corpus.message.DateOrder;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Unwanted;
import picocli.CommandLine.Option;

/** The options that say how to read mail and forum dumps. Commands take them as a mixin. */
final class InputOptions {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      completionCandidates = Formats.class,
      description = "Reads every file as: ${COMPLETION-CANDIDATES} (default: recognised).")
  private @Nullable String format;

  @Option(
      names = "--column",
      split = ",",
      paramLabel = "FIELD=NAME",
      description = "Names a column of a table, as in body=Beitrag,from=Autor.")
  private Map<String, String> columns = new LinkedHashMap<>();

  @Option(
      names = "--date-order",
      paramLabel = "dmy|mdy",
      description = "How to read 03/04/2024 in a table whose other dates do not tell.")
  private @Nullable String dateOrder;

  @Option(
      names = "--charset",
      paramLabel = "NAME",
      description =
          "The charset of tables and text files that are neither Unicode nor Western, such as windows-1251.")
  private @Nullable String charset;

  @Option(
      names = "--include",
      split = ",",
      paramLabel = "KIND",
      description = "Also reads any of drafts, spam and deleted, which are left out by default.")
  private List<String> included = new ArrayList<>();

  @Option(
      names = "--no-recover",
      description = "Makes no message of what the input holds only as a quote or a forward.")
  private boolean noRecovery;

  @Option(
      names = "--max-message-mb",
      paramLabel = "N",
      description = "Skips a larger message, attachments included (default: ${DEFAULT-VALUE}).")
  private int messageMegabytes = Limits.DEFAULT.messageMegabytes();

  @Option(
      names = "--max-nesting",
      paramLabel = "N",
      description = "Skips MIME parts or archives nested deeper (default: ${DEFAULT-VALUE}).")
  private int nesting = Limits.DEFAULT.nesting();

  @Option(
      names = "--max-thread-messages",
      paramLabel = "N",
      description = "Skips a thread with more messages (default: ${DEFAULT-VALUE}).")
  private int threadMessages = Limits.DEFAULT.threadMessages();

  @Option(
      names = "--max-thread-mb",
      paramLabel = "N",
      description = "Skips a thread with more text (default: ${DEFAULT-VALUE}).")
  private int threadMegabytes = Limits.DEFAULT.threadMegabytes();

  @Option(
      names = "--max-unpacked-mb",
      paramLabel = "N",
      description = "Gives up a compressed file that unpacks to more (default: ${DEFAULT-VALUE}).")
  private int unpackedMegabytes = Limits.DEFAULT.unpackedMegabytes();

  ReadOptions readOptions() {
    Map<Column, String> names = new EnumMap<>(Column.class);
    columns.forEach(
        (field, name) -> names.put(Labelled.parse(Column.values(), "field", field.strip()), name));
    DateOrder order =
        dateOrder == null ? null : Labelled.parse(DateOrder.values(), "date order", dateOrder);
    return ReadOptions.defaults()
        .withFormat(format == null ? null : InputFormat.of(format))
        .withTable(new TableLayout(names, order, charset))
        .withIncluded(
            included.stream()
                .map(kind -> Labelled.parse(Unwanted.values(), "kind of mail", kind.strip()))
                .collect(Collectors.toSet()))
        .withRecovery(!noRecovery)
        .withLimits(
            new Limits(
                messageMegabytes, nesting, threadMessages, threadMegabytes, unpackedMegabytes));
  }

  /** The input formats, for help and completion. */
  static final class Formats implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(InputFormat.values()).map(InputFormat::label).iterator();
    }
  }
}
