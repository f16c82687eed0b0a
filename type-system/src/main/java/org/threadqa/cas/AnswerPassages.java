package org.threadqa.cas;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.threadqa.type.AnswerPassage;

/** Finds the passage of each answer in a CAS. */
public final class AnswerPassages {
  private final NavigableMap<Integer, AnswerPassage> longestByBegin = new TreeMap<>();

  public AnswerPassages(JCas cas) {
    cas.getAnnotationIndex(AnswerPassage.class)
        .forEach(passage -> longestByBegin.putIfAbsent(passage.getBegin(), passage));
  }

  /** The last passage to start that covers the answer or, if there is none, the answer itself. */
  public Annotation of(Annotation answer) {
    for (AnswerPassage passage :
        longestByBegin.headMap(answer.getBegin(), true).descendingMap().values()) {
      if (passage.getEnd() >= answer.getEnd()) {
        return passage;
      }
    }
    return answer;
  }
}
