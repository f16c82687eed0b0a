package org.threadqa.neural.wording;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Tells whether a question can be understood without the text around it. */
public final class Standalone {
  /** Words of asking, which say nothing of the topic. */
  private static final Set<String> VAGUE =
      WordList.of(
          """
          idea ideas help suggestion suggestions suggest advice advise thoughts thought think hint hints
          tips pointers clue clues comments insight recommend recommendations know tell explain give
          point provide show understand wrong right correct correctly missing miss possible way ways
          best better good easy easier simple proper properly problem problems issue issues error fix
          solve resolve solution solutions workaround achieve accomplish go going get make work works
          working happen happens happening cause causes causing caused reason mean means thing things
          like one done use need want try approach direction question questions answer case true exactly
          actually else guys seen experience similar behavior behaviour expected bug code thanks
          appreciated look see find sense normal options around exist
          """);

  private static final Pattern POINTS_BACK =
      Pattern.compile(
          """
          \\b(?:this|these|those|they|them|such|above|below|following|here|the\\ same(?!\\ \\w)
          | it(?!\\ (?:is\\ |be\\ )?(?:\\w+\\ ){1,3}(?:to|that|if)\\b)
          | (?:do|does|is|was|of|for|about|with|to|would|fix|achieve)\\ that
          | (?:that|one|so)(?=\\W*$))\\b
          """,
          Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);

  private static final int FEWEST_TOPIC_WORDS = 2;

  private Standalone() {}

  public static boolean is(String question) {
    return !isVague(question) && !pointsBack(question);
  }

  /** Whether it names next to no topic, as "Any ideas?" does. */
  public static boolean isVague(String question) {
    return topic(question).size() < FEWEST_TOPIC_WORDS;
  }

  /** The words that tell what it is about. */
  public static List<String> topic(String question) {
    return Words.of(question).stream()
        .filter(word -> !Words.isStop(word) && !VAGUE.contains(word))
        .toList();
  }

  /** Whether it has a pronoun that the words before it cannot explain. */
  public static boolean pointsBack(String question) {
    Matcher pronoun = POINTS_BACK.matcher(question);
    return pronoun.find()
        && (!pronoun.group().matches("(?i)it|they|them")
            || isVague(question.substring(0, pronoun.start())));
  }
}
