package org.threadqa.corpus.format;

import com.pff.DescriptorIndexNode;
import com.pff.PSTException;
import com.pff.PSTFile;
import com.pff.PSTFileContent;
import com.pff.PSTObject;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.reflect.MethodUtils;

/** What java-libpst can do, but does not offer. */
final class PstAccess {
  private PstAccess() {}

  /** Opens a file that has no name. */
  static PSTFile open(SeekableByteChannel channel) throws PSTException, IOException {
    return new PSTFile(new Content(channel));
  }

  /**
   * The nodes of the file's index by their parents. After a failure, a second call gives those
   * before the damage.
   */
  @SuppressWarnings("unchecked")
  static Map<Integer, List<DescriptorIndexNode>> nodes(PSTFile file) throws IOException {
    return (Map<Integer, List<DescriptorIndexNode>>) call(file, "getChildDescriptorTree");
  }

  /** Any property that is a text, or empty. */
  static String text(PSTObject item, int property) throws IOException {
    return (String) call(item, "getStringItem", property);
  }

  private static Object call(Object target, String method, Object... arguments) throws IOException {
    try {
      return MethodUtils.invokeMethod(target, true, method, arguments);
    } catch (InvocationTargetException e) {
      throw new IOException(e.getTargetException().getMessage(), e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("java-libpst lacks " + method, e);
    }
  }

  private static final class Content extends PSTFileContent {
    private final SeekableByteChannel channel;
    private final InputStream in;

    Content(SeekableByteChannel channel) {
      this.channel = channel;
      in = Channels.newInputStream(channel);
    }

    @Override
    public void seek(long offset) throws IOException {
      channel.position(offset);
    }

    @Override
    public long getFilePointer() throws IOException {
      return channel.position();
    }

    @Override
    public int read() throws IOException {
      return in.read();
    }

    @Override
    public int read(byte[] target) throws IOException {
      return in.read(target);
    }

    @Override
    public byte readByte() throws IOException {
      return new DataInputStream(in).readByte();
    }

    @Override
    public void close() {}
  }
}
