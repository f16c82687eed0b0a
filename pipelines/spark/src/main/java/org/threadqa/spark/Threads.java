package org.threadqa.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.stream.Streams;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.threadqa.corpus.Fate;
import org.threadqa.corpus.Index;
import org.threadqa.corpus.Plan;
import org.threadqa.corpus.ReadCounts;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.spark.Parser.Head;
import org.threadqa.spark.Parser.Parsed;
import org.threadqa.spark.Parser.Text;
import scala.Tuple2;

/**
 * The input as threads, spread over the executors. All of them parse; one threads the envelopes,
 * with the local run's code; then one shuffle brings each message to its piece.
 */
final class Threads {
  /** The setting for how many messages one task analyses. */
  static final String PIECE_MESSAGES = "spark.threadqa.pieceMessages";

  private static final int DEFAULT_PIECE_MESSAGES = 2000;

  /** A long message counts as one more for each so many bytes, which bounds a piece's memory. */
  private static final int MESSAGE_BYTES = 16 << 10;

  private final JavaRDD<Parsed> parsed;
  private final JavaPairRDD<Stretch, Plan> plans;
  private final List<Stretch> stretches;
  private final Plan overview;

  /**
   * Parses and threads the input.
   *
   * @param inputs what to call the input in an error
   */
  Threads(JavaSparkContext spark, Listing listing, ReadOptions read, String inputs) {
    Parser parser =
        new Parser(read.format(), read.limits(), read.table(), read.included(), read.recovery());
    List<List<SharedFile>> splits = listing.splits(spark.defaultParallelism());
    parsed =
        spark
            .parallelize(splits, splits.size())
            .flatMap(parser::parse)
            .persist(StorageLevel.DISK_ONLY());

    List<Fate> unlisted = listing.unread();
    int pieceMessages = spark.getConf().getInt(PIECE_MESSAGES, DEFAULT_PIECE_MESSAGES);
    plans =
        parsed
            .mapPartitions(split -> List.of(((Head) split.next()).index()).iterator())
            .repartition(1)
            .mapPartitionsToPair(
                indexes ->
                    cut(Plan.of(merge(indexes, unlisted), parser.limits(), inputs), pieceMessages)
                        .iterator())
            .persist(StorageLevel.DISK_ONLY());
    stretches = plans.keys().collect();
    overview =
        plans.map(first -> new Plan(List.of(), first._2().unread(), first._2().counts())).first();
  }

  /** All threads, in order. */
  List<Stretch> stretches() {
    return stretches;
  }

  ReadCounts counts() {
    return overview.counts();
  }

  List<Fate> unread() {
    return overview.unread();
  }

  /** These stretches with their messages, each in a partition of its own. */
  JavaRDD<Piece> load(List<Stretch> wanted) {
    Map<Stretch, Integer> numbers = new HashMap<>();
    wanted.forEach(stretch -> numbers.put(stretch, numbers.size()));
    JavaPairRDD<Integer, Tuple2<Stretch, Plan>> numbered =
        plans
            .filter(plan -> numbers.containsKey(plan._1()))
            .mapToPair(plan -> new Tuple2<>(numbers.get(plan._1()), plan));
    // An Integer is its own hash, so the number of a split or a piece is that of its partition.
    JavaRDD<Route> routes =
        numbered
            .flatMapToPair(piece -> routes(piece._1(), piece._2()._2()))
            .partitionBy(new HashPartitioner(parsed.getNumPartitions()))
            .values();
    return JavaPairRDD.fromJavaRDD(parsed.zipPartitions(routes, Threads::address))
        .cogroup(numbered, new HashPartitioner(Math.max(1, wanted.size())))
        .values()
        .map(group -> piece(group._2().iterator().next(), group._1()));
  }

  /** The piece to which a message must go. */
  private record Route(long key, int piece) implements Serializable {}

  private static Index merge(Iterator<Index> indexes, List<Fate> unlisted) {
    Index all = new Index(new ArrayList<>(), new ArrayList<>(unlisted));
    indexes.forEachRemaining(
        index -> {
          all.entries().addAll(index.entries());
          all.unread().addAll(index.unread());
        });
    return all;
  }

  /** The first piece carries what is in no thread. */
  private static List<Tuple2<Stretch, Plan>> cut(Plan plan, int pieceMessages) {
    List<Tuple2<Stretch, Plan>> pieces = new ArrayList<>();
    int begin = 0;
    for (List<List<Plan.Slot>> threads :
        Batches.of(plan.threads(), Threads::weight, pieceMessages)) {
      Plan piece = new Plan(threads, begin == 0 ? plan.unread() : List.of(), plan.counts());
      pieces.add(new Tuple2<>(new Stretch(begin, begin + threads.size()), piece));
      begin += threads.size();
    }
    return pieces;
  }

  private static long weight(List<Plan.Slot> thread) {
    return Plan.stored(thread).stream().mapToLong(copy -> 1L + copy.length() / MESSAGE_BYTES).sum();
  }

  private static Iterator<Tuple2<Integer, Route>> routes(int piece, Plan plan) {
    return plan.threads().stream()
        .flatMap(thread -> Plan.stored(thread).stream())
        .map(copy -> new Tuple2<>(Parser.splitOf(copy.key()), new Route(copy.key(), piece)))
        .iterator();
  }

  /** A message without a route is in a thread that is done already, or past a limit. */
  private static Iterator<Tuple2<Integer, Text>> address(
      Iterator<Parsed> split, Iterator<Route> routes) {
    Map<Long, Integer> pieces = new HashMap<>();
    routes.forEachRemaining(route -> pieces.put(route.key(), route.piece()));
    return Streams.of(split)
        .skip(1)
        .map(Text.class::cast)
        .filter(text -> pieces.containsKey(text.key()))
        .map(text -> new Tuple2<>(Objects.requireNonNull(pieces.get(text.key())), text))
        .iterator();
  }

  private static Piece piece(Tuple2<Stretch, Plan> plan, Iterable<Text> texts) {
    Map<Long, byte[]> messages = new HashMap<>();
    texts.forEach(text -> messages.put(text.key(), text.bytes()));
    return new Piece(plan._1(), plan._2(), messages);
  }
}
