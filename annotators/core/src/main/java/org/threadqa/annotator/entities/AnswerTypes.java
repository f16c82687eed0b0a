package org.threadqa.annotator.entities;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.AnswerType;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;
import org.threadqa.type.Question;

/** Guesses the kind of answer that a question expects, and tells whether a sentence is of it. */
public final class AnswerTypes {
  private static final Set<String> WHEN_NOUNS =
      WordList.of("time times day days date dates year month week deadline century");
  private static final Set<String> WHERE_NOUNS =
      WordList.of(
          "place location room city country state town address building office floor continent river island");
  private static final Set<String> WHO_NOUNS =
      WordList.of("person people company team contact author president actor");
  private static final Set<String> NUMBER_NOUNS =
      WordList.of(
          "number amount price cost rate size percentage volume total population distance temperature speed");
  private static final Set<String> DEGREES =
      WordList.of("many much long old far big large often fast high tall deep wide");
  private static final Set<String> NOUN_LEADS =
      WordList.of("is was are were 's the your our a an good best exact total current");
  private static final Set<String> ADVICE =
      WordList.of(
          "idea ideas thoughts suggestion suggestions advice advise explain hints pointers way help comments");
  private static final Set<String> YES_OR_NO =
      WordList.of(
          """
          yes yeah yep yup sure ok okay certainly absolutely definitely correct right indeed fine agreed
          no nope not n't never unfortunately sorry afraid
          """);

  /** How far into a reply its yes or no may stand. */
  private static final int OPENING = 4;

  private AnswerTypes() {}

  /** The type of a question, from its lower-case tokens. */
  public static AnswerType guess(List<String> words) {
    for (int i = 0; i < words.size(); i++) {
      if (Words.isWh(words.get(i)) && opensQuestion(words, i)) {
        return ofWh(words, i);
      }
    }
    int or = words.lastIndexOf("or");
    boolean open = or >= 0 && or + 1 < words.size() && words.get(or + 1).equals("not");
    if (!Collections.disjoint(ADVICE, words)) {
      return AnswerType.ESSAY;
    }
    if (or > 0 && !open && !words.contains("any")) {
      return AnswerType.CHOICE;
    }
    boolean polar =
        words.contains("if")
            || words.contains("whether")
            || words.contains("confirm")
            || words.contains("?");
    return polar || (!words.isEmpty() && Words.isAuxiliary(words.get(0)))
        ? AnswerType.YES_NO
        : ofNoun(words, words.indexOf("the"));
  }

  /** Whether the sentence has the yes or no, or the entity, that the type calls for. */
  public static boolean matches(AnswerType type, SentenceView sentence) {
    return switch (type) {
      case YES_NO -> saysYesOrNo(sentence.words());
      case WHEN -> EntityKind.DATE.occursIn(sentence) || EntityKind.TIME.occursIn(sentence);
      case WHERE -> EntityKind.PLACE.occursIn(sentence) || EntityKind.NAME.occursIn(sentence);
      case WHO ->
          EntityKind.PERSON.occursIn(sentence)
              || EntityKind.ORGANISATION.occursIn(sentence)
              || EntityKind.NAME.occursIn(sentence);
      case NUMBER -> EntityKind.NUMBER.occursIn(sentence) || EntityKind.MONEY.occursIn(sentence);
      case ESSAY, WHAT, CHOICE -> false;
    };
  }

  /** The type that is noted on a question, or else a guess. */
  public static AnswerType of(SentenceView question) {
    return question
        .question()
        .map(Question::getAnswerType)
        .map(AnswerType::of)
        .orElseGet(() -> guess(question.words()));
  }

  /** Whether lower-case tokens open with a yes, a no or one of their kind. */
  public static boolean saysYesOrNo(List<String> words) {
    return !Collections.disjoint(YES_OR_NO, words.subList(0, Math.min(OPENING, words.size())));
  }

  /** Tells "when is it" and "know when" from "when you are free, ..." and "the file which". */
  private static boolean opensQuestion(List<String> words, int index) {
    String word = words.get(index);
    String before = index == 0 ? "" : words.get(index - 1);
    boolean inverted =
        index + 1 < words.size()
            && (Words.isAuxiliary(words.get(index + 1)) || words.get(index + 1).equals("'s"));
    boolean embedded =
        switch (before) {
          case "know",
              "me",
              "us",
              "wondering",
              "wonder",
              "advise",
              "curious",
              "ask",
              "idea",
              "explain",
              "confirm",
              "out" ->
              true;
          default -> false;
        };
    boolean clauseStart =
        before.isEmpty()
            || !Character.isLetter(before.charAt(0))
            || (index == 1 && Words.isStop(before));
    return embedded
        || word.equals("how")
        || word.equals("why")
        || word.equals("what")
        || (clauseStart && (inverted || !word.equals("when")));
  }

  private static AnswerType ofWh(List<String> words, int index) {
    String next = index + 1 < words.size() ? words.get(index + 1) : "";
    return switch (words.get(index)) {
      case "who", "whom", "whose" -> AnswerType.WHO;
      case "when" -> AnswerType.WHEN;
      case "where" -> AnswerType.WHERE;
      case "why" -> AnswerType.ESSAY;
      case "how" ->
          next.equals("soon")
              ? AnswerType.WHEN
              : DEGREES.contains(next) ? AnswerType.NUMBER : AnswerType.ESSAY;
      default -> {
        AnswerType type = ofNoun(words, index);
        yield type == AnswerType.WHAT && words.get(index).equals("which")
            ? AnswerType.CHOICE
            : type;
      }
    };
  }

  /** The type that the noun after this token names, as in "what time". */
  private static AnswerType ofNoun(List<String> words, int index) {
    int at = index + 1;
    while (at < words.size() && NOUN_LEADS.contains(words.get(at))) {
      at++;
    }
    String noun = at < words.size() ? words.get(at) : "";
    if (WHEN_NOUNS.contains(noun)) {
      return AnswerType.WHEN;
    }
    if (WHERE_NOUNS.contains(noun)) {
      return AnswerType.WHERE;
    }
    if (WHO_NOUNS.contains(noun)) {
      return AnswerType.WHO;
    }
    return NUMBER_NOUNS.contains(noun) ? AnswerType.NUMBER : AnswerType.WHAT;
  }
}
