package org.threadqa.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.resource.metadata.TypeDescription;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.threadqa.cas.CasFactory;
import org.threadqa.corpus.xmi.XmiFiles;
import org.threadqa.pipeline.Pipeline;
import org.threadqa.pipeline.output.Json;
import org.threadqa.pipeline.output.Xmi;
import org.threadqa.pipeline.review.Recommender;
import org.threadqa.type.Answer;
import org.threadqa.type.AnswerLink;
import org.threadqa.type.Question;

/** Plays INCEpTION's side of the protocol. */
class RecommenderServerTest {
  private static final int LIMIT = 1 << 20;
  private static final String PREDICTED = "inception_internal_predicted";
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  @TempDir static Path folder;
  private static Recommender recommender;
  private static RecommenderServer server;
  private static JCas cas;
  private static String types;
  private static List<Path> documents;

  @BeforeAll
  static void start() throws Exception {
    Cli.run("run", Cli.SAMPLES, "--out", folder, "--pipeline", "fast");
    documents = XmiFiles.find(List.of(folder));
    recommender = new Recommender(Pipeline.load("fast"));
    server =
        new RecommenderServer(
            recommender, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), LIMIT);

    TypeSystemDescription project = CasCreationUtils.mergeTypeSystems(List.of(CasFactory.types()));
    Map.of(Question._TypeName, "form", Answer._TypeName, "label", AnswerLink._TypeName, "origin")
        .forEach(
            (layer, feature) -> {
              TypeDescription type = project.getType(layer);
              type.addFeature(PREDICTED, "", CAS.TYPE_NAME_BOOLEAN);
              type.addFeature(feature + "_score", "", CAS.TYPE_NAME_DOUBLE);
            });
    project.getType(Answer._TypeName).addFeature("label", "", CAS.TYPE_NAME_STRING);
    cas = CasCreationUtils.createCas(project, null, null).getJCas();
    types = new String(Xmi.typeSystem(cas), UTF_8);
  }

  @AfterAll
  static void stop() {
    server.close();
    recommender.close();
  }

  private static HttpResponse<String> send(String method, String path, String body)
      throws Exception {
    URI uri = URI.create("http://127.0.0.1:" + server.port() + path);
    return CLIENT.send(
        HttpRequest.newBuilder(uri)
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private static HttpResponse<String> predict(
      String typeSystem, String xmi, String layer, String feature) throws Exception {
    return send(
        "POST",
        "/predict",
        Json.MAPPER.writeValueAsString(
            Map.of(
                "typeSystem", typeSystem,
                "document", Map.of("xmi", xmi, "documentId", 1, "userId", "ana"),
                "metadata",
                    Map.of(
                        "layer",
                        layer,
                        "feature",
                        feature,
                        "projectId",
                        1,
                        "anchoringMode",
                        "sentences",
                        "crossSentence",
                        true))));
  }

  /** Sends the CAS, replaces it with the reply, and gives the suggestions. */
  private static <T extends Annotation> List<T> suggestions(Class<T> layer, String feature)
      throws Exception {
    HttpResponse<String> reply =
        predict(types, new String(Xmi.of(cas), UTF_8), layer.getName(), feature);
    assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
    cas.reset();
    XmiCasDeserializer.deserialize(
        new ByteArrayInputStream(
            Json.MAPPER.readTree(reply.body()).get("document").asText().getBytes(UTF_8)),
        cas.getCas());
    return cas.select(layer)
        .filter(a -> a.getBooleanValue(a.getType().getFeatureByBaseName(PREDICTED)))
        .toList();
  }

  private static List<String> labels(List<Question> questions) {
    return questions.stream()
        .map(q -> q.getBegin() + " " + q.getForm() + " " + q.getCoveredText())
        .toList();
  }

  private static List<String> pairs(List<AnswerLink> links) {
    return links.stream()
        .map(link -> link.getGovernor().getBegin() + ">" + link.getDependent().getBegin())
        .sorted()
        .toList();
  }

  @Test
  void suggestsTheQuestionsAndLinksThatARunFinds() throws Exception {
    int links = 0;
    for (Path document : documents) {
      XmiFiles.read(document, cas);
      List<String> questions = labels(cas.select(Question.class).asList());
      List<String> pairs = pairs(cas.select(AnswerLink.class).asList());
      assertThat(labels(suggestions(Question.class, "form"))).isEqualTo(questions);

      XmiFiles.read(document, cas);
      cas.removeAllIncludingSubtypes(AnswerLink.type);
      assertThat(pairs(suggestions(AnswerLink.class, "origin"))).isEqualTo(pairs);

      XmiFiles.read(document, cas);
      List<Integer> answers = cas.select(Answer.class).map(Answer::getBegin).toList();
      assertThat(suggestions(Answer.class, "label")).map(Answer::getBegin).isEqualTo(answers);
      links += pairs.size();
    }
    assertThat(links).isGreaterThan(5);
  }

  @Test
  void aPlainDocumentCountsAsOneMessage() throws Exception {
    cas.reset();
    cas.setDocumentText("The build is red. Do you know who broke it?\n");
    List<Question> found = suggestions(Question.class, "form");
    assertThat(labels(found)).containsExactly("18 interrogative Do you know who broke it?");
    assertThat(
            found.get(0).getDoubleValue(found.get(0).getType().getFeatureByBaseName("form_score")))
        .isBetween(0.5, 1.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      POST | /train   | {}   | 204 | ''
      POST | /other   | {}   | 404 | /predict and /train
      GET  | /predict | ''   | 405 | takes POST
      POST | /predict | {no  | 400 | not JSON
      POST | /predict | {}   | 400 | /typeSystem
      """)
  void answersOtherRequestsWithAStatusAndACause(
      String method, String path, String body, int status, String cause) throws Exception {
    HttpResponse<String> reply = send(method, path, body);
    assertThat(reply.statusCode()).isEqualTo(status);
    assertThat(reply.body()).contains(cause);
  }

  private static void assertBadRequest(HttpResponse<String> reply, String cause) {
    assertThat(reply.statusCode()).isEqualTo(400);
    assertThat(reply.body()).contains(cause);
  }

  @Test
  void namesWhatIsWrongWithAPredictionRequest() throws Exception {
    String xmi = Files.readString(documents.get(0));
    assertBadRequest(
        predict(types, xmi, "custom.Span", "form"), "Choose from: org.threadqa.type.Answer");
    assertBadRequest(predict(types, xmi, Question._TypeName, "colour"), "no feature colour");
    assertBadRequest(predict(types, "<oops", Question._TypeName, "form"), "not XMI");
    assertBadRequest(
        predict("<oops", xmi, Question._TypeName, "form"), "type system is not usable");
    assertBadRequest(
        predict(
            types,
            xmi.replaceAll("end=\"\\d+\" kind=", "end=\"99999\" kind="),
            Question._TypeName,
            "form"),
        "outside the text");
  }

  @Test
  void aRequestCannotMakeTheServerReadAFile() throws Exception {
    URI file = Files.writeString(folder.resolve("secret.txt"), "swordfish").toUri();
    String xmi = Files.readString(documents.get(0));
    String entity = "?><!DOCTYPE x [<!ENTITY e SYSTEM \"" + file + "\">]>";
    String withEntity = xmi.replace("?><xmi", entity + "<xmi").replace("<sources>", "<sources>&e;");
    assertThat(withEntity).contains("DOCTYPE", "&e;");
    assertThat(predict(types, withEntity, Question._TypeName, "form").body())
        .contains("<sources>")
        .doesNotContain("swordfish");
    assertBadRequest(
        predict(types.replaceFirst("\\?>", entity), xmi, Question._TypeName, "form"), "DOCTYPE");
    assertBadRequest(
        predict(
            types.replace(
                "<types>", "<imports><import location=\"" + file + "\"/></imports><types>"),
            xmi,
            Question._TypeName,
            "form"),
        "must not import");
  }

  @Test
  void refusesARequestPastTheLimit() throws Exception {
    HttpResponse<String> reply = send("POST", "/predict", " ".repeat(2 * LIMIT));
    assertThat(reply.statusCode()).isEqualTo(413);
    assertThat(reply.body()).contains("--max-request-mb");
  }

  @Test
  void serveListensOnLoopbackUnlessToldOtherwise() {
    Cli.Result result = Cli.run("serve", "--pipeline", "fast", "--port", server.port());
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).startsWith("threadqa: Cannot listen on 127.0.0.1, port ");
  }

  @Test
  void stalledClientsHoldUpNobody() throws Exception {
    List<Socket> stalled = new ArrayList<>();
    try {
      for (int i = 0; i < 16; i++) {
        stalled.add(new Socket(InetAddress.getLoopbackAddress(), server.port()));
        stalled
            .get(i)
            .getOutputStream()
            .write("POST /predict HTTP/1.1\r\nContent-Length: 100\r\n\r\n{".getBytes(UTF_8));
      }

      assertThat(send("POST", "/train", "{}").statusCode()).isEqualTo(204);

      for (Socket client : stalled) {
        client.getOutputStream().write((" ".repeat(98) + "}").getBytes(UTF_8));
        assertThat(new String(client.getInputStream().readNBytes(12), UTF_8))
            .isEqualTo("HTTP/1.1 400");
      }
    } finally {
      stalled.forEach(IOUtils::closeQuietly);
    }
  }
}
