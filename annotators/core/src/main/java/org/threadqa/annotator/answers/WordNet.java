package org.threadqa.annotator.answers;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.dictionary.Dictionary;
import org.jspecify.annotations.Nullable;
import org.threadqa.text.Words;

/**
 * The similarity of nouns by Pirrò and Seco, "Design, Implementation and Evaluation of a New
 * Semantic Similarity Metric Combining Features and Intrinsic Information Content". Each noun is
 * taken in its most frequent sense.
 */
public final class WordNet {
  private static final WordNet INSTANCE = new WordNet();

  private final Int2ObjectOpenHashMap<int[]> parents = new Int2ObjectOpenHashMap<>();
  private final Int2IntOpenHashMap subtreeSizes = new Int2IntOpenHashMap();
  private final Map<String, Integer> firstSenses = new HashMap<>();
  private final Map<Integer, Concept> concepts = new ConcurrentHashMap<>();

  /** A sense and its ancestors, the most informative first, with the information of each. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Concept(int[] lineage, double[] information) {}

  private WordNet() {
    try {
      Dictionary dictionary = Dictionary.getDefaultResourceInstance();
      for (Iterator<Synset> all = dictionary.getSynsetIterator(POS.NOUN); all.hasNext(); ) {
        Synset synset = all.next();
        parents.put((int) synset.getOffset(), parentsOf(synset));
      }
      for (Iterator<IndexWord> all = dictionary.getIndexWordIterator(POS.NOUN); all.hasNext(); ) {
        IndexWord word = all.next();
        if (word.getLemma().length() > 2 && word.getLemma().indexOf(' ') < 0) {
          firstSenses.put(word.getLemma(), (int) word.getSynsetOffsets()[0]);
        }
      }
      dictionary.close();
    } catch (JWNLException e) {
      throw new IllegalStateException("WordNet is missing from the classpath.", e);
    }
    parents
        .keySet()
        .forEach(
            sense ->
                lineage(sense, new IntOpenHashSet())
                    .forEach(above -> subtreeSizes.addTo(above, 1)));
  }

  /**
   * How close the nouns of an answer come to those of a question, from 0 to 1: for each of the
   * question's, the closest counts. The first call loads WordNet.
   */
  public static double similarity(List<String> question, List<String> answer) {
    List<Concept> asked = INSTANCE.conceptsOf(question);
    List<Concept> given = INSTANCE.conceptsOf(answer);
    double sum = 0;
    for (Concept one : asked) {
      double best = 0;
      for (Concept other : given) {
        best = Math.max(best, similarity(one, other));
      }
      sum += best;
    }
    return asked.isEmpty() ? 0 : sum / asked.size();
  }

  private static double similarity(Concept one, Concept other) {
    if (one.lineage[0] == other.lineage[0]) {
      return 1;
    }
    double own = one.information[0] + other.information[0];
    // An ancestor with less than a third of that would give a negative similarity.
    for (int i = 0; i < one.lineage.length && 3 * one.information[i] > own; i++) {
      for (int ancestor : other.lineage) {
        if (ancestor == one.lineage[i]) {
          return 3 * one.information[i] - own;
        }
      }
    }
    return 0;
  }

  private List<Concept> conceptsOf(List<String> words) {
    List<Concept> found = new ArrayList<>();
    for (String word : words.subList(0, Math.min(words.size(), 100))) {
      Integer sense = Words.isContent(word) ? senseOf(word) : null;
      if (sense != null) {
        found.add(concepts.computeIfAbsent(sense, this::concept));
      }
    }
    return found;
  }

  private @Nullable Integer senseOf(String word) {
    Integer sense = firstSenses.get(word);
    return sense == null && word.endsWith("s")
        ? firstSenses.get(word.substring(0, word.length() - 1))
        : sense;
  }

  private Concept concept(int sense) {
    int[] lineage =
        lineage(sense, new IntOpenHashSet())
            .intStream()
            .boxed()
            .sorted(Comparator.comparingInt(above -> subtreeSizes.get(above.intValue())))
            .mapToInt(Integer::intValue)
            .toArray();
    double all = Math.log(parents.size());
    return new Concept(
        lineage,
        Arrays.stream(lineage)
            .mapToDouble(above -> 1 - Math.log(subtreeSizes.get(above)) / all)
            .toArray());
  }

  private IntSet lineage(int sense, IntSet found) {
    if (found.add(sense)) {
      for (int parent : parents.get(sense)) {
        lineage(parent, found);
      }
    }
    return found;
  }

  private static int[] parentsOf(Synset synset) throws JWNLException {
    IntSet found = new IntOpenHashSet();
    for (Pointer pointer : synset.getPointers()) {
      if (pointer.getType() == PointerType.HYPERNYM
          || pointer.getType() == PointerType.INSTANCE_HYPERNYM) {
        found.add((int) pointer.getTargetOffset());
      }
    }
    return found.toIntArray();
  }
}
