package org.threadqa.annotator.zones;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.threadqa.annotator.view.Correspondent;
import org.threadqa.quoting.Shape;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Recognises greetings, closing formulas and the writer's name. */
final class Salutations {
  private static final Set<String> GREETINGS =
      WordList.of(
          "hi hello hey dear greetings howdy hallo hola bonjour salut ciao hej hiya morning afternoon evening");
  private static final Set<String> ADDRESSED =
      WordList.of("good all everyone everybody folks there list again guys and team");
  private static final Set<String> NO_NAMES =
      WordList.of(
          "yes no ok okay sure done agreed correct right true nope yep yeah well sorry fyi attached approved example output code error note");
  private static final Set<String> CLOSINGS =
      WordList.of(
          """
          thanks thank thx tks thanx regards rgds cheers sincerely best wishes hth tia br love yours
          cordially respectfully greetings ciao bye luck care gruß gruss grüße grüßen gruessen
          cordialement saludos saluti groeten mvh
          """);
  private static final Set<String> CLOSING_FILLERS =
      WordList.of(
          """
          you very much so a lot in advance again many and all the kind kindest warm warmest with good
          take for your help any time truly faithfully my mit freundlichen viele beste bien un met
          vriendelijke personal
          """);

  private Salutations() {}

  /** Whether a message's first line only greets. */
  static boolean isGreeting(Line line) {
    Shape shape = line.shape();
    List<String> words = shape.words();
    if (words.isEmpty() || words.size() > 6 || asks(line)) {
      return false;
    }
    boolean greets =
        GREETINGS.contains(words.get(0))
            || (words.size() > 1
                && words.get(0).equals("good")
                && GREETINGS.contains(words.get(1)));
    long others =
        words.stream()
            .filter(word -> !GREETINGS.contains(word) && !ADDRESSED.contains(word))
            .count();
    boolean sentence =
        words.stream()
            .anyMatch(
                word ->
                    (Words.isStop(word) && word.length() > 1 && !ADDRESSED.contains(word))
                        || NO_NAMES.contains(word));
    if (greets) {
      return !sentence && others <= 4;
    }
    return ",:-;".indexOf(line.last()) >= 0
        && !sentence
        && shape.digits() == 0
        && shape.symbols() <= 1
        && others <= Math.max(1, shape.capitalised())
        && words.size() <= 4;
  }

  /** Whether the line is a formula such as "Many thanks,", with at most a name after it. */
  static boolean isClosing(Line line) {
    List<String> words = line.shape().words();
    if (words.size() > 9 || Collections.disjoint(CLOSINGS, words) || asks(line)) {
      return false;
    }
    int end = 0;
    boolean formula = false;
    while (end < words.size()
        && (CLOSINGS.contains(words.get(end)) || CLOSING_FILLERS.contains(words.get(end)))) {
      formula |= CLOSINGS.contains(words.get(end++));
    }
    List<String> rest = words.subList(end, words.size());
    boolean name =
        rest.size() <= Math.min(2, line.shape().capitalised() - 1)
            && rest.stream().noneMatch(word -> Words.isStop(word) || NO_NAMES.contains(word));
    return formula && (rest.isEmpty() || name);
  }

  /** Whether the line starts with the sender's name or initials, and is no sentence. */
  static boolean isName(Line line, Correspondent sender) {
    Shape shape = line.shape();
    List<String> words = shape.words();
    if (words.isEmpty() || shape.functionWords() > 1 || line.last() == ':') {
      return false;
    }
    int titled =
        words.size() > 1
                && (words.get(0).length() == 1
                    || words.get(0).equals("dr")
                    || words.get(0).equals("prof"))
            ? 1
            : 0;
    if (!sender.answersTo(words.get(titled))) {
      return words.size() == 1 && isInitials(words.get(0), sender);
    }
    return words.size() == 1
        || (shape.functionWords() == 0
            && shape.capitalised() * 2 >= shape.plain()
            && shape.symbols() <= 3
            && line.last() != '?')
        || sender.names().containsAll(words);
  }

  /** Whether the line could be anyone's name. */
  static boolean mayBeName(Line line) {
    Shape shape = line.shape();
    return !shape.words().isEmpty()
        && shape.words().size() <= 4
        && shape.digits() + shape.symbols() + shape.functionWords() == 0
        && (shape.words().size() == 1 || shape.capitalised() >= shape.plain())
        && !NO_NAMES.contains(shape.words().get(0))
        && "?:".indexOf(line.last()) < 0;
  }

  /** A mark after a comma stands for a no-break space. */
  private static boolean asks(Line line) {
    return line.last() == '?' && !line.text.endsWith(",?");
  }

  private static boolean isInitials(String word, Correspondent sender) {
    if (word.length() > 3 || NO_NAMES.contains(word)) {
      return false;
    }
    long known =
        word.chars()
            .filter(c -> sender.names().stream().anyMatch(name -> name.charAt(0) == c))
            .count();
    return known >= Math.min(2, word.length());
  }
}
