package org.threadqa.corpus.message;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.bbottema.rtftohtml.impl.RTF2HTMLConverterRFCCompliant;

/** Renders the formats that mail used before HTML, or uses beside it. */
public final class RichText {
  private static final Pattern ENRICHED =
      Pattern.compile("(?i)<<|<(/?[a-z0-9-]{1,60})>|\\n++|[&<]");

  private RichText() {}

  /** Outlook's RTF is either rich text or a wrapper around the original HTML. */
  public static Body ofRtf(String rtf) {
    String content = RTF2HTMLConverterRFCCompliant.INSTANCE.rtf2html(rtf);
    return rtf.contains("\\fromhtml") ? HtmlText.ofMail(content) : Body.of(content);
  }

  /** The first of an Outlook message's three bodies that has any text. */
  public static Body ofOutlook(String plain, IOSupplier<String> html, IOSupplier<String> rtf)
      throws IOException {
    Body body = Body.of(plain.replace("\0", ""));
    if (body.isEmpty()) {
      body = HtmlText.ofMail(html.get());
    }
    return body.isEmpty() ? ofRtf(rtf.get()) : body;
  }

  /** Renders text/enriched (RFC 1896) and its forerunner, text/richtext. */
  public static Body ofEnriched(String text) {
    return HtmlText.ofMail(ENRICHED.matcher(Text.clean(text)).replaceAll(RichText::asHtml));
  }

  private static String asHtml(MatchResult token) {
    if (token.group(1) == null) {
      return switch (token.group().charAt(0)) {
        case '<' -> "&lt;";
        case '&' -> "&amp;";
        default -> "<br>".repeat(token.group().length() - 1) + "\n";
      };
    }
    return switch (token.group(1).toLowerCase(Locale.ROOT)) {
      case "excerpt" -> "<blockquote type=cite>";
      case "/excerpt" -> "</blockquote>";
      case "param", "comment" -> "<template>";
      case "/param", "/comment" -> "</template>";
      case "nofill" -> "<pre>";
      case "/nofill" -> "</pre>";
      case "nl" -> "<br>";
      case "lt" -> "&lt;";
      default -> "";
    };
  }
}
