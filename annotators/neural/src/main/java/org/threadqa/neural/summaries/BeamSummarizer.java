package org.threadqa.neural.summaries;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.threadqa.annotator.summaries.Extractive;
import org.threadqa.annotator.summaries.Gist;
import org.threadqa.annotator.summaries.Post;
import org.threadqa.annotator.summaries.Summarizer;
import org.threadqa.neural.network.BeamSearch;
import org.threadqa.neural.network.Guide;
import org.threadqa.neural.network.Hypothesis;
import org.threadqa.neural.text.Source;
import org.threadqa.neural.text.Surface;
import org.threadqa.text.Words;

/** The paper's decoding: the best hypothesis that ends, else the first question or sentence. */
public final class BeamSummarizer implements Summarizer {
  private static final int BATCH = 32;

  private final SummaryModel model;
  private final int width;

  public BeamSummarizer(SummaryModel model, int width) {
    this.model = model;
    this.width = width;
  }

  @Override
  public List<Gist> summarize(List<Post> posts) {
    List<Source> sources = posts.stream().map(model::source).toList();
    List<Gist> gists = new ArrayList<>();
    posts.forEach(post -> gists.add(new Gist(Extractive.LEAD_Q.summarize(post).text(), 0)));
    List<Integer> byLength =
        IntStream.range(0, posts.size())
            .filter(i -> model.canRead(sources.get(i)))
            .boxed()
            .sorted(Comparator.comparingInt(i -> sources.get(i).words().size()))
            .toList();
    for (List<Integer> places : ListUtils.partition(byLength, BATCH)) {
      List<Source> batch = places.stream().map(sources::get).toList();
      List<List<Hypothesis>> found =
          BeamSearch.search(
              model.network(),
              batch.stream().map(model::input).toList(),
              batch.stream().map(this::guide).toList(),
              width);
      for (int i = 0; i < batch.size(); i++) {
        if (!found.get(i).isEmpty()) {
          gists.set(places.get(i), gist(found.get(i).get(0), batch.get(i)));
        }
      }
    }
    return gists;
  }

  /** A network that can copy needs no content word that the writer did not use. */
  private Guide guide(Source source) {
    if (!model.architecture().copies()) {
      return new PlainGuide(word -> true);
    }
    Set<String> written = Set.copyOf(source.keys());
    return new PlainGuide(
        word -> {
          String key = model.vocabulary().key(word, source);
          return written.contains(key) || Words.isStop(key);
        });
  }

  private Gist gist(Hypothesis hypothesis, Source source) {
    List<String> keys =
        hypothesis.ids().stream().map(id -> model.vocabulary().key(id, source)).toList();
    return new Gist(Surface.question(keys, source), hypothesis.confidence());
  }
}
