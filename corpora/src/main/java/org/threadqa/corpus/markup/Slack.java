package org.threadqa.corpus.markup;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.corpus.message.Body;

/**
 * Renders Slack's markup, in which angle brackets hold links and mentions, and all others are
 * escaped.
 */
public final class Slack {
  private static final Pattern LINK =
      Pattern.compile("<([@#!]|(?=\\w++:))([^<>|\\s]++)(?:\\|([^<>]*+))?>");

  private Slack() {}

  public static Body render(String text) {
    String linked = LINK.matcher(text).replaceAll(link -> Matcher.quoteReplacement(shown(link)));
    return Body.of(linked.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"));
  }

  private static String shown(MatchResult link) {
    String target = link.group(2);
    String label = link.group(3);
    if (!link.group(1).isEmpty()) {
      return link.group(1).replace('!', '@') + (label == null ? target : label.replace("@", ""));
    }
    return label == null ? target : target.endsWith(label) ? label : label + " (" + target + ")";
  }
}
