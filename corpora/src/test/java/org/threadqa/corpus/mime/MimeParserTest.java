package org.threadqa.corpus.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.threadqa.corpus.Mails.mail;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.pkcs.ContentInfo;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.SignedData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.threadqa.cas.ZoneKind;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;

class MimeParserTest {
  /** Each character of the message stands for one byte. */
  private static Mail parse(String message) throws IOException {
    return MimeParser.parse(message.getBytes(ISO_8859_1), Limits.DEFAULT);
  }

  private static String text(String message) throws IOException {
    return parse(message).body().text();
  }

  private static String multipart(String subtype, String... parts) {
    return "Content-Type: multipart/%s; boundary=%s\n\n".formatted(subtype, subtype)
        + Stream.of(parts)
            .map(part -> "--" + subtype + "\n" + part + "\n")
            .collect(Collectors.joining())
        + "--"
        + subtype
        + "--\n";
  }

  @ParameterizedTest
  @CsvSource({
    "utf-8, UTF-8, Grüße?",
    "iso-8859-1, windows-1252, It’s 5 €",
    "iso-8859-2, ISO-8859-2, Gdzie łódź?",
    "koi8-r, KOI8-R, Где лодка?",
    "iso-2022-jp, ISO-2022-JP, 船はどこ",
    "gb2312, GB18030, 船在哪裡",
    "us-ascii, UTF-8, Où est la clé du hangar à bateaux?",
    "x-unknown, windows-1252, Où est la clé du hangar à bateaux?"
  })
  void decodesCharsets(String declared, String actual, String text) throws IOException {
    String bytes = new String(text.getBytes(Charset.forName(actual)), ISO_8859_1);

    assertThat(text("Content-Type: text/plain; charset=" + declared + "\n\n" + bytes))
        .isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"base64, V2hlcmU/", "BASE64, V2hlcmU/", "quoted-printable, 'Whe=\nre=3F'"})
  void decodesTransferEncodings(String encoding, String body) throws IOException {
    assertThat(text("Content-Transfer-Encoding: " + encoding + "\n\n" + body)).isEqualTo("Where?");
  }

  @Test
  void decodesEncodedWords() throws IOException {
    Mail mail =
        parse(
            "From: =?iso-8859-1?Q?S=F8ren?= <S@Example.org>\nSubject: =?utf-8?B?Q2Fmw6k=?=\n =?utf-8?Q?_hours?=\n\n");

    assertThat(mail.sender()).isEqualTo(new Address("s@example.org", "Søren"));
    assertThat(mail.subject()).isEqualTo("Café hours");
  }

  @Test
  void replacesWhatXmlForbidsOneForOne() throws IOException {
    assertThat(text("Subject: x\n\na\0b\fc\033d\r\ne")).isEqualTo("a b c d\ne");
  }

  @Test
  void undoesFlowedText() throws IOException {
    assertThat(
            text(
                "Content-Type: text/plain; format=flowed\n\n> Is the \n> boat in?\nIt is \nout.\n-- \nBen"))
        .isEqualTo("> Is the boat in?\nIt is out.\n-- \nBen");
    assertThat(text("Content-Type: text/plain; format=Flowed; DelSp=Yes\n\nboat \nhouse"))
        .isEqualTo("boathouse");
  }

  @Test
  void prefersPlainTextAndLeavesAttachments() throws IOException {
    String html = "Content-Type: text/html\n\n<p><b>Rich</b></p>";
    String file = "Content-Disposition: attachment; filename=notes.txt\n\nAttached?";

    assertThat(
            text(multipart("mixed", multipart("alternative", "\n*Rich*", html), file, "\nFooter")))
        .isEqualTo("*Rich*\n\nFooter");
    assertThat(text(multipart("alternative", "\n ", html))).isEqualTo("Rich");
  }

  @Test
  void marksAnAttachedMessageAsAForward() throws IOException {
    Body body =
        parse(
                multipart(
                    "mixed",
                    "\nSee below.",
                    "Content-Type: message/rfc822\n\nFrom: ben@example.org\nSubject: Keys\n\nWhere?"))
            .body();

    assertThat(body.regions())
        .extracting(
            Body.Region::kind, region -> body.text().substring(region.begin(), region.end()))
        .containsExactly(tuple(ZoneKind.FORWARD, "From: ben@example.org\nSubject: Keys\n\nWhere?"));
  }

  @Test
  void rendersHtmlWithQuoteMarks() throws IOException {
    assertThat(
            text(
                "Content-Type: text/html\n\n<style>p{}</style><div>At&nbsp;4 &amp; 5.<br>Ben</div>"
                    + "<div style='display: none'>Unseen?</div><blockquote>When?<blockquote>Soon.</blockquote></blockquote>"))
        .isEqualTo("At 4 & 5.\nBen\n\n> When?\n\n> > Soon.");
  }

  @Test
  void rendersAPageThatIsLabelledPlainText() throws IOException {
    assertThat(text("Content-Type: text/plain\n\n<HTML><body>Sale<br>today</body></HTML>"))
        .isEqualTo("Sale\ntoday");
    assertThat(text("Content-Type: text/plain\n\nIs <br> allowed?")).isEqualTo("Is <br> allowed?");
  }

  @ParameterizedTest
  @CsvSource({
    "Auto-Submitted: auto-replied, true",
    "Auto-Submitted: no, false",
    "'Auto-Submitted: auto-generated\nList-Id: <bugs.example.org>', false",
    "X-Autoreply: yes, true",
    "Subject: Automatic reply: Keys, true",
    "Subject: Re: Automatic reply: Keys, false",
    "From: MAILER-DAEMON@example.org, true"
  })
  void knowsAutomaticMail(String header, boolean automatic) throws IOException {
    assertThat(parse(header + "\n\nAway.").automatic()).isEqualTo(automatic);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          From: ana at example.org (Ana Reyes)                             # ana@example.org # Ana Reyes
          From: Reyes, Ana <ana@example.org>                               # ana@example.org # Reyes, Ana
          From: "Ana \\(home\\)" <ana@example.org>                         # ana@example.org # Ana (home)
          From: @n@ @end|ng |rom ex@mp|e@org (Ana)                         # @n@@ex@mp|e@org # Ana
          From: bo m@iii@g oii ex@mpie@org (bo m@iii@g oii ex@mpie@org)    # bo@ex@mpie@org  # ''
          'From: ana@example.org\nX-From: "Ana" <ana@example.org>@ENRON'   # ana@example.org # Ana
          From: Ana Reyes                                                  # ''              # Ana Reyes
          """)
  void readsSendersAsArchivesWriteThem(String header, String address, String name)
      throws IOException {
    assertThat(parse(header + "\n\n").sender()).isEqualTo(new Address(address, name));
  }

  @Test
  void readsListsOfRecipients() throws IOException {
    assertThat(
            parse(
                    "To: \"Reyes, Ana\" <a@example.org>, Staff: b@example.org;\nCc: Brandt, Cleo; Moreau, Dev\n\n")
                .recipients())
        .map(Address::toString)
        .containsExactly(
            "Reyes, Ana <a@example.org>", "b@example.org", "Brandt, Cleo", "Moreau, Dev");
  }

  @Test
  void readsTextThatIsWrappedInItsSignature() throws IOException {
    ContentInfo entity =
        new ContentInfo(
            PKCSObjectIdentifiers.data,
            new DEROctetString(
                "Content-Type: text/plain\r\n\r\nIs it signed?".getBytes(ISO_8859_1)));
    SignedData data =
        new SignedData(new ASN1Integer(1), new DERSet(), entity, null, null, new DERSet());
    String part = signedPart(new ContentInfo(PKCSObjectIdentifiers.signedData, data).getEncoded());

    assertThat(text(part)).isEqualTo("Is it signed?");
    assertThat(text(multipart("mixed", part, "\nFooter"))).isEqualTo("Is it signed?\n\nFooter");
    assertThat(text(multipart("mixed", "\nSee.", part.replace("smime.p7m", "a.pdf.p7m"))))
        .isEqualTo("See.");
  }

  @Test
  void refusesASignatureThatNestsWithoutEnd() {
    assertThatThrownBy(() -> text(signedPart("0\u0080".repeat(100_000).getBytes(ISO_8859_1))))
        .isInstanceOf(IOException.class);
  }

  private static String signedPart(byte[] signed) {
    return "Content-Type: application/pkcs7-mime; smime-type=signed-data; name=smime.p7m\n"
        + "Content-Transfer-Encoding: base64\n\n"
        + Base64.getMimeEncoder().encodeToString(signed);
  }
}
