package org.threadqa.corpus.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.threadqa.corpus.Mails.read;
import static org.threadqa.corpus.Mails.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.corpus.Fate;
import org.threadqa.corpus.Mails.Read;
import org.threadqa.corpus.ReadOptions;

/** One question and its answer, as many programs export them. */
class ExportsTest {
  private static final List<String> BOTH = List.of("Open?", "Yes.");

  private static Read readJson(String json) {
    return read("export.json", json.replace('\'', '"'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'data': [\n{'id': 1, 'text': 'Open?'},\n{'id': 2, 'parent': 1, 'text': 'Yes.'}]}",
        "{'message': 'ok', 'result': {'items': [{'id': 1, 'text': 'Open?'}, {'id': 2, 'parent': 1, 'text': 'Yes.'}]}}",
        "{'description': 'An export', 'messages': [{'body': 'Open?', 'replies': [{'body': 'Yes.'}]}]}",
        "{'id': 1, 'body': 'Open?', 'labels': [{'id': 5, 'name': 'bug', 'description': 'Broken?'}], 'comments': {'edges': [{'node': {'body': 'Yes.'}}]}}",
        "{'id': 1, 'body': 'Open?', 'kids': [{'by': 'ben', 'text': 'Yes.'}], 'cards': [{'text': 'Preview'}]}",
        "{'issues': [{'key': 'A-1', 'fields': {'summary': 'Lido', 'created': '2024-03-04', 'description': 'Open?', 'comment': {'comments': [{'body': 'Yes.', 'created': '2024-03-05'}]}}}]}",
        "{'data': {'children': [{'data': {'id': 'a', 'author': 'ana', 'body': 'Open?', 'replies': {'data': {'children': [{'data': {'id': 'b', 'parent_id': 't1_a', 'body': 'Yes.'}}]}}}}]}}",
        "{'id': 7, 'post_stream': {'posts': [{'topic_id': 7, 'cooked': '<p>Open?</p>'}, {'topic_id': 7, 'cooked': '<p>Yes.</p>'}]}}",
        "{'id': 1, 'thread': 1, 'parent': NaN, 'text': 'Open?'}\n{'id': 2, 'thread': 5, 'parent': 1, 'text': 'Yes.'}",
        "{'question': 'Open?', 'answer': 'Yes.'}",
        "[{'subtype': 'channel_join', 'text': 'joined', 'ts': '1715677700.000100'}, {'text': 'Open?', 'ts': '1715677800.000100', 'replies': [{'user': 'U2', 'ts': '1715677900.000100'}]}, {'text': 'Yes.', 'ts': '1715677900.000100', 'thread_ts': '1715677800.000100'}]",
        "{'channel': {'id': '2', 'type': 'GuildPublicThread'}, 'messages': [{'type': 'ThreadCreated', 'content': 'Started'}, {'id': '3', 'content': 'Open?'}, {'id': '4', 'content': 'Yes.'}]}",
        "{'name': 'Club', 'id': 9, 'messages': [{'id': 1, 'text': ['Op', {'type': 'bold', 'text': 'en?'}]}, {'id': 2, 'reply_to_message_id': 1, 'text': 'Yes.'}]}",
        "{'value': [{'conversationId': 'c', 'body': {'content': '<html><body>Open?</body></html>'}}, {'conversationId': 'c', 'body': {'content': 'Yes.'}}]}"
      })
  void readsJson(String json) {
    Read read = readJson(json);

    assertThat(read.conversations()).containsExactly(BOTH);
    assertThat(read.errors()).isEmpty();
  }

  @Test
  void listsAPostOfWhichOnlyTheRepliesAreFound() {
    assertThat(
            readJson("{'author': 'ana', 'Beitrag': 'Offen?', 'replies': [{'text': 'Yes.'}]}")
                .errors())
        .singleElement()
        .asString()
        .contains("Beitrag");
  }

