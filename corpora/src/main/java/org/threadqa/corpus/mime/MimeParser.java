package org.threadqa.corpus.mime;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.util.MimeUtil;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.message.Body;
import org.threadqa.corpus.message.Charsets;
import org.threadqa.corpus.message.Limits;
import org.threadqa.corpus.message.Mail;
import org.threadqa.corpus.message.Unwanted;
import org.threadqa.quoting.Subject;

/** Reads one Internet message: its header, and the text that a mail program would show. */
public final class MimeParser {
  /** mime4j's own limits are off: the size of the message and its nesting bound the work. */
  private static final MimeConfig CONFIG =
      MimeConfig.custom()
          .setMaxLineLen(-1)
          .setMaxHeaderCount(-1)
          .setMaxHeaderLen(-1)
          .setMaxContentLen(-1)
          .setMaxTotalHeaderCount(-1)
          .setMaxTotalHeaderLen(-1)
          .setMaxPartCount(-1)
          .setMaxNestingDepth(-1)
          .setMalformedHeaderStartsBody(true)
          .build();

  private final MimeTokenStream tokens =
      new MimeTokenStream(CONFIG, DecodeMonitor.SILENT, new ContinuedBoundaries(), null);
  private final Limits limits;
  private final boolean decoded;

  /** Which parts count as text at some place in a message. */
  private enum Wanted {
    NONE,
    /** After the text has begun, a part with a file's name is an attachment. */
    UNNAMED,
    ANY
  }

  /** A message with its header and parts. */
  private record Parsed(Mail mail, Content content) {}

  private MimeParser(byte[] message, Limits limits, boolean decoded) {
    this.limits = limits;
    this.decoded = decoded;
    tokens.parse(new ByteArrayInputStream(message));
  }

  public static Mail parse(byte[] message, Limits limits) throws IOException {
    return new MimeParser(message, limits, false).parse(null).mail;
  }

  /** Reads a message that is text already, so that its charsets hold only for encoded parts. */
  public static Mail parse(String message, Limits limits) throws IOException {
    return new MimeParser(message.getBytes(StandardCharsets.UTF_8), limits, true).parse(null).mail;
  }

  /** Reads a header that is kept apart from its body, as in Outlook's files. */
  public static Mail parseHeader(String fields, Limits limits) throws IOException {
    try {
      return new MimeParser(fields.getBytes(StandardCharsets.UTF_8), limits, true)
          .header()
          .toMail()
          .build();
    } catch (MimeException e) {
      throw invalid(e);
    }
  }

  /**
   * The message or, if it is a digest, its posts.
   *
   * @param unwanted what its place in a mail store says, or null
   */
  public static List<Mail> messages(byte[] message, Limits limits, @Nullable Unwanted unwanted)
      throws IOException {
    Parsed whole = new MimeParser(message, limits, false).parse(unwanted);
    String text = whole.mail.body().text();
    List<Mail> posts = new ArrayList<>(whole.content.attached());
    boolean shaped = whole.content.digest() || Digests.numbersPosts(text);
    if (whole.mail.unwanted() != null || !Digests.isDigest(whole.mail, shaped)) {
      return List.of(whole.mail);
    }
    if (posts.isEmpty()) {
      for (String post : Digests.posts(text)) {
        posts.add(parse(post, limits));
      }
    }
    return posts.isEmpty() ? List.of(whole.mail) : posts;
  }

  private Parsed parse(@Nullable Unwanted unwanted) throws IOException {
    try {
      return message(0, unwanted);
    } catch (MimeException e) {
      throw invalid(e);
    }
  }

  private static InputException invalid(MimeException fault) {
    return new InputException("The message is not valid MIME: " + fault.getMessage(), fault);
  }

  private Parsed message(int depth, @Nullable Unwanted unwanted) throws IOException, MimeException {
    HeaderFields header = header();
    Content content = content(header, depth, Wanted.ANY);
    Mail mail = header.toMail().unwanted(unwanted).text(content.body()).build();
    if (content.attached().size() == 1 && wraps(header, mail, content.attached().get(0))) {
      Mail post = content.attached().get(0);
      Mail.Builder unwrapped =
          header.toMail().unwanted(unwanted).sender(post.sender()).text(post.body());
      return new Parsed(unwrapped.build(), Content.plain(post.body()));
    }
    return new Parsed(mail, content);
  }

