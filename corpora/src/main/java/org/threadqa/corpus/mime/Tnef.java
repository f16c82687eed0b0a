package org.threadqa.corpus.mime;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.hmef.HMEFMessage;
import org.apache.poi.hmef.attribute.MAPIAttribute;
import org.apache.poi.hmef.attribute.MAPIStringAttribute;
import org.apache.poi.hmef.attribute.TNEFAttribute;
import org.apache.poi.hmef.attribute.TNEFProperty;
import org.apache.poi.hsmf.datatypes.MAPIProperty;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Charsets;
import org.threadqa.corpus.message.RichText;

/** Reads the text in winmail.dat, in which Outlook may send all of a message. */
final class Tnef {
  private Tnef() {}

  static boolean holds(HeaderFields header) {
    return StringUtils.containsIgnoreCase(header.get("content-type"), "ms-tnef")
        || header.parameter("content-type", "name").equals("winmail.dat");
  }

  static Body text(InputStream in) {
    try {
      return text(new HMEFMessage(in));
    } catch (IOException | RuntimeException e) {
      throw new InputException(
          "Its text is in a winmail.dat that cannot be read: " + e.getMessage(), e);
    }
  }

  private static Body text(HMEFMessage message) throws IOException {
    TNEFAttribute plain = message.getMessageAttribute(TNEFProperty.ID_BODY);
    return RichText.ofOutlook(
        plain == null
            ? property(message, MAPIProperty.BODY)
            : Charsets.decode(plain.getData(), null),
        () -> property(message, MAPIProperty.BODY_HTML),
        () -> requireNonNullElse(message.getBody(), ""));
  }

  private static String property(HMEFMessage message, MAPIProperty property) {
    MAPIAttribute value = message.getMessageMAPIAttribute(property);
    if (value instanceof MAPIStringAttribute text) {
      return text.getDataString();
    }
    return value == null ? "" : Charsets.decode(value.getData(), null);
  }
}
