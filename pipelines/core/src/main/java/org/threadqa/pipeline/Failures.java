package org.threadqa.pipeline;

import java.nio.file.InvalidPathException;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.threadqa.cas.InputException;
import org.threadqa.cas.Spans;
import org.threadqa.corpus.format.TemporaryFile;

/** Finds the reason inside the layers of exceptions that UIMA wraps around it. */
public final class Failures {
  private Failures() {}

  /** The user's fault behind a failure, if that is what it was. */
  public static Optional<InputException> inputFault(Throwable failure) {
    return Optional.ofNullable(ExceptionUtils.throwableOfType(failure, InputException.class))
        .or(
            () ->
                Optional.ofNullable(
                        ExceptionUtils.throwableOfType(failure, InvalidPathException.class))
                    .map(Failures::badPath));
  }

  private static InputException badPath(InvalidPathException fault) {
    String advice =
        StringUtils.isAsciiPrintable(fault.getInput())
            ? ""
            : " Use a UTF-8 locale, as with LC_ALL=C.UTF-8.";
    return new InputException(
        "%s cannot be a path here: %s.%s".formatted(fault.getInput(), fault.getReason(), advice));
  }

  /** The reason on one line. */
  public static String describe(Throwable failure) {
    return Spans.collapse(
        ExceptionUtils.stream(failure)
            .filter(
                cause ->
                    cause instanceof InputException
                        || cause instanceof StepException
                        || cause instanceof TemporaryFile.Failure)
            .findFirst()
            .or(() -> inputFault(failure))
            .map(Throwable::getMessage)
            .orElseGet(() -> ExceptionUtils.getRootCauseMessage(failure)));
  }
}
