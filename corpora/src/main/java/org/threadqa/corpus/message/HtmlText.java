package org.threadqa.corpus.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.NodeTraversor;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.Spans;
import org.threadqa.cas.ZoneKind;

/** Renders HTML as the plain text that a mail program would send beside it. */
public final class HtmlText implements NodeFilter {
  private static final Set<String> UNSEEN = Set.of("head", "title", "style", "script", "template");
  private static final Set<String> PARAGRAPHS =
      Set.of(
          "p", "pre", "blockquote", "ul", "ol", "dl", "table", "h1", "h2", "h3", "h4", "h5", "h6");
  private static final Set<String> LINES =
      Set.of("div", "li", "tr", "dt", "dd", "hr", "address", "center", "section", "article");
  private static final String RULE = "_".repeat(32);

  /** Deeper quotes get no more marks, so that the text grows in step with the HTML. */
  private static final int DEEPEST_MARK = 30;

  private final boolean marksCode;
  private final StringBuilder text = new StringBuilder();
  private final List<Body.Region> regions = new ArrayList<>();
  private int quoteDepth;
  private int preDepth;
  private int breaksDue;
  private boolean spaceDue;
  private boolean lineStarted;
  private String bullet = "";
  private @Nullable Element regionElement;
  private int regionBegin;

  private HtmlText(boolean marksCode) {
    this.marksCode = marksCode;
  }

  /** Mail programs put ordinary text in {@code pre}, so there it does not mean code. */
  public static Body ofMail(String html) {
    return new HtmlText(false).render(html);
  }

  public static Body ofPost(String html) {
    return new HtmlText(true).render(html);
  }

  private Body render(String html) {
    NodeTraversor.filter(this, Jsoup.parse(html));
    return Body.trimmed(text.toString(), regions);
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode words) {
      write(Text.composed(words.getWholeText()));
    } else if (node instanceof Element element) {
      if (UNSEEN.contains(element.normalName()) || isHidden(element)) {
        return FilterResult.SKIP_ENTIRELY;
      }
      open(element);
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      breakAround(element);
      quoteDepth -= isQuote(element) ? 1 : 0;
      preDepth -= isPreformatted(element) ? 1 : 0;
      if (element.equals(regionElement)) {
        ZoneKind kind = element.nameIs("pre") ? ZoneKind.CODE : ZoneKind.SIGNATURE;
        regions.add(new Body.Region(kind, regionBegin, text.length()));
        regionElement = null;
        breaksDue = Math.max(breaksDue, 1);
      }
    }
    return FilterResult.CONTINUE;
  }

  private void open(Element element) {
    breakAround(element);
    quoteDepth += isQuote(element) ? 1 : 0;
    preDepth += isPreformatted(element) ? 1 : 0;
    if (regionElement == null && quoteDepth == 0 && startsRegion(element)) {
      regionElement = element;
      regionBegin = text.length();
      breaksDue = Math.max(breaksDue, 1);
    }
    switch (element.normalName()) {
      case "br" -> endLine();
      case "hr" -> write(RULE);
      case "li" -> bullet = "- ";
      case "td", "th" -> spaceDue = true;
      default -> {}
    }
  }

  private boolean startsRegion(Element element) {
    return marksCode
        ? element.nameIs("pre")
        : element.hasClass("gmail_signature") || element.hasClass("moz-signature");
  }

  private void breakAround(Element element) {
    String name = element.normalName();
    if (PARAGRAPHS.contains(name)) {
      // Outlook makes each line a paragraph without margins.
      breaksDue = Math.max(breaksDue, element.className().contains("Mso") ? 1 : 2);
    } else if (LINES.contains(name)) {
      breaksDue = Math.max(breaksDue, 1);
    }
  }

  private void write(String words) {
    for (int i = 0; i < words.length(); i++) {
      char c = words.charAt(i);
      if (c == '\n' && preDepth > 0) {
        endLine();
      } else if (c <= ' ' && preDepth == 0) {
        spaceDue = true;
      } else {
        startWord();
        text.append(c == '\u00A0' ? ' ' : c);
      }
    }
  }

  private void startWord() {
    settleBreaks();
    if (!lineStarted) {
      text.append("> ".repeat(Math.min(quoteDepth, DEEPEST_MARK))).append(bullet);
      bullet = "";
      lineStarted = true;
    } else if (spaceDue) {
      text.append(' ');
    }
    spaceDue = false;
  }

  private void endLine() {
    settleBreaks();
    text.append('\n');
    lineStarted = false;
  }

  private void settleBreaks() {
    if (breaksDue > 0 && lineStarted) {
      text.append('\n');
      lineStarted = false;
    }
    if (breaksDue > 1 && !endsInBlankLine()) {
      text.append('\n');
    }
    breaksDue = 0;
  }

  private boolean endsInBlankLine() {
    int at = text.length() - 2;
    while (at >= 0 && text.charAt(at) != '\n' && Spans.isBlank(text.charAt(at))) {
      at--;
    }
    return at < 0 || text.charAt(at) == '\n';
  }

  private static boolean isQuote(Element element) {
    if (element.nameIs("blockquote")) {
      // An "indent" button makes a blockquote that has a margin, but no bar at its side.
      boolean indents =
          hasStyle(element, "margin")
              && (!hasStyle(element, "border") || hasStyle(element, "border:none"))
              && !hasStyle(element, "border-left");
      return element.hasAttr("type")
          || element.hasAttr("class")
          || element.hasAttr("cite")
          || !indents;
    }
    return element.hasClass("yahoo_quoted");
  }

  private static boolean isPreformatted(Element element) {
    return element.nameIs("pre") || hasStyle(element, "white-space:pre");
  }

  private static boolean isHidden(Element element) {
    return hasStyle(element, "display:none");
  }

  private static boolean hasStyle(Element element, String rule) {
    return element.attr("style").replace(" ", "").contains(rule);
  }
}
