package org.threadqa.annotator.view;

import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.text.Stems;
import org.threadqa.cas.ZoneKind;
import org.threadqa.text.Urls;
import org.threadqa.type.Question;
import org.threadqa.type.Zone;

/** One sentence of a message's own text. */
public final class SentenceView {
  private final MessageView message;
  private final Zone zone;
  private final ZoneKind kind;
  private final Sentence annotation;
  private final int index;
  private @Nullable List<String> forms;
  private @Nullable List<String> words;
  private @Nullable List<String> stems;
  private @Nullable String text;

  SentenceView(MessageView message, Zone zone, ZoneKind kind, Sentence annotation, int index) {
    this.message = message;
    this.zone = zone;
    this.kind = kind;
    this.annotation = annotation;
    this.index = index;
  }

  public MessageView message() {
    return message;
  }

  public Zone zone() {
    return zone;
  }

  public ZoneKind kind() {
    return kind;
  }

  public Sentence annotation() {
    return annotation;
  }

  /** Its place among the sentences of its message, from 0. */
  public int index() {
    return index;
  }

  /** The sentence this many places on in the same message, if there is one. */
  public @Nullable SentenceView neighbour(int distance) {
    List<SentenceView> sentences = message.sentences();
    int place = index + distance;
    return place >= 0 && place < sentences.size() ? sentences.get(place) : null;
  }

  public boolean startsParagraph() {
    return !message.thread().within(Paragraph.class, annotation).isEmpty();
  }

  public List<Token> tokens() {
    return message.thread().within(Token.class, annotation);
  }

  public List<NamedEntity> entities() {
    return message.thread().within(NamedEntity.class, annotation);
  }

  public Optional<Question> question() {
    List<Question> questions = message.thread().within(Question.class, annotation);
    return questions.isEmpty() ? Optional.empty() : Optional.of(questions.get(0));
  }

  public boolean asks() {
    return question().isPresent();
  }

  /** Whether it is a question that names this person as its addressee. */
  public boolean isAddressedTo(Correspondent person) {
    return question()
        .map(Question::getAddressee)
        .filter(name -> person.answersTo(name.toLowerCase(Locale.ROOT)))
        .isPresent();
  }

  /** Whether it is more than punctuation. */
  public boolean hasWords() {
    for (String word : words()) {
      if (Character.isLetterOrDigit(word.charAt(0)) || word.equals(Urls.PLACEHOLDER)) {
        return true;
      }
    }
    return false;
  }

  /** The stems of its words, without function words. */
  public List<String> stems() {
    if (stems == null) {
      stems = Stems.of(words());
    }
    return stems;
  }

  /** The text of each token. */
  public List<String> forms() {
    if (forms == null) {
      List<Token> tokens = tokens();
      forms = new ArrayList<>(tokens.size());
      for (Token token : tokens) {
        forms.add(token.getText());
      }
    }
    return forms;
  }

  /** Each token in lower case, with plain apostrophes, and any web address as "_url_". */
  public List<String> words() {
    if (words == null) {
      words = new ArrayList<>(forms().size());
      for (String form : forms()) {
        words.add(
            Urls.startsAt(form, 0)
                ? Urls.PLACEHOLDER
                : form.toLowerCase(Locale.ROOT).replace('’', '\''));
      }
    }
    return words;
  }

  /** The sentence on one line, as its writer meant it: garbled question marks are repaired. */
  public String text() {
    if (text == null) {
      text = spaced(forms());
    }
    return text;
  }

  /** Its {@link #words}, spaced as they were written. */
  public String normalText() {
    return spaced(words());
  }

  /** Whether a question mark ends it, closing quotes and brackets aside. */
  public boolean endsInQuestionMark() {
    for (int i = forms().size() - 1; i >= 0; i--) {
      char first = forms().get(i).charAt(0);
      if ("\"')]”’*!.".indexOf(first) < 0) {
        return first == '?' || first == '？';
      }
    }
    return false;
  }

  /** Its look as a feature: code, comment, question, url, colon, statement, fragment or none. */
  public String shape() {
    if (!hasWords()) {
      return "none";
    }
    if (kind == ZoneKind.CODE) {
      return words().get(0).equals("#") ? "comment" : "code";
    }
    if (endsInQuestionMark()) {
      return "question";
    }
    if (words().size() <= 3 && words().contains(Urls.PLACEHOLDER)) {
      return "url";
    }
    return switch (words().get(words().size() - 1)) {
      case ":" -> "colon";
      case ".", "!" -> "statement";
      default -> "fragment";
    };
  }

  private String spaced(List<String> pieces) {
    List<Token> tokens = tokens();
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < pieces.size(); i++) {
      if (i > 0 && tokens.get(i).getBegin() > tokens.get(i - 1).getEnd()) {
        line.append(' ');
      }
      line.append(pieces.get(i));
    }
    return line.toString();
  }
}
