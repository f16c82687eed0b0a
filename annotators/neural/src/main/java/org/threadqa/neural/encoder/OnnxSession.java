package org.threadqa.neural.encoder;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.util.HashMap;
import java.util.Map;
import org.threadqa.neural.NativeLibraries;

/** An ONNX model that runs on the calling thread. Several threads may share it. */
public final class OnnxSession {
  private final OrtEnvironment environment = NativeLibraries.start(OrtEnvironment::getEnvironment);
  private final OrtSession session;

  /** Makes the model's inputs. */
  public interface Inputs {
    OnnxTensor named(OrtEnvironment environment, String name) throws OrtException;
  }

  /**
   * Loads the bytes of a model.
   *
   * @throws IllegalArgumentException if ONNX Runtime refuses them
   */
  public OnnxSession(byte[] model) {
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      environment.setTelemetry(false);
      options.setIntraOpNumThreads(1);
      // A memory plan is kept for each input shape, and shapes seldom repeat.
      options.setMemoryPatternOptimization(false);
      session = environment.createSession(model, options);
    } catch (OrtException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** The model's first output. */
  public Tensor run(Inputs inputs) {
    Map<String, OnnxTensor> given = new HashMap<>();
    try {
      for (String name : session.getInputNames()) {
        given.put(name, inputs.named(environment, name));
      }
      try (OrtSession.Result result = session.run(given)) {
        OnnxTensor output = (OnnxTensor) result.get(0);
        Tensor values = Tensor.zeros(output.getInfo().getShape());
        output.getFloatBuffer().get(values.values());
        return values;
      }
    } catch (OrtException e) {
      throw new IllegalStateException("The text encoder failed", e);
    } finally {
      OnnxValue.close(given);
    }
  }
}
