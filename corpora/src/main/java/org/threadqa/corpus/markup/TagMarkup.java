package org.threadqa.corpus.markup;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.HtmlText;
import org.threadqa.text.Phrases;

/** Renders BBCode and Jira's wiki markup. A tag without its partner is text. */
final class TagMarkup {
  private static final Pattern TAG =
      Pattern.compile(
          "\\[(/?)([a-zA-Z]{1,10})(?:[=: ][^\\[\\]\\n]{0,300}+)?]|\\{([a-z]{4,8})(?::[^{}\\n]{0,300}+)?}");
  private static final Pattern QUOTED_LINE = Pattern.compile("(?m)^bq\\. ");
  private static final Pattern LIST_ITEM = Pattern.compile("\\[\\*(?::\\w{1,12})?]");
  private static final String CODE = "pre";

  /** The HTML element of each tag. */
  private static final Map<String, String> ELEMENTS =
      Phrases.grouped(TagMarkup.class, "tags.txt", element -> element);

  private record Tag(int begin, int end, String element) {}

  private TagMarkup() {}

  static Body render(String post) {
    String text = post.contains("bq. ") ? QUOTED_LINE.matcher(post).replaceAll("> ") : post;
    SortedMap<Integer, Tag> tags = pairedTags(text);
    if (tags.isEmpty()) {
      return Body.of(text);
    }
    StringBuilder html = new StringBuilder("<div style='white-space: pre'>");
    int at = 0;
    for (Tag tag : tags.values()) {
      html.append(escape(text.substring(at, tag.begin)))
          .append('<')
          .append(tag.element)
          .append('>');
      at = tag.end;
    }
    return HtmlText.ofPost(html.append(escape(text.substring(at))).toString());
  }

  /** The tags by their offsets. A closing one has a slash before its element. */
  private static SortedMap<Integer, Tag> pairedTags(String text) {
    SortedMap<Integer, Tag> paired = new TreeMap<>();
    Map<String, Deque<Tag>> open = new HashMap<>();
    Matcher match = TAG.matcher(text);
    while (match.find()) {
      boolean braces = match.group(3) != null;
      String name = match.group(braces ? 3 : 2).toLowerCase(Locale.ROOT);
      String element = ELEMENTS.get(name);
      if (element == null) {
        continue;
      }
      Deque<Tag> waiting = open.computeIfAbsent(braces + name, key -> new ArrayDeque<>());
      boolean closes = braces ? !waiting.isEmpty() : !match.group(1).isEmpty();
      if (!closes) {
        waiting.push(new Tag(match.start(), match.end(), element));
      } else if (!waiting.isEmpty()) {
        Tag opening = waiting.pop();
        if (element.equals(CODE)) {
          paired.tailMap(opening.begin).clear();
        }
        paired.put(opening.begin, opening);
        paired.put(match.start(), new Tag(match.start(), match.end(), "/" + element));
      }
    }
    return paired;
  }

  private static String escape(String text) {
    return LIST_ITEM.matcher(text).replaceAll("- ").replace("&", "&amp;").replace("<", "&lt;");
  }
}
