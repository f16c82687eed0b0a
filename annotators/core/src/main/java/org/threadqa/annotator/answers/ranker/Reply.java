package org.threadqa.annotator.answers.ranker;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.threadqa.annotator.answers.Candidates;
import org.threadqa.annotator.learning.Features;
import org.threadqa.annotator.view.MessageView;
import org.threadqa.annotator.view.SentenceView;
import org.threadqa.cas.ZoneKind;
import org.threadqa.text.Urls;
import org.threadqa.text.Words;
import org.threadqa.type.Zone;

/** A message as a place where answers may stand. */
final class Reply {
  /** How much of the end of a quote is searched for a question, in characters. */
  private static final int QUOTE_END = 1500;

  private static final int WORDS_READ = 50;

  final MessageView message;
  final List<Candidate> candidates = new ArrayList<>();

  /** The number of stretches of own text that follow a quote. */
  final int blocks;

  Reply(MessageView message) {
    this.message = message;
    Map<Zone, List<String>> quotes = quotesAbove(message);
    List<SentenceView> sentences = Candidates.in(message);
    List<String> quote = List.of();
    int inBlock = 0;
    int inMessage = 0;
    int paragraph = -1;
    int count = 0;
    for (SentenceView sentence : sentences) {
      List<String> above = requireNonNull(quotes.get(sentence.zone()));
      if (!above.equals(quote)) {
        quote = above;
        inBlock = 0;
        count++;
      }
      paragraph += sentence.startsParagraph() || paragraph < 0 ? 1 : 0;
      Set<Cue> cues = Cue.in(sentence.words());
      boolean substance =
          !sentence.endsInQuestionMark()
              && !cues.contains(Cue.THANKS)
              && !cues.contains(Cue.SOCIAL);
      Features features = new Features();
      features
          .add("place", Features.bin(candidates.size()))
          .add("place-log", Math.log1p(candidates.size()))
          .add("place-of-substance", substance ? Features.bin(inMessage) : "none")
          .add("place-in-block", Features.bin(inBlock))
          .add("place-from-end", Features.bin(sentences.size() - 1 - candidates.size()))
          .add(
              "place-paragraph",
              Features.bin(paragraph) + (sentence.startsParagraph() ? " start" : ""))
          .add("place-starts-paragraph", sentence.startsParagraph());
      addWording(features, sentence, cues);
      candidates.add(
          new Candidate(
              sentence, candidates.size(), inBlock, substance, quote, cues, features.list()));
      inBlock += substance ? 1 : 0;
      inMessage += substance ? 1 : 0;
    }
    blocks = count;
  }

  private static void addWording(Features features, SentenceView sentence, Set<Cue> cues) {
    List<String> words = sentence.words().subList(0, Math.min(WORDS_READ, sentence.words().size()));
    boolean code = sentence.kind() == ZoneKind.CODE;
    features
        .add("wording-kind", kindOf(sentence))
        .add("wording-length", (code ? "code " : "") + Features.bin(sentence.words().size()))
        .add("wording-content", Math.log1p(sentence.stems().size()))
        .add("wording-url", words.contains(Urls.PLACEHOLDER))
        .add("wording-context", kindOf(sentence.neighbour(-1)) + ">" + kindOf(sentence))
        .add("wording-sequel", kindOf(sentence) + ">" + kindOf(sentence.neighbour(1)))
        .add("wording-asks", sentence.asks() && !sentence.endsInQuestionMark());
    if (code) {
      return;
    }
    cues.forEach(cue -> features.add("wording-cue", cue.name()));
    Cue.in(words.subList(0, Math.min(2, words.size())))
        .forEach(cue -> features.add("wording-opens", cue.name()));
    features.add("wording-first", words.get(0), 0.8);
    String previous = "^";
    for (String word : words) {
      features.add("wording-word", word, 0.4);
      if (Words.isStop(previous) || Words.isStop(word)) {
        features.add("wording-pair", previous + " " + word, 0.4);
      }
      previous = word;
    }
    for (int distance : new int[] {-1, 1}) {
      SentenceView neighbour = sentence.neighbour(distance);
      if (neighbour != null && neighbour.hasWords() && neighbour.kind() != ZoneKind.CODE) {
        features.add("wording-beside" + distance, neighbour.words().get(0), 0.4);
        Cue.in(neighbour.words())
            .forEach(cue -> features.add("wording-cue" + distance, cue.name(), 0.5));
      }
    }
  }

  private static String kindOf(@Nullable SentenceView sentence) {
    return sentence == null ? "none" : sentence.shape();
  }

  private static Map<Zone, List<String>> quotesAbove(MessageView message) {
    Map<Zone, List<String>> quotes = new HashMap<>();
    String text = message.thread().jcas().getDocumentText();
    List<String> words = List.of();
    int begin = -1;
    int end = -1;
    for (Zone zone : message.zones()) {
      ZoneKind kind = ZoneKind.of(zone);
      if (kind == ZoneKind.QUOTE) {
        begin = begin < 0 ? zone.getBegin() : begin;
        end = zone.getEnd();
      } else if (kind.isContent()) {
        words = begin < 0 ? words : Words.of(text.substring(Math.max(begin, end - QUOTE_END), end));
        begin = -1;
        quotes.put(zone, words);
      }
    }
    return quotes;
  }
}
