package org.threadqa.corpus.xmi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.threadqa.corpus.Mails.write;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.CasCreationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.threadqa.cas.CasFactory;
import org.threadqa.corpus.MailThread;
import org.threadqa.corpus.ThreadCas;
import org.threadqa.corpus.message.Address;
import org.threadqa.corpus.message.Body;
import org.threadqa.type.Message;

class XmiReaderTest {
  @TempDir Path folder;

  private List<String> readAll() throws Exception {
    List<String> messages = new ArrayList<>();
    for (JCas cas :
        SimplePipeline.iteratePipeline(
            CollectionReaderFactory.createReaderDescription(
                XmiReader.class, XmiReader.PARAM_INPUTS, List.of(folder.toString())))) {
      cas.select(Message.class)
          .forEach(
              message -> messages.add(message.getMessageId() + " " + message.getCoveredText()));
    }
    return messages;
  }

  @Test
  void readsEachFileWithItsAnnotations() throws Exception {
    for (String id : List.of("b", "a")) {
      JCas cas = CasCreationUtils.createCas(CasFactory.types(), null, null).getJCas();
      ThreadCas.fill(cas, MailThread.lone(id, Address.UNKNOWN, "", Body.of("Café " + id + "?")));
      try (OutputStream out = Files.newOutputStream(folder.resolve(id + ".xmi"))) {
        XmiCasSerializer.serialize(cas.getCas(), out);
      }
    }
    write(folder, "notes.txt", "Not XMI");

    assertThat(readAll()).containsExactly("a From: unknown\nCafé a?", "b From: unknown\nCafé b?");
  }

  @Test
  void namesADamagedFile() throws IOException {
    Path file = write(folder, "a.xmi", "<xmi");

    assertThatThrownBy(this::readAll).hasMessageContaining(file + " is not readable as XMI");
  }
}
