package org.threadqa.corpus.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.threadqa.corpus.Mails.read;
import static org.threadqa.corpus.Mails.write;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.cas.InputException;
import org.threadqa.cas.ZoneKind;
import org.threadqa.corpus.Fate;
import org.threadqa.corpus.MailMessage;
import org.threadqa.corpus.Mails.Read;
import org.threadqa.corpus.message.Body;

class ForumDumpsTest {
  private static final String POSTS =
      """
      <?xml version="1.0" encoding="utf-8"?>
      <posts>
        <row Id="1" PostTypeId="1" AcceptedAnswerId="3" CreationDate="2024-03-04T09:00:00.123" OwnerUserId="7"
             Title="How do I list tides?" Body="&lt;p&gt;I tried:&lt;/p&gt;&lt;pre&gt;tides -l&#xA;&lt;/pre&gt;" />
        <row Id="2" PostTypeId="5" CreationDate="2024-03-04T09:05:00" Body="A tag's wiki." />
        <row Id="3" PostTypeId="2" ParentId="1" CreationDate="2024-03-04T09:10:00" OwnerDisplayName="Ben" Body="Use --all." />
      </posts>
      """;

  @TempDir Path folder;

  @Test
  void joinsStackExchangePostsAndComments() throws IOException {
    write(folder, "boats/Posts.xml", POSTS);
    write(
        folder,
        "boats/Comments.xml",
        "<comments><row Id=\"1\" PostId=\"3\" Text=\"Thanks!\" CreationDate=\"2024-03-04T09:20:00\" UserId=\"7\"/></comments>");

    Read read = read(folder);

    assertThat(read.outline()).containsExactly("post-1 post-3<post-1 comment-1<post-3");
    assertThat(read.messages())
        .extracting(m -> m.sender().toString(), MailMessage::accepted)
        .containsExactly(
            tuple("user-7@boats", false), tuple("Ben", true), tuple("user-7@boats", false));
    Body question = read.messages().get(0).body();
    assertThat(question.regions())
        .extracting(Body.Region::kind, r -> question.text().substring(r.begin(), r.end()))
        .containsExactly(
            tuple(ZoneKind.TITLE, "How do I list tides?"), tuple(ZoneKind.CODE, "tides -l"));
  }

  @Test
  void listsTheRowsThatAreNoLivePosts() {
    String posts =
        POSTS
            .replace("Id=\"3\" PostTypeId", "Id=\"3\" DeletionDate=\"2024-03-05\" PostTypeId")
            .replace(
                "</posts>", "<row Id=\"1000000001\" PostTypeId=\"1\" Body=\"Invented?\"/></posts>");

    assertThat(read("Posts.xml", posts).unread())
        .extracting(Fate::id)
        .containsExactly(
            "<post-2@stackexchange>", "<post-3@stackexchange>", "<post-1000000001@stackexchange>");
  }

  @Test
  void keepsTwoSitesApart() throws IOException {
    write(folder, "boats/Posts.xml", POSTS);
    write(folder, "kites/Posts.xml", POSTS);

    assertThat(read(folder).outline())
        .containsExactly("post-1 post-3<post-1", "post-1 post-3<post-1");
  }

  @Test
  void keepsThePostsBeforeADumpBreaksOff() {
    Read read = read("Posts.xml", POSTS.substring(0, POSTS.indexOf("Use --all")));

    assertThat(read.outline()).containsExactly("post-1");
    assertThat(read.errors()).singleElement().asString().contains("cannot be read to its end");
  }

  @Test
  void readsYahooAnswers() {
    Read read =
        read(
            "FullOct2007.xml",
            """
            <ystfeed><vespaadd><document type="wisdom">
              <uri>42</uri><subject>Why is the sea salty?</subject><content>I wonder.&lt;br /&gt;Thanks.</content>
              <bestanswer>Rivers bring salt.</bestanswer>
              <nbestanswers><answer_item>No idea.</answer_item><answer_item>Rivers bring salt.</answer_item></nbestanswers>
              <date>1149175168</date><id>u1</id><best_id>u2</best_id>
            </document></vespaadd></ystfeed>
            """);

    assertThat(read.outline()).containsExactly("42 42-1<42 42-2<42");
    assertThat(read.texts())
        .containsExactly(
            "Why is the sea salty?\n\nI wonder.\nThanks.", "No idea.", "Rivers bring salt.");
    assertThat(read.messages())
        .extracting(MailMessage::accepted)
        .containsExactly(false, false, true);
  }

  @Test
  void readsSemEval() {
    Read read =
        read(
            "dev.xml",
            """
            <xml><Thread>
              <RelQuestion RELQ_ID="Q1_R1" RELQ_DATE="2024-03-04 09:00:00" RELQ_USERID="U1" RELQ_USERNAME="ana">
                <RelQSubject>Boats</RelQSubject><RelQBody>Where can I hire one?</RelQBody></RelQuestion>
              <RelComment RELC_ID="Q1_R1_C1" RELC_DATE="2024-03-04 09:10:00" RELC_USERID="U2" RELC_USERNAME="ben">
                <RelCText>At the pier.</RelCText></RelComment>
            </Thread></xml>
            """);

    assertThat(read.outline()).containsExactly("Q1_R1 Q1_R1_C1<Q1_R1");
    assertThat(read.texts()).containsExactly("Boats\n\nWhere can I hire one?", "At the pier.");
    assertThat(read.messages().get(1).date()).isEqualTo("2024-03-04T09:10:00Z");
  }

  @Test
  void neverReadsAnExternalEntity() throws IOException {
    Path other = write(folder, "other.txt", "Not for the output");
    String xml =
        """
        <!DOCTYPE xml [<!ENTITY other SYSTEM "%s">]>
        <xml><RelQuestion RELQ_ID="Q1"><RelQBody>&other;</RelQBody></RelQuestion></xml>
        """
            .formatted(other.toUri());

    assertThatThrownBy(() -> read("dev.xml", xml))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("Undeclared general entity");
  }
}