  /** Whether the outer mail is only a list's or a filter's wrapping, and no person's forward. */
  private static boolean wraps(HeaderFields header, Mail outer, Mail inner) {
    return (!outer.id().isEmpty() && outer.id().equals(inner.id()))
        || (header.has("list-id")
            && header.get("content-type").regionMatches(true, 0, "message/", 0, "message/".length())
            && Subject.parse(outer.subject()).equals(Subject.parse(inner.subject())));
  }

  private HeaderFields header() throws IOException, MimeException {
    HeaderFields header = new HeaderFields();
    while (tokens.next() != EntityState.T_END_HEADER) {
      if (tokens.getState() == EntityState.T_FIELD) {
        header.add(tokens.getField());
      }
    }
    return header;
  }

  /** Reads from the end of an entity's header to the end of the entity. */
  private Content content(HeaderFields header, int depth, Wanted wanted)
      throws IOException, MimeException {
    limits.checkNesting(depth);
    Content content =
        switch (tokens.next()) {
          case T_START_MULTIPART -> multipart(depth + 1, wanted);
          case T_START_MESSAGE -> Content.of(message(depth + 1, null).mail);
          default -> wanted == Wanted.NONE ? Content.NONE : leaf(header, depth, wanted);
        };
    tokens.next();
    return content;
  }

  private Content multipart(int depth, Wanted wanted) throws IOException, MimeException {
    String subtype = tokens.getBodyDescriptor().getSubType();
    boolean alternative = subtype.equals("alternative");
    List<Content> parts = new ArrayList<>();
    Content best = Content.NONE;
    boolean hasParts = false;
    byte[] preamble = {};
    while (tokens.next() != EntityState.T_END_MULTIPART) {
      if (tokens.getState() == EntityState.T_PREAMBLE) {
        preamble = tokens.getInputStream().readAllBytes();
      } else if (tokens.getState() == EntityState.T_START_BODYPART) {
        hasParts = true;
        boolean begun = !parts.isEmpty() || !best.body().isEmpty();
        Wanted here =
            best.isFullPlainText()
                ? Wanted.NONE
                : begun && wanted == Wanted.ANY ? Wanted.UNNAMED : wanted;
        Content part = part(depth, here);
        if (alternative) {
          best = best.or(part);
        } else if (!part.body().isEmpty()) {
          parts.add(part);
        }
      }
    }
    if (!hasParts) {
      // The boundary never came, as when a list has stripped the parts: all the text is preamble.
      return Content.plain(Body.of(Charsets.decode(preamble, null)));
    }
    return alternative ? best : Content.join(parts, subtype.equals("digest"));
  }

  private Content part(int depth, Wanted wanted) throws IOException, MimeException {
    HeaderFields header = header();
    boolean file = header.isAttachment() || (wanted != Wanted.ANY && header.namesFile());
    boolean shown =
        !file || Smime.wrapsMessage(header) || (wanted == Wanted.ANY && Tnef.holds(header));
    return content(header, depth, shown ? wanted : Wanted.NONE);
  }

  private Content leaf(HeaderFields header, int depth, Wanted wanted)
      throws IOException, MimeException {
    if (Smime.wrapsMessage(header)) {
      MimeParser signed =
          new MimeParser(
              Smime.content(tokens.getDecodedInputStream().readAllBytes()), limits, false);
      return signed.content(signed.header(), depth + 1, wanted);
    }
    if (wanted == Wanted.ANY && Tnef.holds(header)) {
      return Content.rich(Tnef.text(tokens.getDecodedInputStream()));
    }
    BodyDescriptor type = tokens.getBodyDescriptor();
    if (!(wanted == Wanted.ANY
        ? TextParts.isText(type.getMimeType())
        : TextParts.isBody(type.getMimeType()))) {
      return Content.NONE;
    }
    String encoding = type.getTransferEncoding();
    boolean encoded =
        MimeUtil.isBase64Encoding(encoding) || MimeUtil.isQuotedPrintableEncoded(encoding);
    String charset = decoded && !encoded ? null : type.getCharset();
    return TextParts.render(
        type.getMimeType(),
        Charsets.decode(tokens.getDecodedInputStream().readAllBytes(), charset),
        header);
  }
}
