package org.threadqa.neural.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.threadqa.neural.text.Word;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Replaces a question's pronoun with the phrases that it may stand for. */
final class Pronouns {
  private static final int MOST_PHRASE_WORDS = 4;
  private static final Set<String> DETERMINERS = WordList.of("a an the my our some");

  private static final Set<String> TIMES =
      WordList.of("yesterday today tomorrow tonight last next recently lately");

  /** Capitalised words that are the object of "using", "bought" and their like. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?<=(?:[a-z]{2}(?:ed|ing)|use|bought|have) )[A-Z]\\w++(?: [A-Z]\\w++){0,3}+(?=\\W*$|,| (?:and|but|for|last) )");

  private static final String PHRASE_END = "(?=\\W*$| (?:in|with|using|without|for|from|on) )";
  private static final Pattern DO_THIS =
      Grammar.pattern("(?<=to |I |we )(?:do|achieve|accomplish) (?:this|that|it|so)", PHRASE_END);

  /** The object of the first verb, unless that verb takes a whole situation as its object. */
  private static final Pattern OBJECT =
      Grammar.pattern(
          "\\b(?:to|I|we|you|anyone) (?!(?:fix|solve|resolve|do|done|avoid|prevent|handle|explain|make|get|know|confirm) )",
          "\\w+ (it|them|this|these)",
          PHRASE_END);

  private Pronouns() {}

  /** "Do you like it?" and "The Simpsons is a great show." give "Do you like the Simpsons?". */
  static List<String> resolve(String question, String earlier) {
    Matcher doThis = DO_THIS.matcher(question);
    if (doThis.find()) {
      return replace(
          question, doThis.start(), doThis.end(), Implied.goal(earlier).stream().toList());
    }
    Matcher object = OBJECT.matcher(question);
    return object.find() && Standalone.pointsBack(question)
        ? replace(question, object.start(1), object.end(1), nounPhrases(earlier))
        : List.of();
  }

  private static List<String> replace(String question, int from, int to, List<String> phrases) {
    return phrases.stream()
        .map(phrase -> question.substring(0, from) + phrase + question.substring(to))
        .toList();
  }

  /** The names, and each determiner with its content words unless they describe another thing. */
  private static List<String> nounPhrases(String sentence) {
    List<Word> words = Word.split(sentence, Grammar.MOST_CHARACTERS);
    List<String> phrases = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      String key = words.get(i).key();
      boolean describes = i > 0 && words.get(i - 1).key().matches("is|are|was|were");
      if (DETERMINERS.contains(key) && !describes) {
        List<String> nouns =
            words.subList(i + 1, words.size()).stream()
                .takeWhile(word -> Words.isContent(word.key()) && !TIMES.contains(word.key()))
                .map(Word::text)
                .toList();
        if (!nouns.isEmpty() && nouns.size() <= MOST_PHRASE_WORDS) {
          phrases.add((key.equals("some") ? "" : key + " ") + String.join(" ", nouns));
        }
      }
    }
    NAME.matcher(sentence).results().forEach(name -> phrases.add(name.group()));
    return phrases;
  }
}
