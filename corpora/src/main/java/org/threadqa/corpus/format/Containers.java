package org.threadqa.corpus.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZUtils;
import org.apache.commons.compress.compressors.zstandard.ZstdUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks the compressed files and archives inside one input file. Entries are streamed, and their
 * names are only labels, so nothing can be written outside a folder.
 */
final class Containers {
  private static final Pattern SUFFIX = Pattern.compile("\\.(?:gz|xz|bz2|zst)$");

  /** One of these entries makes a zip file a document or a program. */
  private static final List<String> DOCUMENT_ENTRIES =
      List.of("[Content_Types].xml", "mimetype", "META-INF/MANIFEST.MF");

  private static final int DICTIONARY_KILOBYTES = 300 * 1024;

  /** What an entry counts for at least, so that a host of empty ones meets the limit too. */
  private static final int ENTRY_BYTES = 512;

  private static final int STEP_BYTES = 4096;

  private final IOConsumer<Source> content;
  private final TableLayout table;
  private long unpacked;

  /** {@code content} reads each stream that is no container. */
  Containers(IOConsumer<Source> content, TableLayout table) {
    this.table = table;
    this.content = content;
  }

  static String withoutSuffix(String name) {
    return SUFFIX.matcher(name).replaceFirst("");
  }

  void read(Source source, int depth) throws IOException {
    source.limits().checkNesting(depth);
    byte[] head = source.head();
    String compression = compression(head);
    if (compression != null) {
      try (InputStream in =
          new CompressorStreamFactory(true, DICTIONARY_KILOBYTES)
              .createCompressorInputStream(compression, source.in())) {
        read(source.inner(source.name(), counted(source, in)), depth + 1);
      }
    } else if (TarArchiveInputStream.matches(head, head.length)) {
      readTar(source, depth);
    } else if (SevenZFile.matches(head, head.length)) {
      source.withFile(file -> readSevenZ(source, file, depth));
    } else if (ZipArchiveInputStream.matches(head, head.length)) {
      source.withFile(file -> readZip(source, file, depth));
    } else {
      content.accept(source);
    }
    source.finish();
  }

  private static @Nullable String compression(byte[] head) {
    if (GzipCompressorInputStream.matches(head, head.length)) {
      return CompressorStreamFactory.GZIP;
    } else if (XZUtils.matches(head, head.length)) {
      return CompressorStreamFactory.XZ;
    } else if (BZip2CompressorInputStream.matches(head, head.length)) {
      return CompressorStreamFactory.BZIP2;
    }
    return ZstdUtils.matches(head, head.length) ? CompressorStreamFactory.ZSTANDARD : null;
  }

  private void readTar(Source source, int depth) throws IOException {
    try (TarArchiveInputStream tar = new TarArchiveInputStream(source.in(), "UTF-8")) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (!entry.isLink() && !entry.isSymbolicLink()) {
          // A sparse entry grows beyond the bytes of the archive, which are counted already.
          boolean grows = entry.isSparse();
          InputStream in = CloseShieldInputStream.wrap(tar);
          readEntry(source, entry, () -> grows ? counted(source, in) : in, depth);
        }
      }
    }
  }

  private void readZip(Source source, SeekableByteChannel file, int depth) throws IOException {
    try (ZipFile zip = ZipFile.builder().setSeekableByteChannel(file).get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntriesInPhysicalOrder());
      if (zip.getEntry("xl/workbook.xml") != null) {
        entries.forEach(entry -> count(source, Math.max(entry.getSize(), 0)));
        source.limits().checkMessage(file.size());
        Workbooks.readXlsx(source, Channels.newInputStream(file.position(0)), table);
      } else if (isOpenDocumentSheet(zip)) {
        try (InputStream in = counted(source, zip.getInputStream(zip.getEntry("content.xml")))) {
          OpenDocumentSheets.read(source.inner(source.name(), in), table);
        }
      } else if (DOCUMENT_ENTRIES.stream().anyMatch(name -> zip.getEntry(name) != null)) {
        throw new NotMailException();
      } else {
        for (ZipArchiveEntry entry : entries) {
          readEntry(source, entry, () -> counted(source, zip.getInputStream(entry)), depth);
        }
      }
    }
  }

  private static boolean isOpenDocumentSheet(ZipFile zip) throws IOException {
    ZipArchiveEntry type = zip.getEntry("mimetype");
    if (type == null || zip.getEntry("content.xml") == null) {
      return false;
    }
    try (InputStream in = zip.getInputStream(type)) {
      return new String(in.readNBytes(ENTRY_BYTES), US_ASCII).contains("opendocument.spreadsheet");
    }
  }

  private void readSevenZ(Source source, SeekableByteChannel file, int depth) throws IOException {
    try (SevenZFile archive =
        SevenZFile.builder()
            .setSeekableByteChannel(file)
            .setMaxMemoryLimitKiB(DICTIONARY_KILOBYTES)
            .get()) {
      for (var entry = archive.getNextEntry(); entry != null; entry = archive.getNextEntry()) {
        // Passing over an entry unpacks it too, so its stated size counts whether it is read or
        // not.
        count(source, entry.getSize());
        readEntry(source, entry, () -> new SevenZEntry(archive), depth);
      }
    }
  }

  private void readEntry(
      Source archive, ArchiveEntry entry, IOSupplier<InputStream> open, int depth) {
    count(archive, ENTRY_BYTES);
    if (!entry.isDirectory()) {
      String name = archive.name() + "!/" + entry.getName();
      try (InputStream in = open.get()) {
        read(archive.inner(name, in), depth + 1);
      } catch (IOException | RuntimeException e) {
        // Past the limit, the whole archive is given up.
        count(archive, 0);
        archive.rejectInner(name, e);
      }
    }
  }

  private InputStream counted(Source source, InputStream in) {
    return new ProxyInputStream(in) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        // A decompressor that meets damage drops all that it unpacked in the same call.
        return super.read(buffer, offset, Math.min(length, STEP_BYTES));
      }

      @Override
      protected void afterRead(int bytes) {
        count(source, Math.max(bytes, 0));
      }

      @Override
      public long skip(long bytes) throws IOException {
        long skipped = super.skip(bytes);
        count(source, skipped);
        return skipped;
      }
    };
  }

  private void count(Source source, long bytes) {
    unpacked += bytes;
    source.limits().checkUnpacked(unpacked);
  }

  /** The current entry. Asking the archive for an entry's stream costs time for each one before. */
  private static final class SevenZEntry extends InputStream {
    private final SevenZFile archive;

    SevenZEntry(SevenZFile archive) {
      this.archive = archive;
    }

    @Override
    public int read() throws IOException {
      return archive.read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      return archive.read(buffer, offset, length);
    }
  }
}
