package org.threadqa.neural.wording;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.threadqa.neural.text.Surface;
import org.threadqa.quoting.Subject;
import org.threadqa.text.Words;

/** Puts what a question leans on before it: "My bike squeaks: any ideas?". */
public final class Context {
  private static final int FEWEST_WORDS = 3;
  private static final int MOST_WORDS = 16;
  private static final int MOST_SUBJECT_WORDS = 12;

  private static final Pattern LEAD_IN =
      Grammar.pattern(
          "^\\W*(?:(?:so|and|but|now|however|also|basically|currently|recently|unfortunately|hi|hello|subject|message)[,:]? )*",
          "(?:(?:the|my) (?:problem|issue) is,? (?:that )?",
          "|I(?:['’]ve| have)? (?:recently )?(?:noticed|heard|read|found) that )?");
  private static final Pattern DEPENDENT =
      Grammar.pattern(
          "(?:if|when|while|as|after|which|since|although|because|am|have|get|that|of|then|may|thanks|https?)\\b(?![^(]*, )");

  private Context() {}

  /** A statement's main clauses that are short and name a topic. */
  static List<String> clauses(String statement) {
    return Grammar.CLAUSE_END
        .splitAsStream(statement)
        .map(clause -> StringUtils.stripEnd(LEAD_IN.matcher(clause).replaceFirst(""), " ,.!:"))
        .filter(
            clause ->
                Grammar.isWhole(clause, FEWEST_WORDS) && !DEPENDENT.matcher(clause).lookingAt())
        .filter(clause -> Words.of(clause).size() <= MOST_WORDS && Standalone.is(clause))
        .toList();
  }

  /** A question that names no topic gets the subject line, or gives way to one that asks. */
  public static String withSubject(String question, String subjectLine) {
    if (!question.endsWith("?")
        || !Standalone.isVague(question)
        || subjectLine.length() > Grammar.MOST_CHARACTERS) {
      return question;
    }
    String subject = Subject.parse(subjectLine.strip()).title();
    List<String> topic = Standalone.topic(subject);
    if (Words.of(question).containsAll(topic) || Words.of(subject).size() > MOST_SUBJECT_WORDS) {
      return question;
    }
    return join(StringUtils.stripEnd(subject, " .:!?"), question);
  }

  static String join(String context, String question) {
    boolean common =
        question.matches("[A-Z][a-z]+\\b.*") && Words.isStop(Words.of(question).get(0));
    return Surface.question(
        context + ": " + (common ? StringUtils.uncapitalize(question) : question));
  }
}
