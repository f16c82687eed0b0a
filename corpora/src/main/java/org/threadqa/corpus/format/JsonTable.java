package org.threadqa.corpus.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.regex.Pattern;
import org.threadqa.cas.InputException;

/** Reads JSON Lines, or one JSON value, as a table. {@link JsonMessages} finds the rows. */
final class JsonTable {
  /** An array, or an object that its first line leaves open. */
  private static final Pattern SPANS_LINES =
      Pattern.compile("\\s*+(?:\\[\\s*+\\{|(?:\\{.*?)?(?:[\\[{]|[^}\\s],)[ \\r]*+\\n)");

  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              // Python writes NaN for an empty cell.
              .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .build());

  private JsonTable() {}

  static void read(Source source, TableLayout layout) throws IOException {
    try (TableRows rows = new TableRows(source, layout)) {
      JsonMessages messages = new JsonMessages(source, layout, rows);
      if (SPANS_LINES.matcher(source.headText()).lookingAt()) {
        readValues(source.records(), messages);
      } else {
        readLines(source, messages);
      }
      messages.finish();
    }
  }

  private static void readValues(RecordReader text, JsonMessages messages) throws IOException {
    try (JsonParser parser = JSON.createParser(text)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.START_OBJECT) {
          messages.add(parser.currentTokenLocation().getLineNr(), JSON.readTree(parser));
          text.endRecord();
        }
      }
    } catch (JsonProcessingException e) {
      throw invalid(e);
    }
  }

  private static void readLines(Source source, JsonMessages messages) throws IOException {
    RecordReader text = source.records();
    long number = 0;
    for (String line = text.nextLine(); line != null; line = text.nextLine()) {
      number++;
      try (JsonParser parser = JSON.createParser(line)) {
        while (parser.nextToken() != null) {
          messages.add(number, JSON.readTree(parser));
        }
      } catch (JsonProcessingException e) {
        source.reject(number, invalid(e));
      }
    }
  }

  private static InputException invalid(JsonProcessingException fault) {
    return new InputException("It is not valid JSON: " + fault.getOriginalMessage(), fault);
  }
}
