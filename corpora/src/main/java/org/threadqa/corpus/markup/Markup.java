package org.threadqa.corpus.markup;

import java.util.regex.Pattern;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.HtmlText;
import org.threadqa.text.Phrases;

/**
 * Renders a post whose markup is not declared. A post that only speaks of markup stays as it is.
 */
public final class Markup {
  private static final String TAGS = Phrases.anyOf(Markup.class, "html-tags.txt");
  private static final Pattern OPENS_WITH_TAG =
      Pattern.compile("(?i)\\s*+<(?:!doctype html|(?:" + TAGS + ")[\\s/>])");

  /** A closing tag, or a break that touches the text before it. */
  private static final Pattern TAG_IN_USE =
      Pattern.compile("(?i)</(?:" + TAGS + ")>|[^\\s\"'(]<(?:br ?/?|p)>|<br ?/>");

  private static final Pattern OTHER_BRACKET =
      Pattern.compile("(?i)<(?!/?(?:" + TAGS + ")[\\s/>])");
  private static final Pattern BREAK_AT_LINE_END = Pattern.compile("(?i)(?:<br ?/?>|</p>)\\r?\\n");
  private static final Pattern UNESCAPED = Pattern.compile("[<>]|&(?!#?\\w{1,10};)");

  private Markup() {}

  public static Body render(String post) {
    if (isHtml(post)) {
      return HtmlText.ofPost(post);
    }
    String text = Markdown.withoutComments(post);
    if (text.indexOf('&') >= 0 && !UNESCAPED.matcher(text).find()) {
      // Reddit and others escape these characters even in plain text.
      text = org.jsoup.parser.Parser.unescapeEntities(text, false);
    }
    return TagMarkup.render(text);
  }

  private static boolean isHtml(String post) {
    if (post.indexOf('<') < 0 || !TAG_IN_USE.matcher(post).find()) {
      return false;
    }
    if (OPENS_WITH_TAG.matcher(post).lookingAt() && !post.contains("```")) {
      return true;
    }
    boolean breaksByTags = post.strip().indexOf('\n') < 0 || BREAK_AT_LINE_END.matcher(post).find();
    return breaksByTags && post.indexOf('`') < 0 && !OTHER_BRACKET.matcher(post).find();
  }
}
