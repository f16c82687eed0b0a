package org.threadqa.neural.wording;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.neural.text.Surface;
import org.threadqa.text.Words;

/** Turns what a writer wants, seeks or has trouble with into the question that it implies. */
final class Implied {
  private static final String NO_GOAL =
      "(?!(?:know|ask|understand|thank|say|be|figure|find out|see|hear|go about)\\b)";

  private static final Pattern GOAL =
      Grammar.pattern(
          "(?:(?:(?:^|, |\\b(?:and|but|so|now|basically|hi|hello) )(?:I|we)(?:['’]?(?:m|d|re|ve)| am| are| was| would| have)?",
          "(?: (?:been|just|also|now|currently|really|basically))?",
          " (?:want|wanted|need|like|trying|attempting|looking|wanting|wish|unable|not able|struggling)",
          "|^trying|^need|\\b(?:goal|aim|to do) is|\\bhow",
          "|(?:looking for|need|find|is there|what is|what['’]s) (?:an?|any|the|some) (?:\\w+ )?way",
          ") to(?: be able to)?|\\bhow (?:can|do|could|would|should) (?:I|we|one)) ",
          NO_GOAL);

  /** Without a tagger, the ending of the word after "to" is all that tells a verb from a noun. */
  private static final Pattern INFINITIVE =
      Pattern.compile(" to " + NO_GOAL + "(?![a-z]*(?:ing|[^s]s|ed|ion) )(?=([a-z]+) )");

  private static final Pattern SOUGHT =
      Grammar.pattern("\\b(?:looking|searching) for (?=an? (?!(?:\\w+ )?way ))");
  private static final Pattern DIFFERENCE =
      Grammar.pattern("\\bthe (?=difference between .* and )");
  private static final Pattern TROUBLE =
      Grammar.pattern(
          "(?:^|, |\\b(?:but|however|is that) )(?:(?<I>I) (?:am getting|keep getting|get) (?=an? |the )",
          "|(?<subject>(?:the|my) (?:(?!that |which |I )[^ ,]+ ){1,3}?)",
          "(?<verb>(?:is|are|does|do)(?:n['’]t|(?= not ))|won['’]t) )");

  private Implied() {}

  /** "I am trying to sort a map, but it fails." gives "sort a map". */
  static Optional<String> goal(String sentence) {
    return after(GOAL, sentence);
  }

  static List<String> questions(String sentence) {
    return Stream.of(
            goal(sentence).map(goal -> "How to " + goal),
            goal(sentence).map(goal -> "How can I " + goal),
            after(SOUGHT, sentence).map(thing -> "Is there " + thing),
            after(DIFFERENCE, sentence).map(pair -> "What is the " + pair),
            why(sentence))
        .flatMap(Optional::stream)
        .map(Surface::question)
        .toList();
  }

  /** "How to" and each infinitive of a sentence. */
  static List<String> guesses(String sentence) {
    return INFINITIVE
        .matcher(sentence)
        .results()
        .filter(to -> !Words.isStop(to.group(1)))
        .map(to -> "How to " + Grammar.clause(sentence, to.end()))
        .filter(guess -> Grammar.isWhole(guess, Grammar.FEWEST_QUESTION_WORDS))
        .map(Surface::question)
        .toList();
  }

  private static Optional<String> why(String sentence) {
    Matcher trouble = TROUBLE.matcher(sentence);
    if (!trouble.find()) {
      return Optional.empty();
    }
    String opening =
        trouble.group("I") != null
            ? "do I get "
            : trouble.group("verb") + " " + StringUtils.uncapitalize(trouble.group("subject"));
    return rest(sentence, trouble).map(rest -> "Why " + opening + rest);
  }

  private static Optional<String> after(Pattern opening, String sentence) {
    Matcher matcher = opening.matcher(sentence);
    return matcher.find() ? rest(sentence, matcher) : Optional.empty();
  }

  private static Optional<String> rest(String sentence, Matcher opening) {
    return Optional.of(Grammar.clause(sentence, opening.end()))
        .filter(
            rest ->
                Grammar.isBalanced(rest)
                    && !rest.matches("(?i)(?:.* )?(?:and|or|as|like|is|the|an?|)"));
  }
}
