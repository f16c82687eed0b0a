package org.threadqa.annotator.questions.paper;

import java.util.List;
import java.util.Set;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.questions.Detection;
import org.threadqa.annotator.questions.QuestionDetector;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.text.WordList;

/** Takes each sentence that starts with who, what, where, when, why or how. */
@Component("detector/5w1h")
public class WhWordDetector extends QuestionDetector {
  private static final Set<String> OPENERS = WordList.of("who what where when why how");

  @Override
  protected List<Detection> detect(List<SentenceView> sentences) {
    return sentences.stream().filter(WhWordDetector::asks).map(Detection::interrogative).toList();
  }

  private static boolean asks(SentenceView sentence) {
    // A bullet or an opening quote is no word.
    return sentence.words().stream()
        .filter(word -> Character.isLetter(word.charAt(0)))
        .limit(1)
        .anyMatch(OPENERS::contains);
  }
}
