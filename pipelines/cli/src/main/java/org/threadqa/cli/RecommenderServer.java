package org.threadqa.cli;

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.IOUtils;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.format.TemporaryFile;
import org.threadqa.pipeline.Failures;
import org.threadqa.pipeline.review.Recommender;

/**
 * Speaks INCEpTION's external recommender protocol. Requests and replies wait in temporary files
 * and are worked on one at a time, so slow clients hold up nobody and many large ones need no more
 * memory.
 */
final class RecommenderServer implements AutoCloseable {
  private static final int MAX_CONNECTIONS = 512;

  private record Reply(int status, Map<String, String> body) {
    static Reply error(int status, String cause) {
      return new Reply(status, Map.of("error", cause));
    }
  }

  private final Recommender recommender;
  private final int maxBytes;
  private final ObjectMapper mapper =
      JsonMapper.builder()
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();
  private final HttpServer server;
  private final ExecutorService executor = Executors.newCachedThreadPool();

  RecommenderServer(Recommender recommender, InetSocketAddress address, int maxBytes)
      throws IOException {
    this.recommender = recommender;
    this.maxBytes = maxBytes;
    mapper
        .getFactory()
        .setStreamReadConstraints(
            StreamReadConstraints.builder().maxStringLength(maxBytes).build());
    // Seconds for a request to arrive, so that a stalled client does not hold a connection for
    // ever.
    System.getProperties().putIfAbsent("sun.net.httpserver.maxReqTime", "120");
    System.getProperties()
        .putIfAbsent("jdk.httpserver.maxConnections", String.valueOf(MAX_CONNECTIONS));
    server = HttpServer.create(address, 0);
    server.setExecutor(executor);
    server.createContext("/", this::handle);
    server.start();
  }

  int port() {
    return server.getAddress().getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange;
        FileChannel file = TemporaryFile.open()) {
      int status = answer(exchange, file);
      if (file.size() == 0 || exchange.getRequestMethod().equals("HEAD")) {
        exchange.sendResponseHeaders(status, -1);
        return;
      }
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(status, file.size());
      Channels.newInputStream(file.position(0)).transferTo(exchange.getResponseBody());
      exchange.getResponseBody().flush();
      // A client that is still sending would see a reset connection instead of the reply.
      exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
    }
  }

  /** Leaves the body of the reply in the file, and gives its status. */
  private int answer(HttpExchange exchange, FileChannel file) throws IOException {
    String path = exchange.getRequestURI().getPath();
    if (!path.equals("/predict") && !path.equals("/train")) {
      return store(
          Reply.error(
              HttpURLConnection.HTTP_NOT_FOUND,
              "This is threadqa's recommender. It serves /predict and /train."),
          file);
    }
    if (!exchange.getRequestMethod().equals("POST")) {
      exchange.getResponseHeaders().set("Allow", "POST");
      return store(Reply.error(HttpURLConnection.HTTP_BAD_METHOD, path + " takes POST."), file);
    }
    if (path.equals("/train")) {
      // Half-annotated documents would teach a model that most questions are none.
      exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
      return HttpURLConnection.HTTP_NO_CONTENT;
    }
    if (IOUtils.copyLarge(
            exchange.getRequestBody(), Channels.newOutputStream(file), 0, maxBytes + 1L)
        > maxBytes) {
      return store(
          Reply.error(
              HttpURLConnection.HTTP_ENTITY_TOO_LARGE,
              "The request is larger than %d bytes, the limit set by --max-request-mb."
                  .formatted(maxBytes)),
          file);
    }
    synchronized (this) {
      return store(predict(Channels.newInputStream(file.position(0))), file);
    }
  }

  private int store(Reply reply, FileChannel file) throws IOException {
    mapper.writeValue(Channels.newOutputStream(file.truncate(0)), reply.body());
    return reply.status();
  }

  private Reply predict(InputStream body) {
    try {
      return new Reply(
          HttpURLConnection.HTTP_OK, Map.of("document", recommender.predict(parse(body))));
    } catch (OutOfMemoryError e) {
      return Reply.error(
          HttpURLConnection.HTTP_INTERNAL_ERROR,
          "The document needs more memory. Allow more, as in JAVA_OPTS=-Xmx8g.");
    } catch (InputException e) {
      return Reply.error(HttpURLConnection.HTTP_BAD_REQUEST, Failures.describe(e));
    } catch (IOException | RuntimeException | StackOverflowError e) {
      return Reply.error(HttpURLConnection.HTTP_INTERNAL_ERROR, Failures.describe(e));
    }
  }

  private Recommender.Request parse(InputStream body) {
    JsonNode json;
    try {
      json = mapper.readTree(body);
    } catch (IOException e) {
      throw new InputException("The request is not JSON: " + Failures.describe(e), e);
    }
    return new Recommender.Request(
        text(json, "/typeSystem"),
        text(json, "/document/xmi"),
        text(json, "/metadata/layer"),
        text(json, "/metadata/feature"),
        json.at("/metadata/range/begin").asInt(0),
        json.at("/metadata/range/end").asInt(Integer.MAX_VALUE));
  }

  private static String text(JsonNode json, String pointer) {
    JsonNode value = json.at(pointer);
    if (!value.isTextual()) {
      throw new InputException("The request has no text at " + pointer + ".");
    }
    return value.asText();
  }

  @Override
  public void close() {
    server.stop(0);
    executor.shutdown();
  }
}
