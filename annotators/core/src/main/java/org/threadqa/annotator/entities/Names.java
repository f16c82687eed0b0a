package org.threadqa.annotator.entities;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.annotator.view.ThreadView;
import org.threadqa.text.WordList;
import org.threadqa.text.Words;

/** Recognises the names of persons, organisations and places by capitals, lists and context. */
final class Names {
  private static final int LONGEST = 6;
  private static final Set<String> FIRST_NAMES = WordList.load(Names.class, "first-names.txt");
  private static final Set<String> PLACES = WordList.load(Names.class, "places.txt");
  private static final Set<String> TITLES =
      WordList.of("mr mr. mrs mrs. ms ms. dr dr. prof prof. professor president senator");
  private static final Set<String> ORGANISATION_WORDS =
      WordList.of(
          """
          inc inc. corp corp. corporation company co. llc ltd ltd. gmbh group bank university college
          institute department commission committee council association foundation agency ministry
          energy gas power electric airlines systems services technologies partners labs
          """);
  private static final Set<String> PLACE_WORDS =
      WordList.of(
          """
          street st. avenue ave road square park room hall building hotel center centre airport station
          city county island islands lake river valley beach bay coast
          """);

  private final Set<String> participants;

  /** Takes the lower-case words of the names of a thread's writers. */
  Names(Set<String> participants) {
    this.participants = participants;
  }

  /** Whether this lower-case word is known to be a person's name. */
  boolean isPersonal(String word) {
    return FIRST_NAMES.contains(word) || (participants.contains(word) && !Words.isStop(word));
  }

  /** The name that starts at this token, if one does. */
  @Nullable Mention at(SentenceView sentence, int index) {
    List<String> words = sentence.words();
    int end = index;
    while (end < words.size() && end - index < LONGEST && isCapitalised(sentence, end)) {
      end++;
    }
    if (end == index) {
      return null;
    }
    String first = words.get(index);
    // A sentence starts with a capital anyway, so its first word must be known as a name.
    if (index == 0 && !isPersonal(first) && !PLACES.contains(first) && !TITLES.contains(first)) {
      return null;
    }
    return new Mention(
        kindOf(words.subList(index, end), index == 0 ? "" : words.get(index - 1)), end);
  }

  private EntityKind kindOf(List<String> name, String before) {
    String last = name.get(name.size() - 1);
    if (!Collections.disjoint(ORGANISATION_WORDS, name)) {
      return EntityKind.ORGANISATION;
    }
    if (PLACE_WORDS.contains(last) || PLACE_WORDS.contains(name.get(0))) {
      return EntityKind.PLACE;
    }
    if (isPersonal(name.get(0)) || TITLES.contains(name.get(0))) {
      return EntityKind.PERSON;
    }
    if (PLACES.contains(last) || before.equals("near")) {
      return EntityKind.PLACE;
    }
    return isPersonal(last) ? EntityKind.PERSON : EntityKind.NAME;
  }

  private static boolean isCapitalised(SentenceView sentence, int index) {
    String form = sentence.forms().get(index);
    return form.length() > 1
        && Character.isUpperCase(form.charAt(0))
        && !Words.isStop(sentence.words().get(index))
        && Quantities.at(sentence.words(), index) == null;
  }

  static Names of(ThreadView thread) {
    Set<String> participants = new HashSet<>();
    thread.messages().forEach(message -> participants.addAll(message.sender().names()));
    return new Names(participants);
  }
}
