package org.threadqa.annotator.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.threadqa.cas.InputException;

/** An open model: a user's folder or a shipped one. Every file is checked as it is read. */
public final class ModelFolder {
  static final ObjectMapper JSON =
      new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

  private interface Source {
    byte[] read(String file) throws IOException;
  }

  private final String name;
  private final Source source;
  private final Manifest manifest;
  private final String checksum;

  private ModelFolder(String name, Source source) {
    this.name = name;
    this.source = source;
    byte[] json = read(Manifest.FILE);
    manifest = parse(json);
    checksum = Sha256.of(json);
  }

  /** Opens a folder on disk, whatever its method. */
  public static ModelFolder open(Path folder) {
    if (!Files.isRegularFile(folder.resolve(Manifest.FILE))) {
      throw new InputException(
          "%s is not a model folder: it has no %s.".formatted(folder, Manifest.FILE));
    }
    return new ModelFolder(folder.toString(), file -> Files.readAllBytes(folder.resolve(file)));
  }

  /** Opens the model at {@code org/threadqa/models/METHOD/} on the class path. */
  public static ModelFolder shipped(String method) {
    String folder = "/org/threadqa/models/" + method + "/";
    if (ModelFolder.class.getResource(folder + Manifest.FILE) == null) {
      throw new InputException(
          "No model comes with %s. Train one, and name its folder in the parameter model."
              .formatted(method));
    }
    return new ModelFolder(method, file -> resource(folder + file));
  }

  /** This model, if it was trained for the method. */
  public ModelFolder expect(String method) {
    if (!manifest.method().equals(method)) {
      throw new InputException(
          "The model %s is for %s, not for %s.".formatted(name, manifest.method(), method));
    }
    return this;
  }

  /** The folder's path, or the method of a shipped model. */
  public String name() {
    return name;
  }

  public Manifest manifest() {
    return manifest;
  }

  /** The SHA-256 of the manifest, which in turn holds that of every other file. */
  public String checksum() {
    return checksum;
  }

  /** The manifest's settings as the record that they were written from. */
  public <T> T settings(Class<T> type) {
    try {
      return JSON.treeToValue(manifest.settings(), type);
    } catch (IOException e) {
      throw damaged("the settings in " + Manifest.FILE + " are incomplete or wrong", e);
    }
  }

  public byte[] bytes(String file) {
    byte[] bytes = read(file);
    if (!Sha256.of(bytes).equals(manifest.files().get(file))) {
      throw new InputException(damage(file + " does not match its checksum"));
    }
    return bytes;
  }

  /** The lines of a UTF-8 file. */
  public List<String> lines(String file) {
    return new String(bytes(file), UTF_8).lines().toList();
  }

  /** The error for a model whose files make no sense to the code that loads them. */
  public InputException damaged(String how, Throwable cause) {
    return new InputException(damage(how), cause);
  }

  private String damage(String how) {
    return "The model %s is damaged: %s. Copy or train it again.".formatted(name, how);
  }

  private byte[] read(String file) {
    try {
      return source.read(file);
    } catch (IOException e) {
      throw damaged(file + " is missing or unreadable", e);
    }
  }

  private Manifest parse(byte[] json) {
    try {
      JsonNode tree = JSON.readTree(json);
      // The version comes first, because another format may have other fields.
      int format = tree.required("format").asInt();
      if (format != Manifest.FORMAT) {
        throw new InputException(
            "The model %s has format %d, but this release of threadqa reads format %d."
                .formatted(name, format, Manifest.FORMAT));
      }
      return JSON.treeToValue(tree, Manifest.class);
    } catch (IOException | IllegalArgumentException e) {
      throw damaged(Manifest.FILE + " is not a model manifest", e);
    }
  }

  private static byte[] resource(String path) throws IOException {
    try (InputStream in = ModelFolder.class.getResourceAsStream(path)) {
      if (in == null) {
        throw new NoSuchFileException(path);
      }
      return in.readAllBytes();
    }
  }
}
