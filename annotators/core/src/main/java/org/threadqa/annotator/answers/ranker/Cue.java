package org.threadqa.annotator.answers.ranker;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.threadqa.text.WordList;

/** Words that show what a sentence of a reply does. */
enum Cue {
  THANKS("thanks thank thx appreciate appreciated grateful"),
  SOCIAL("sorry hope hi hello hey glad welcome luck apologies congratulations cheers regards"),
  YES(
      "yes yeah yep yup sure ok okay absolutely correct indeed fine agree agreed exactly good great works"),
  NO("no nope not n't never unfortunately nothing none cannot"),
  ADVICE(
      "try use using see look check suggest recommend should could need install set run add read consider"),
  CAUSE("because since due means reason problem cause caused issue bug"),
  SOLVED("solved fixed found works worked working resolved figured turns trick solution"),
  PROMISE("will 'll"),
  DELIVERY("attached here enclosed below following"),
  HEDGE("think believe guess probably maybe perhaps seems likely suspect might"),
  ASIDE("also btw otherwise additionally ps p.s. anyway however alternatively"),
  WRITER("i we"),
  READER("you your");

  private static final Map<String, Cue> BY_WORD = new HashMap<>();

  static {
    for (Cue cue : values()) {
      WordList.of(cue.words).forEach(word -> BY_WORD.put(word, cue));
    }
  }

  private final String words;

  Cue(String words) {
    this.words = words;
  }

  static Set<Cue> in(List<String> words) {
    Set<Cue> cues = EnumSet.noneOf(Cue.class);
    for (String word : words) {
      Cue cue = BY_WORD.get(word);
      if (cue != null) {
        cues.add(cue);
      }
    }
    return cues;
  }
}
