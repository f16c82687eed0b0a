package org.threadqa.annotator;

/** The names by which components declare what they need and what they add. */
public final class TypeNames {
  private static final String OWN = "org.threadqa.type.";
  private static final String DKPRO = "de.tudarmstadt.ukp.dkpro.core.api.";

  public static final String MESSAGE = OWN + "Message";
  public static final String MESSAGE_KIND = MESSAGE + ":kind";
  public static final String STATUS = OWN + "MessageThread:status";
  public static final String ZONE = OWN + "Zone";
  public static final String QUESTION = OWN + "Question";
  public static final String ANSWER_TYPE = QUESTION + ":answerType";
  public static final String ADDRESSEE = QUESTION + ":addressee";
  public static final String FOLLOW_UP = QUESTION + ":followUp";
  public static final String ANSWER = OWN + "Answer";
  public static final String ANSWER_LINK = OWN + "AnswerLink";
  public static final String ANSWER_PASSAGE = OWN + "AnswerPassage";
  public static final String SUMMARY = OWN + "Summary";
  public static final String PARAGRAPH = DKPRO + "segmentation.type.Paragraph";
  public static final String SENTENCE = DKPRO + "segmentation.type.Sentence";
  public static final String TOKEN = DKPRO + "segmentation.type.Token";
  public static final String PART_OF_SPEECH = DKPRO + "lexmorph.type.pos.POS";
  public static final String NAMED_ENTITY = DKPRO + "ner.type.NamedEntity";

  private TypeNames() {}
}
