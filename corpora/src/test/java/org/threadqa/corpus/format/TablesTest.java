package org.threadqa.corpus.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.threadqa.corpus.Mails.mail;
import static org.threadqa.corpus.Mails.read;
import static org.threadqa.corpus.Mails.write;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.corpus.MailMessage;
import org.threadqa.corpus.Mails.Read;
import org.threadqa.corpus.ReadError;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.message.DateOrder;

class TablesTest {
  private static final String CSV =
      """
      id,parent_id,author,date,subject,body
      1,,ana@example.org,2024-03-04 09:00,Keys,"Where are the café’s keys?
      I looked everywhere."
      2,1,ben@example.org,2024-03-25 14:30,Re: Keys,In the drawer.
      """;

  private static Read readAs(TableLayout layout, String csv) {
    return read("mail.csv", csv.getBytes(UTF_8), ReadOptions.defaults().withTable(layout));
  }

  @Test
  void readsOneMessageFromEachRow() {
    Read read = read("mail.csv", CSV);

    assertThat(read.outline()).containsExactly("1 2<1");
    assertThat(read.messages())
        .extracting(m -> m.sender().address(), m -> m.date().toString(), m -> m.body().text())
        .containsExactly(
            tuple(
                "ana@example.org",
                "2024-03-04T09:00:00Z",
                "Where are the café’s keys?\nI looked everywhere."),
            tuple("ben@example.org", "2024-03-25T14:30:00Z", "In the drawer."));
  }

  static Stream<String> savedOtherwise() {
    return Stream.of(
        CSV.replace("\n", "\r\n"),
        "\uFEFF" + CSV,
        CSV.replace('\n', '\r'),
        CSV.replace("id,parent_id,author", "\"id\",\"parent_id\",\"author\""),
        CSV.replace(",In the", ", In the"),
        CSV.replace("é", "e\u0301"),
        CSV.replace(',', ';'),
        CSV.replace(',', '\t'),
        "sep=;\n" + CSV.replace(',', ';'),
        CSV.replace("id,parent_id,author", "ID, Parent ID ,AUTHOR"),
        CSV.replace("\n2,", "\n\n,,,,,\n2,") + "\n\n",
        "Export of the help desk\n\n" + CSV,
        CSV.replace("2,1,", "２,１,").replace("14:30", "１４：３０"),
        CSV.replace("1,,", "1,#REF!,"),
        CSV.replace("2,1,", "2,1.0,").replace("1,,", "1,NULL,"),
        CSV.replace("2024-03-04", "04/03/2024").replace("2024-03-25", "25/03/2024"),
        CSV.replace("2024-03-04", "3/4/24").replace("2024-03-25 14:30", "3/25/24 2:30 PM"),
        CSV.replace("2024-03-04", "4.3.2024").replace("2024-03-25", "25 March 2024"));
  }

  @ParameterizedTest
  @MethodSource("savedOtherwise")
  void givesTheSameResultHoweverItIsSaved(String csv) {
    assertThat(read("mail.csv", csv)).isEqualTo(read("mail.csv", CSV));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "x-UTF-16LE-BOM"})
  void readsTheCharsetsOfSpreadsheets(String charset) {
    assertThat(read("mail.csv", CSV.getBytes(Charset.forName(charset)), ReadOptions.defaults()))
        .isEqualTo(read("mail.csv", CSV));
  }

  @Test
  void anAmbiguousDateNeedsItsOrder() {
    String csv = CSV.replace("2024-03-04", "04/03/2024");

    assertThat(read("mail.csv", csv).errors())
        .map(ReadError::toString)
        .containsExactly(
            "mail.csv:2: \"04/03/2024 09:00\" may have the day or the month first. Give --date-order dmy or mdy.");
    assertThat(readAs(new TableLayout(Map.of(), DateOrder.DMY, null), csv))
        .isEqualTo(read("mail.csv", CSV));
  }

  @Test
  void anUnusualColumnNeedsItsName() {
    String csv = CSV.replace("body", "Beitrag");

    assertThatThrownBy(() -> read("mail.csv", csv))
        .hasMessageContaining("--column body=NAME")
        .hasMessageContaining("Beitrag");
    assertThat(readAs(new TableLayout(Map.of(Column.BODY, "beitrag"), null, null), csv))
        .isEqualTo(read("mail.csv", CSV));
  }

  @Test
  void listsARowWithAnUnquotedSeparator() {
    assertThat(read("mail.csv", CSV.replace("In the drawer.", "In the drawer, I think.")).errors())
        .singleElement()
        .asString()
        .startsWith("mail.csv:4: The row has 7 cells and the header 6.");
  }

  @Test
  void readsWholeMailsInOneColumn() {
    String csv =
        "file,message\ninbox/1.,\"" + mail("a", "ana", "ben", "09:00", "Keys", "Where?") + "\"\n";

    assertThat(read("emails.csv", csv).texts()).containsExactly("Where?");
  }

  @Test
  void listsABrokenLineOfJsonAndGoesOn() {
    Read read =
        read(
            "mail.jsonl",
            """
            {"id": 1, "from": {"name": "Ana", "email": "ana@example.org"}, "text": "Where?"}
            {"id": 2, "text":

            {"id": 3, "inReplyTo": 1, "text": "Here."}
            """);

    assertThat(read.outline()).containsExactly("1 3<1");
    assertThat(read.messages().get(0).sender()).hasToString("Ana <ana@example.org>");
    assertThat(read.errors()).extracting(ReadError::position).containsExactly(2L);
  }

  @Test
  void readsNestedAnswersInAJsonArray() {
    Read read =
        read(
            "forum.json",
            """
            [{"id": "q", "title": "Keys?", "body": "I lost them.",
              "answers": [{"id": "a", "body": "Ask Ben."}, {"id": "b", "body": "Here.", "accepted": true}]}]
            """);

    assertThat(read.outline()).containsExactly("q a<q b<q");
    assertThat(read.messages())
        .extracting(MailMessage::accepted)
        .containsExactly(false, false, true);
  }

  @Test
  void keepsApartFilesThatBothCountFromOne(@TempDir Path folder) throws IOException {
    write(folder, "a.csv", "id,parent,body\n1,,Where are the keys?\n2,1,In the drawer.\n");
    write(folder, "b.csv", "id,parent,body\n1,,When is lunch served?\n2,1,At noon.\n");

    assertThat(read(folder).threads())
        .map(thread -> thread.messages().stream().map(m -> m.body().text()).toList())
        .containsExactlyInAnyOrder(
            List.of("Where are the keys?", "In the drawer."),
            List.of("When is lunch served?", "At noon."));
  }

  @Test
  void listsARowOfTotals() {
    Read read = read("mail.csv", "id,body,likes\n1,Where are the keys?,3\nTotal,,3\n");

    assertThat(read.outline()).containsExactly("1");
    assertThat(read.errors())
        .singleElement()
        .asString()
        .startsWith("mail.csv:3: The row is no message");
  }
}