  @Test
  void listsAnObjectWhoseTextIsNotFound() {
    Read read =
        readJson(
            "{'export': 2}\n{'id': 1, 'text': 'Open?', 'replies': [{'id': 2, 'Beitrag': 'Ja.'}]}");

    assertThat(read.unread())
        .extracting(Fate::position, Fate::status)
        .containsExactly(tuple(1L, Fate.Status.LEFT_OUT), tuple(2L, Fate.Status.SKIPPED));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Issue key,Reporter,Created,Description,Comment,Comment\nA-1,ana,04/Mar/24 9:00 AM,Open?,04/Mar/24 9:30 AM;ben;Yes.,\n",
        "Question,Answer\nOpen?,Yes.\n",
        "Export,2024\nid;parent;body\n1;;Open?\n2;1;Yes.\n"
      })
  void readsCsvUnderAnyName(String csv) {
    assertThat(read("export.csv", csv).conversations()).containsExactly(BOTH);
    if (!csv.startsWith("Question")) {
      assertThat(read("export.dat", csv).conversations()).containsExactly(BOTH);
    }
  }

  @Test
  void joinsCommentsThatAreNumberedApartFromTheirPosts(@TempDir Path folder) throws IOException {
    write(folder, "posts.csv", "id,body\n1,Open?\n2,Free?\n");
    write(folder, "comments.csv", "id,post_id,body\n1,2,No.\n2,1,Yes.\n");

    assertThat(read(folder).conversations())
        .containsExactlyInAnyOrder(BOTH, List.of("Free?", "No."));
  }

  @Test
  void takesNoDataRowForTheHeader() {
    assertThatThrownBy(() -> read("a.csv", "Nr,Art,Beitrag\n1,Frage,Offen?\n2,comment,Ja.\n"))
        .hasMessageContaining("The columns are: Nr, Art, Beitrag");
  }

  @ParameterizedTest
  @ValueSource(chars = {'\t', ',', ';'})
  void aStrayQuoteSwallowsNoRow(char separator) {
    String table = "id|body\n1|\"Denied\" it says\n2|\"Denied it says\n3|Open?\n4|It is 24\"\n";

    assertThat(read("a.csv", table.replace('|', separator)).texts())
        .containsExactly("\"Denied\" it says", "\"Denied it says", "Open?", "It is 24\"");
  }

  @Test
  void aQuotedCellMayHoldTabsAndLines() {
    assertThat(
            read("a.tsv", "id\tbody\n1\t\"It says \"\"no\"\":\n\tat line 1\"\n2\tOpen?\n").texts())
        .containsExactly("It says \"no\":\n\tat line 1", "Open?");
  }

  @Test
  void readsAnOldWorkbook() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (HSSFWorkbook book = new HSSFWorkbook()) {
      book.createSheet("Notes").createRow(0).createCell(0).setCellValue("Exported today");
      HSSFSheet sheet = book.createSheet("Posts");
      Object[][] rows = {
        {"id", "parent", "date", "body"}, {1, "", 45376.375, "Open?"}, {2, 1, 45376.5, "Yes."}
      };
      for (int i = 0; i < rows.length; i++) {
        var row = sheet.createRow(i);
        for (int j = 0; j < rows[i].length; j++) {
          if (rows[i][j] instanceof Number number) {
            row.createCell(j).setCellValue(number.doubleValue());
          } else {
            row.createCell(j).setCellValue(rows[i][j].toString());
          }
        }
      }
      book.write(out);
    }

    Read read = read("a.xls", out.toByteArray(), ReadOptions.defaults());

    assertThat(read.conversations()).containsExactly(BOTH);
    assertThat(read.messages().get(0).date()).isEqualTo("2024-03-25T09:00:00Z");
    assertThat(read.unread())
        .extracting(Fate::file, Fate::status)
        .containsExactly(tuple("a.xls!/Notes", Fate.Status.PASSED_OVER));
  }

  @Test
  void readsAnOpenDocumentSheet() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.putNextEntry(new ZipEntry("mimetype"));
      zip.write("application/vnd.oasis.opendocument.spreadsheet".getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("content.xml"));
      zip.write(
          """
          <table name="Posts">
            <table-row><table-cell><p>date</p></table-cell><table-cell number-columns-repeated="2"/>
              <table-cell><p>body</p></table-cell><table-cell number-columns-repeated="16000"/></table-row>
            <table-row><table-cell date-value="2024-03-04T09:00:00"><p>04/03/24</p></table-cell><table-cell/><table-cell/>
              <table-cell><p>Is<s/><span>it</span> open?</p><p>Ana</p></table-cell></table-row>
            <table-row number-rows-repeated="1000000"><table-cell/></table-row>
          </table>
          """
              .getBytes(UTF_8));
    }

    assertThat(read("a.ods", out.toByteArray(), ReadOptions.defaults()).messages())
        .extracting(m -> m.date().toString(), m -> m.body().text())
        .containsExactly(tuple("2024-03-04T09:00:00Z", "Is it open?\nAna"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      a.csv    # 'id,body\n1,%s\n'
      a.jsonl  # {"body": "%s"}
      a.txt    # %s
      a.eml    # 'From: ana\nContent-Type: text/plain; charset=utf-8\n\n%s'
      a.xml    # <comments><row Id="1" Text="%s"/></comments>
      """)
  void utf8StaysWholeBesideOtherBytes(String name, String frame) {
    String text = "É " + "é’😀 ".repeat(3000) + "costs £5";
    String bytes = "É " + new String("é’😀 ".repeat(3000).getBytes(UTF_8), ISO_8859_1) + "costs £5";

    assertThat(
            read(name, frame.formatted(bytes).getBytes(ISO_8859_1), ReadOptions.defaults()).texts())
        .containsExactly(text);
  }

  @Test
  void readsAnotherCharsetOnRequest() {
    ReadOptions russian =
        ReadOptions.defaults().withTable(new TableLayout(Map.of(), null, "windows-1251"));

    assertThat(
            read("a.csv", "body\nГде лодка?".getBytes(Charset.forName("windows-1251")), russian)
                .texts())
        .containsExactly("Где лодка?");
  }
}
