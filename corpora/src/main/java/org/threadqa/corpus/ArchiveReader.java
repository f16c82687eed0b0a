package org.threadqa.corpus;

import java.nio.file.Path;
import java.util.Arrays;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasCollectionReader_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.util.Progress;
import org.apache.uima.util.ProgressImpl;
import org.jspecify.annotations.Nullable;
import org.threadqa.cas.InputException;
import org.threadqa.corpus.format.InputFormat;

/**
 * Reads mail archives and forum dumps, one CAS per thread. Skipped input is logged as a warning.
 */
@TypeCapability(
    outputs = {
      "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData",
      "org.threadqa.type.MessageThread",
      "org.threadqa.type.Message",
      "org.threadqa.type.Zone"
    })
public class ArchiveReader extends JCasCollectionReader_ImplBase {
  public static final String PARAM_INPUTS = "inputs";

  /** The files and folders to read. */
  @ConfigurationParameter(name = PARAM_INPUTS)
  private String[] inputs;

  public static final String PARAM_FORMAT = "format";

  /** The format of every file, such as mbox. By default each file's own is recognised. */
  @ConfigurationParameter(name = PARAM_FORMAT, mandatory = false)
  private @Nullable String format;

  public static final String PARAM_RECOVER = "recover";

  /** Whether messages that the input only quotes become messages of their own. */
  @ConfigurationParameter(name = PARAM_RECOVER, defaultValue = "true")
  private boolean recover;

  private Archive archive;
  private int next;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    try {
      ReadOptions options =
          ReadOptions.defaults()
              .withFormat(format == null ? null : InputFormat.of(format))
              .withRecovery(recover);
      archive = Archive.open(Arrays.stream(inputs).map(Path::of).toList(), options);
    } catch (InputException e) {
      throw new ResourceInitializationException(e);
    }
    archive.errors().forEach(error -> getLogger().warn("Skipped {}", error));
  }

  @Override
  public boolean hasNext() {
    return next < archive.threadCount();
  }

  @Override
  public void getNext(JCas cas) {
    ThreadCas.fill(cas, archive.load(next++));
  }

  @Override
  public Progress[] getProgress() {
    return new Progress[] {new ProgressImpl(next, archive.threadCount(), Progress.ENTITIES)};
  }

  @Override
  public void close() {
    archive.close();
  }

  @Override
  public void destroy() {
    close();
  }
}
