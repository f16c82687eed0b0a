package org.threadqa.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.threadqa.corpus.Mails.mail;
import static org.threadqa.corpus.Mails.mbox;
import static org.threadqa.corpus.Mails.read;
import static org.threadqa.corpus.Mails.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.threadqa.corpus.Mails.Read;

class CopiesTest {
  private static final String TEMPLATE =
      "Hello support team, I placed an order in your shop last week and something is wrong with it. ";

  @TempDir Path folder;

  private Read readFiles(String... tables) throws IOException {
    for (int i = 0; i < tables.length; i++) {
      write(folder, i + ".csv", tables[i].replace('|', '\n'));
    }
    Read read = read(folder);
    assertThat(read.messages()).extracting(MailMessage::id).doesNotHaveDuplicates();
    return read;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      thread,id,body|1,1,Roses?|1,2,Yes.        # thread,id,body|1,1,Oil?|1,2,Yes.
      thread,body|1,Roses?|1,Yes.               # thread,body|1,Oil?|1,Yes.
      id,parent,body|1,,Roses?|2,1,Yes.         # id,parent,body|1,,Oil?|2,1,Yes.
      thread,id,subject,body|t,1,A,Roses?|t,2,A,Yes. # thread,id,subject,body|t,3,B,Oil?|t,4,B,Yes.
      thread,id,parent,body|1,1,,Roses?|1,2,1,Yes. # thread,id,parent,body|2,1,,Oil?|2,2,1,Yes.
      thread,id,parent,body|1,2,1,Roses?|1,3,2,Yes. # thread,id,parent,body|2,2,1,Oil?|2,3,2,Yes.
      thread,id,body|1,1,Roses?|2,3,Oil?        # thread,id,body|1,2,Yes.|2,4,Yes.
      id,parent,body|1,,Roses?|3,,Oil?          # id,parent,body|2,1,Yes.|4,3,Yes.
      thread,id,body|1,1,Roses?|1,2,Yes.        # thread,id,body|1,1,Roses?|1,2,Yes.|2,3,Oil?|2,4,Yes.
      """)
  void twoFilesShareIdsUnlessTheyDisagree(String first, String second) throws IOException {
    assertThat(readFiles(first, second).conversations())
        .containsExactlyInAnyOrder(List.of("Roses?", "Yes."), List.of("Oil?", "Yes."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      id,author,date,body|1,ben,2024-03-04,Yes.|2,ben,2024-03-04,Yes.             # 2
      id,author,date,body|1,ben,2024-03-04 09:10,Yes.|2,ben,2024-03-04 09:10,Yes. # 2
      author,date,body|ben,2024-03-04,Yes.|ben,2024-03-04,Yes.                    # 2
      id,author,date,body|1,ana,2024-03-04,Yes.|1,ben,2024-03-04,Yes.             # 2
      id,author,date,body|1,ben,2024-03-04,Yes.|1,ben,2024-03-04,No.              # 2
      id,author,date,body|1,ben,2024-03-04,Yes.|1,ben,2024-03-04,Yes.             # 1
      author,date,body|ben,2024-03-04 09:10,Yes.|ben,2024-03-04 09:10,Yes.        # 1
      """)
  void rowsAreCopiesOnlyIfNothingTellsThemApart(String table, int messages) throws IOException {
    assertThat(readFiles(table).messages()).hasSize(messages);
    assertThat(readFiles(table, table).messages()).as("saved twice").hasSize(messages);
  }

  @ParameterizedTest
  @CsvSource({"ben, Where is the kettle?", "ana, Which courier has my towels?"})
  void mailUnderOneIdMustAgreeInSenderAndText(String sender, String question) {
    String both =
        mbox(
            mail("a", "ana", "shop", "09:00", "Order", TEMPLATE + "Where is the kettle?"),
            mail("a", sender, "shop", "10:00", "Order", TEMPLATE + question));

    assertThat(read("a.mbox", both).messages()).hasSize(2);
  }
}
