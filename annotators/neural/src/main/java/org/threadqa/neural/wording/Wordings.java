package org.threadqa.neural.wording;

import static org.threadqa.neural.wording.Grammar.AUXILIARY;
import static org.threadqa.neural.wording.Grammar.PRONOUN;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.annotator.summaries.Post;
import org.threadqa.neural.text.Surface;
import org.threadqa.neural.wording.Wording.Kind;
import org.threadqa.text.Words;

/** Lists the ways in which a post's question may be put. None adds a content word. */
public final class Wordings {
  private static final int MOST_QUESTIONS = 5;
  private static final int MOST_STATEMENTS = 12;
  private static final int MOST_LEANING_WORDS = 10;

  /** How many sentences back a pronoun may point. */
  private static final int REACH = 3;

  private static final Pattern INNER_QUESTION =
      Grammar.pattern(
          "(?:[,:;]| -+| but) (?=how to |(?:how(?: much| many| long)?|what|why|where) ",
          AUXILIARY,
          " |",
          AUXILIARY,
          "(?:n['’]t)? (?:",
          PRONOUN,
          "|any|my) )");

  /** A question that a statement's goal or trouble can stand in for. */
  private static final Pattern ASKS_FOR_HELP =
      Grammar.pattern(
          "\\b(?:how (?:to|\\w+ (?:I|we))|way|possible|wrong|missing|ideas?|suggest\\w*|help|advice|hints?|pointers|recommend\\w*|why)\\b");

  private static final Pattern COURTESY = Grammar.pattern("\\b(?:please|let (?:me|us) know)\\b");

  private final Post post;
  private final Map<String, Wording> found = new LinkedHashMap<>();

  private Wordings(Post post) {
    this.post = post;
  }

  /** The writer's own questions come first. */
  public static List<Wording> of(Post post) {
    return new Wordings(post).list();
  }

  private List<Wording> list() {
    Map<Integer, String> questions = new LinkedHashMap<>();
    post.questions().stream()
        .limit(MOST_QUESTIONS)
        .filter(this::isShort)
        .forEach(place -> questions.put(place, DirectQuestion.of(sentence(place))));
    questions.forEach(this::addQuestion);
    if (questions.values().stream().noneMatch(Standalone::is)) {
      boolean asksForHelp =
          post.questions().isEmpty()
              || questions.values().stream().anyMatch(ASKS_FOR_HELP.asPredicate());
      IntStream.range(0, Math.min(MOST_STATEMENTS, post.sentences().size()))
          .filter(place -> isShort(place) && !post.questions().contains(place))
          .forEach(place -> addStatement(place, asksForHelp, questions));
    }
    return List.copyOf(found.values());
  }

  private void addQuestion(int place, String question) {
    add(question, Kind.QUESTION, place);
    Matcher inner = INNER_QUESTION.matcher(question);
    while (question.endsWith("?") && inner.find()) {
      String clause = DirectQuestion.of(question.substring(inner.end()));
      if (Grammar.isBalanced(clause) && Standalone.is(clause)) {
        add(Surface.question(clause), Kind.QUESTION, place);
      }
    }
    if (ASKS_FOR_HELP.matcher(question).find() || !question.endsWith("?")) {
      Implied.questions(question).forEach(implied -> add(implied, Kind.IMPLIED, place));
    }
  }

  private void addStatement(int place, boolean asksForHelp, Map<Integer, String> questions) {
    String statement = sentence(place);
    String direct = DirectQuestion.of(statement);
    boolean courtesy =
        COURTESY.matcher(statement).find()
            && (!post.questions().isEmpty() || Standalone.topic(direct).isEmpty());
    if (DirectQuestion.isInverted(direct) && !courtesy) {
      add(direct, Kind.QUESTION, place);
      return;
    }
    if (asksForHelp) {
      Implied.questions(statement).forEach(implied -> add(implied, Kind.IMPLIED, place));
      Implied.guesses(statement).forEach(guess -> add(guess, Kind.GUESSED, place));
    }
    List<String> clauses = Context.clauses(statement);
    if (post.questions().isEmpty()) {
      clauses.forEach(
          clause -> put(StringUtils.capitalize(clause) + ".", Kind.CONTEXT, place, false));
    }
    questions.entrySet().stream()
        .filter(question -> question.getKey() > place && question.getValue().endsWith("?"))
        .findFirst()
        .ifPresent(next -> addLeaning(next.getKey(), next.getValue(), place, clauses));
  }

  private void addLeaning(int place, String question, int earlier, List<String> clauses) {
    if (place - earlier <= REACH) {
      Pronouns.resolve(question, sentence(earlier))
          .forEach(text -> add(text, Kind.RESOLVED, place));
    }
    if (Words.of(question).size() <= MOST_LEANING_WORDS) {
      clauses.forEach(clause -> put(Context.join(clause, question), Kind.CONTEXT, place, false));
    }
  }

  private void add(String question, Kind kind, int place) {
    put(question, kind, place, false);
    if (Grammar.opensQuestion(question) && question.endsWith("?")) {
      Cuts.of(question).forEach(cut -> put(cut, kind, place, true));
    }
  }

  private void put(String text, Kind kind, int place, boolean cut) {
    found.putIfAbsent(text, new Wording(text, kind, place, cut));
  }

  private String sentence(int place) {
    return post.sentences().get(place);
  }

  private boolean isShort(int place) {
    return sentence(place).length() <= Grammar.MOST_CHARACTERS;
  }
}
