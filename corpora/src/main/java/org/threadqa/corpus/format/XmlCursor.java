package org.threadqa.corpus.format;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.Charsets;

/** Steps through the tags of a dump of any size. DTDs and external entities are never read. */
final class XmlCursor {
  /** Reads on from the tag that the cursor is at. */
  @FunctionalInterface
  interface TagReader {
    /** {@code tag} is in lower case, and starts with "/" if it ends an element. */
    void read(String tag, XmlCursor xml) throws XMLStreamException;
  }

  private static final Pattern ENCODING =
      Pattern.compile("(?i)^\\s*+<\\?xml[^>]*encoding=[\"'](?!utf)([\\w-]+)");

  private final XMLStreamReader xml;
  private final Source source;

  private XmlCursor(XMLStreamReader xml, Source source) {
    this.xml = xml;
    this.source = source;
  }

  static void forEachTag(Source source, TagReader reader) throws IOException {
    XMLInputFactory factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(WstxInputProperties.P_LAZY_PARSING, false);
    factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, source.limits().messageBytes());
    factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, source.limits().messageBytes());
    // Real dumps escape control characters, and samples cut from them have no single root.
    factory.setProperty(WstxInputProperties.P_ALLOW_XML11_ESCAPED_CHARS_IN_XML10, true);
    factory.setProperty(
        WstxInputProperties.P_INPUT_PARSING_MODE, WstxInputProperties.PARSING_MODE_DOCUMENTS);
    try {
      String head = source.headText();
      source.in().skipNBytes(head.length() - head.stripLeading().length());
      // UTF-16 has been turned into UTF-8 by now, whatever the declaration says.
      Matcher declared = ENCODING.matcher(head);
      Charset charset = Charsets.named(declared.find() ? declared.group(1) : null);
      XMLStreamReader xml =
          factory.createXMLStreamReader(
              charset == null ? source.reader() : new InputStreamReader(source.in(), charset));
      XmlCursor cursor = new XmlCursor(xml, source);
      while (xml.hasNext()) {
        int event = xml.next();
        if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
          String name = xml.getLocalName().toLowerCase(Locale.ROOT);
          reader.read(xml.isStartElement() ? name : "/" + name, cursor);
        }
      }
    } catch (XMLStreamException e) {
      throw new InputException("The XML cannot be read to its end: " + e.getMessage(), e);
    }
  }

  /** An attribute of this start tag, or empty. */
  String attribute(String name) {
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      if (xml.getAttributeLocalName(i).equalsIgnoreCase(name)) {
        return xml.getAttributeValue(i);
      }
    }
    return "";
  }

  /** The text up to the end of this element. Tags inside it, such as br, end a line. */
  String text() throws XMLStreamException {
    return text((tag, cursor) -> "\n");
  }

  /** The text up to the end of this element, with what each tag inside it stands for. */
  String text(BiFunction<String, XmlCursor, String> inner) throws XMLStreamException {
    StringBuilder text = new StringBuilder();
    for (int depth = 1; depth > 0; ) {
      switch (xml.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          depth++;
          text.append(inner.apply(xml.getLocalName(), this));
        }
        case XMLStreamConstants.END_ELEMENT -> depth--;
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text.append(xml.getText());
        default -> {}
      }
      source.limits().checkMessage(text.length());
    }
    return text.toString();
  }

  int line() {
    return xml.getLocation().getLineNumber();
  }
}
