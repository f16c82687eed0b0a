package org.threadqa.corpus.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.threadqa.corpus.Mails.mail;
import static org.threadqa.corpus.Mails.mbox;
import static org.threadqa.corpus.Mails.read;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.threadqa.corpus.Mails.Read;
import org.threadqa.corpus.ReadOptions;
import org.threadqa.corpus.message.Limits;

class ContainersTest {
  private static final byte[] MBOX =
      mbox(
              mail("a", "ana", "ben", "09:00", "Keys", "Where?"),
              mail("b", "ben", "ana", "09:10", "Re: Keys", "Here."))
          .getBytes(UTF_8);

  /** Packs the bytes in each container in turn. An archive gets one entry. */
  private static byte[] pack(String containers, String entry, byte[] content) throws IOException {
    byte[] bytes = content;
    for (String container : containers.split(" ")) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      switch (container) {
        case "zip" -> {
          try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.putNextEntry(new ZipEntry(entry));
            zip.write(bytes);
          }
        }
        case "tar" -> {
          try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
            TarArchiveEntry header = new TarArchiveEntry(entry, true);
            header.setSize(bytes.length);
            tar.putArchiveEntry(header);
            tar.write(bytes);
            tar.closeArchiveEntry();
          }
        }
        case "7z" -> {
          SeekableInMemoryByteChannel channel = new SeekableInMemoryByteChannel();
          try (SevenZOutputFile archive = new SevenZOutputFile(channel)) {
            SevenZArchiveEntry header = new SevenZArchiveEntry();
            header.setName(entry);
            archive.putArchiveEntry(header);
            archive.write(bytes);
            archive.closeArchiveEntry();
          }
          out.writeBytes(channel.array());
        }
        default -> {
          try (OutputStream packed =
              new CompressorStreamFactory().createCompressorOutputStream(container, out)) {
            packed.write(bytes);
          }
        }
      }
      bytes = out.toByteArray();
    }
    return bytes;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gz",
        "xz",
        "bzip2",
        "zstd",
        "zip",
        "tar",
        "7z",
        "tar gz",
        "gz zip",
        "7z tar zstd"
      })
  void unpacks(String containers) throws IOException {
    assertThat(
            read("download", pack(containers, "list.mbox", MBOX), ReadOptions.defaults()).outline())
        .containsExactly("a b<a");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tar", "7z"})
  void anEntrysNameIsOnlyALabel(String container, @TempDir Path folder) throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Path archive = Files.write(inner.resolve("mail"), pack(container, "../list.mbox", MBOX));

    assertThat(read(archive).messages().get(0).sources()).containsExactly("mail!/../list.mbox");
    assertThat(folder.toFile().list()).containsExactly("inner");
  }

  @Test
  void keepsTheMessagesBeforeADownloadBreaksOff() throws IOException {
    String[] mails =
        IntStream.range(0, 2000)
            .mapToObj(i -> mail("m" + i, "ana", "ben", "09:00", "No. " + i, "Text"))
            .toArray(String[]::new);
    byte[] whole = pack("gz", "", mbox(mails).getBytes(UTF_8));

    Read read =
        read("list.mbox.gz", Arrays.copyOf(whole, whole.length / 2), ReadOptions.defaults());

    assertThat(read.counts().read()).isBetween(900, 1100);
    assertThat(read.errors()).singleElement().asString().contains("damaged or cut short");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "zip", "7z", "tar xz"})
  void refusesWhatUnpacksPastTheLimit(String containers) throws IOException {
    byte[] large =
        pack(
            containers,
            "list.mbox",
            mbox(mail("a", "ana", "ben", "09:00", "Log", "line\n".repeat(500_000)))
                .getBytes(UTF_8));
    ReadOptions options = ReadOptions.defaults().withLimits(new Limits(150, 50, 100, 64, 1));

    assertThatThrownBy(() -> read("large", large, options))
        .hasMessageEndingWith(
            "The file unpacks to more than the limit of 1 MB (--max-unpacked-mb).");
  }

  @Test
  void refusesArchivesNestedPastTheLimit() throws IOException {
    byte[] deep = pack("gz ".repeat(51), "", MBOX);

    assertThatThrownBy(() -> read("deep.gz", deep, ReadOptions.defaults()))
        .hasMessageContaining("--max-nesting");
  }
}
