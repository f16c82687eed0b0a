package org.threadqa.corpus.mime;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.corpus.markup.Markdown;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.HtmlText;
import org.threadqa.corpus.message.RichText;
import org.threadqa.corpus.message.Text;

/** Renders the text of one MIME part by its type. */
final class TextParts {
  /** The Enron corpus labels every body as plain text. */
  private static final Pattern HTML_PAGE =
      Pattern.compile("(?i)\\s*+<(?:!doctype html|html[\\s>]|head>)");

  private static final Pattern DATA =
      Pattern.compile(
          "text/(?:x-)?(?:v?calendar|vcard|directory|rfc822-headers|csv|css|xml|amp-html|watch-html)");
  private static final Pattern SIGNED =
      Pattern.compile(
          "(?s)-----BEGIN PGP SIGNED MESSAGE-----(?>.*?\\n\\n)(.*?)(?:-----BEGIN PGP SIGNATURE-----|\\z)");

  private TextParts() {}

  /** Whether a part of this type is shown wherever it stands. */
  static boolean isBody(String type) {
    return type.equals("text/plain") || type.equals("text/html");
  }

  /**
   * Whether a part of this type can be a message's text. RFC 2046 has unknown text read as plain.
   */
  static boolean isText(String type) {
    return type.startsWith("text/")
        ? isBody(type) || !DATA.matcher(type).matches()
        : Set.of("application/pgp", "application/xhtml+xml", "application/rtf").contains(type);
  }

  static Content render(String type, String text, HeaderFields header) {
    return switch (type) {
      case "text/html", "application/xhtml+xml" -> Content.rich(HtmlText.ofMail(text));
      case "text/enriched", "text/richtext" -> Content.rich(RichText.ofEnriched(text));
      case "text/rtf", "application/rtf" -> Content.rich(RichText.ofRtf(text));
      case "text/markdown", "text/x-markdown" ->
          Content.rich(Body.of(Markdown.withoutComments(text)));
      case "application/pgp" -> Content.plain(signed(Text.clean(text).strip()));
      default -> plain(text, header);
    };
  }

  private static Content plain(String text, HeaderFields header) {
    if (HTML_PAGE.matcher(text).lookingAt()) {
      return Content.rich(HtmlText.ofMail(text));
    }
    boolean flowed = header.parameter("content-type", "format").equals("flowed");
    return Content.plain(
        Body.of(
            flowed
                ? Flowed.unwrap(text, header.parameter("content-type", "delsp").equals("yes"))
                : text));
  }

  /** The text inside a signature's armour (RFC 4880). Encrypted mail and keys have none. */
  private static Body signed(String text) {
    Matcher signed = SIGNED.matcher(text);
    if (signed.lookingAt()) {
      return Body.of(signed.group(1).replaceAll("(?m)^- ", ""));
    }
    return text.startsWith("-----BEGIN PGP") ? Body.EMPTY : Body.of(text);
  }
}
