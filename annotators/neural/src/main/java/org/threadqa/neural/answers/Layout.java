package org.threadqa.neural.answers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.threadqa.annotator.answers.ranker.Shortlist;
import org.threadqa.neural.encoder.Excerpt;
import org.threadqa.neural.encoder.Excerpt.Span;
import org.threadqa.neural.encoder.WordPieces;

/**
 * Lays out what the encoder reads of a few questions: the subject, the questions in their context,
 * and as many of the sentences that the screen finds likely as fit, in the order of the thread.
 */
final class Layout {
  // Lengths in word pieces.
  private static final int SUBJECT = 12;
  private static final int BEFORE_FIRST = 40;
  private static final int BEFORE_OTHERS = 20;
  private static final int AFTER_LAST = 10;
  private static final int SENTENCE = 48;
  private static final int LINE_OF_CODE = 16;
  private static final int QUOTE = 10;
  private static final int REPLIES = 170;
  private static final int REPLIES_PER_QUESTION = 50;

  /** A sentence with less than this share of each question's odds is not read. */
  private static final double LEAST_SHARE = 0.01;

  /** A sentence counts as this much of its neighbour, which it helps to understand. */
  private static final double NEIGHBOUR = 0.15;

  final Excerpt.Builder builder = new Excerpt.Builder();
  final List<Span> questions = new ArrayList<>();

  /** The options that are read. There is at least one. */
  final SortedMap<Integer, Span> options = new TreeMap<>();

  private final WordPieces splitter = WordPieces.bundled();
  private final List<InquiryText.Candidate> candidates;

  /** For each piece of the asking message, the roles that it lends to the same piece in a reply. */
  private final Map<Integer, Integer> echoes = new HashMap<>();

  private final Map<Span, int[]> questionPieces = new HashMap<>();

  /** One shortlist belongs to each question. */
  Layout(InquiryText text, List<InquiryText.Asked> asked, List<Shortlist> shortlists) {
    candidates = text.candidates();
    addContext(text.subject(), Role.SUBJECT, pieces -> WordPieces.first(pieces, SUBJECT));
    for (InquiryText.Asked question : asked) {
      int room = questions.isEmpty() ? BEFORE_FIRST : BEFORE_OTHERS;
      addContext(question.before(), Role.CONTEXT, pieces -> WordPieces.last(pieces, room));
      addQuestion(question.text());
    }
    addContext(
        asked.get(asked.size() - 1).after(),
        Role.CONTEXT,
        pieces -> WordPieces.first(pieces, AFTER_LAST));
    int room =
        Math.min(REPLIES + REPLIES_PER_QUESTION * asked.size(), Excerpt.LONGEST - builder.size());
    addReplies(choose(priorities(shortlists), room));
  }

  private void addContext(String text, Role role, UnaryOperator<int[]> cut) {
    if (!text.isEmpty()) {
      int[] pieces = cut.apply(splitter.of(text, Excerpt.LONGEST));
      builder.mark(builder.add(pieces, role.bit()).begin(), Role.STARTS_SENTENCE.bit());
      lend(pieces, Role.ALSO_IN_CONTEXT.bit());
    }
  }

  private void addQuestion(String text) {
    int[] pieces = splitter.of(text, SENTENCE);
    Span span = builder.add(pieces, Role.ofQuestion(questions.size()));
    builder.mark(span.begin(), Role.STARTS_SENTENCE.bit());
    lend(pieces, Role.alsoInQuestion(questions.size()));
    questions.add(span);
    questionPieces.put(span, pieces);
  }

  private void lend(int[] pieces, int roles) {
    Arrays.stream(pieces)
        .filter(WordPieces::isWord)
        .forEach(piece -> echoes.merge(piece, roles, (one, other) -> one | other));
  }

  private double[] priorities(List<Shortlist> shortlists) {
    double[] shares = new double[candidates.size()];
    Arrays.setAll(
        shares,
        option ->
            shortlists.stream()
                .mapToDouble(shortlist -> shortlist.share(option))
                .max()
                .orElseThrow());
    double[] priorities = shares.clone();
    for (int option = 1; option < shares.length; option++) {
      if (candidates.get(option).message() == candidates.get(option - 1).message()) {
        priorities[option] += NEIGHBOUR * shares[option - 1];
        priorities[option - 1] += NEIGHBOUR * shares[option];
      }
    }
    return priorities;
  }

  /** The pieces of the options that fit, each with room for its quote and a separator. */
  private SortedMap<Integer, int[]> choose(double[] priorities, int room) {
    SortedMap<Integer, int[]> chosen = new TreeMap<>();
    int left = room;
    for (int option :
        IntStream.range(0, priorities.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -priorities[i]))
            .toList()) {
      if (!chosen.isEmpty() && (priorities[option] < LEAST_SHARE || left < QUOTE)) {
        break;
      }
      InquiryText.Candidate candidate = candidates.get(option);
      int[] pieces = splitter.of(candidate.text(), candidate.isCode() ? LINE_OF_CODE : SENTENCE);
      int cost = pieces.length + 1 + (candidate.quote().isEmpty() ? 0 : QUOTE);
      if (cost <= left) {
        chosen.put(option, pieces);
        left -= cost;
      }
    }
    return chosen;
  }

  private void addReplies(SortedMap<Integer, int[]> chosen) {
    Set<Integer> replied = new HashSet<>();
    chosen.forEach(
        (option, pieces) -> {
          InquiryText.Candidate candidate = candidates.get(option);
          if (options.isEmpty()
              || candidates.get(options.lastKey()).message() != candidate.message()) {
            builder.separate(0);
          }
          if (!candidate.quote().isEmpty()) {
            addEchoing(
                WordPieces.last(splitter.of(candidate.quote(), Excerpt.LONGEST), QUOTE),
                Role.QUOTE.bit());
          }
          Span span = addEchoing(pieces, candidate.roles());
          boolean gap =
              option > 0
                  && !chosen.containsKey(option - 1)
                  && candidates.get(option - 1).message() == candidate.message();
          builder.mark(
              span.begin(),
              Role.STARTS_SENTENCE.bit()
                  | Role.STARTS_PARAGRAPH.when(candidate.startsParagraph())
                  | Role.FOLLOWS_GAP.when(gap));
          options.put(option, span);
          Arrays.stream(pieces).filter(WordPieces::isWord).forEach(replied::add);
        });
    questionPieces.forEach(
        (span, pieces) -> {
          for (int i = 0; i < pieces.length; i++) {
            builder.mark(span.begin() + i, Role.ALSO_IN_REPLY.when(replied.contains(pieces[i])));
          }
        });
  }

  private Span addEchoing(int[] pieces, int roles) {
    Span span = builder.add(pieces, roles);
    for (int i = 0; i < pieces.length; i++) {
      builder.mark(span.begin() + i, echoes.getOrDefault(pieces[i], 0));
    }
    return span;
  }
}
