package org.threadqa.annotator.entities;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.Component;
import org.threadqa.annotator.TypeNames;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/**
 * Notes on each question the name of the person that it is put to: the one that it calls by name,
 * or else the last one that its message called or greeted.
 */
@Component("addressees")
@TypeCapability(
    inputs = {TypeNames.ZONE, TypeNames.TOKEN, TypeNames.QUESTION},
    outputs = TypeNames.ADDRESSEE)
public class AddresseeAnnotator extends JCasAnnotator_ImplBase {
  private static final Set<String> GREETINGS = WordList.of("hi hello hey dear");

  @Override
  public void process(JCas jcas) {
    ThreadView thread = ThreadView.of(jcas);
    List<MessageView> asking =
        thread.messages().stream().filter(message -> !message.asking().isEmpty()).toList();
    if (asking.isEmpty()) {
      return;
    }
    Names names = Names.of(thread);
    for (MessageView message : asking) {
      String addressee = greeted(message, names);
      for (SentenceView sentence : message.prose()) {
        String called = called(sentence, names);
        addressee = called == null ? addressee : called;
        if (addressee != null && sentence.asks()) {
          sentence.question().orElseThrow().setAddressee(addressee);
        }
      }
    }
  }

  private static @Nullable String greeted(MessageView message, Names names) {
    for (Token token : message.greeting()) {
      if (names.isPersonal(token.getText().toLowerCase(Locale.ROOT))) {
        return token.getText();
      }
    }
    return null;
  }

  /** The name in "Bill, can you", "Hi Bill, can you" and "Can you, Bill?". */
  private static @Nullable String called(SentenceView sentence, Names names) {
    List<String> words = sentence.words();
    if (words.size() < 2) {
      return null;
    }
    int first =
        words.size() > 2 && (GREETINGS.contains(words.get(0)) || words.get(0).equals("@")) ? 1 : 0;
    if (names.isPersonal(words.get(first)) && (first == 1 || Words.isPause(words.get(1)))) {
      return sentence.forms().get(first);
    }
    int last = words.size() - 2;
    boolean closes =
        last > 0
            && sentence.endsInQuestionMark()
            && words.get(last - 1).equals(",")
            && names.isPersonal(words.get(last));
    return closes ? sentence.forms().get(last) : null;
  }
}
