package org.threadqa.neural.wording;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.text.Words;

/** Pieces of patterns, and the checks that several rules share. */
final class Grammar {
  /** Longer sentences are left as they are, which also bounds the time of the patterns. */
  static final int MOST_CHARACTERS = 600;

  static final int FEWEST_QUESTION_WORDS = 4;

  static final String AUXILIARY =
      "(?:is|are|was|were|do|does|did|has|have|can|could|will|would|shall|should|may|might)";
  static final String WH = "(?:who|what|which|where|when|why|how)";
  static final String PRONOUN =
      "(?:I|we|you|he|she|it|they|there|any(?:one|body)|some(?:one|body))";

  /** Looks ahead for the first word of a question. */
  static final String OPENER =
      "(?=(?:%s(?:n['’]t)?|%s(?:['’]s)?|am I|any) )".formatted(AUXILIARY, WH);

  /** Where one main clause ends and another starts. */
  static final Pattern CLAUSE_END =
      pattern(
          "[;:](?: |$)| -+ |,? (?:but|however|because|since|so(?! that| far| much| many))\\b,?",
          "|,? and (?=(?:I|we|it|am|have|get)\\b)|, (?=(?:which|I|it|how|what|is|can)\\b)");

  private static final Pattern OPENS = pattern(OPENER);

  private Grammar() {}

  /** The parts as one pattern that ignores case. */
  static Pattern pattern(String... parts) {
    return Pattern.compile(String.join("", parts), Pattern.CASE_INSENSITIVE);
  }

  static boolean opensQuestion(String text) {
    return OPENS.matcher(text).lookingAt();
  }

  /** The text from an offset to the end of its main clause. */
  static String clause(String text, int from) {
    return StringUtils.stripEnd(CLAUSE_END.split(text.substring(from), 2)[0], " ,.!?");
  }

  /** Whether a text is long enough, ends in a content word and closes what it opens. */
  static boolean isWhole(String text, int fewestWords) {
    List<String> words = Words.of(text);
    return words.size() >= fewestWords
        && !Words.isStop(words.get(words.size() - 1))
        && isBalanced(text);
  }

  static boolean isBalanced(String text) {
    return Stream.of("()", "[]", "{}", "“”")
            .allMatch(
                pair ->
                    StringUtils.countMatches(text, pair.charAt(0))
                        == StringUtils.countMatches(text, pair.charAt(1)))
        && StringUtils.countMatches(text, '"') % 2 == 0;
  }
}
