package org.threadqa.corpus.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes a small Unicode .pst after [MS-PST]: the header, both B-trees, and a property context for
 * each folder and message. It has no checksums, allocation maps or tables.
 */
final class PstFile {
  static final int ROOT = 0x122;
  private static final int NAME_TO_ID_MAP = 0x61;
  private static final int PAGE = 512;
  private static final int NODE_TREE = 2 * PAGE;
  private static final int BLOCK_TREE = 3 * PAGE;

  private record Node(int parent, Map<Integer, Object> properties) {}

  private final SortedMap<Integer, Node> nodes = new TreeMap<>();

  PstFile() {
    nodes.put(NAME_TO_ID_MAP, new Node(0, Map.of(2, new byte[16], 3, new byte[8], 4, new byte[4])));
    nodes.put(ROOT, new Node(ROOT, Map.of(0x3001, "Root")));
  }

  /** Adds a folder that says that it has so many items, and gives its node. */
  int folder(String name, int items) {
    return add(0x02, ROOT, Map.of(0x3001, name, 0x3602, items));
  }

  void message(int folder, Map<Integer, Object> properties) {
    add(0x04, folder, properties);
  }

  private int add(int type, int parent, Map<Integer, Object> properties) {
    int id = (0x400 + nodes.size()) << 5 | type;
    nodes.put(id, new Node(parent, properties));
    return id;
  }

  byte[] bytes() {
    ByteBuffer file = buffer((4 + 2 * nodes.size()) * PAGE);
    file.put("!BDN".getBytes(US_ASCII))
        .putShort(10, (short) 23)
        .putLong(224, NODE_TREE)
        .putLong(240, BLOCK_TREE);
    int count = 0;
    for (Map.Entry<Integer, Node> node : nodes.entrySet()) {
      long block = 4L * (count + 1);
      int offset = (4 + 2 * count) * PAGE;
      byte[] heap = heap(node.getValue().properties);
      file.put(offset, heap);
      file.position(NODE_TREE + 32 * count)
          .putLong(node.getKey())
          .putLong(block)
          .putLong(0)
          .putInt(node.getValue().parent);
      file.position(BLOCK_TREE + 24 * count)
          .putLong(block)
          .putLong(offset)
          .putShort((short) heap.length);
      count++;
    }
    file.put(NODE_TREE + 488, (byte) count).putShort(NODE_TREE + 496, (short) 0x8181);
    file.put(BLOCK_TREE + 488, (byte) count).putShort(BLOCK_TREE + 496, (short) 0x8080);
    return file.array();
  }

  /**
   * A heap whose first item is the header of a tree, its second the keys, and the rest their
   * values.
   */
  private static byte[] heap(Map<Integer, Object> properties) {
    ByteBuffer keys = buffer(8 * properties.size());
    List<byte[]> items =
        new ArrayList<>(List.of(new byte[] {(byte) 0xB5, 2, 6, 0, 0x40, 0, 0, 0}, keys.array()));
    new TreeMap<>(properties)
        .forEach(
            (id, value) -> {
              keys.putShort(id.shortValue());
              if (value instanceof Integer number) {
                keys.putShort((short) 0x03).putInt(number);
              } else {
                items.add(value instanceof String text ? text.getBytes(UTF_16LE) : (byte[]) value);
                keys.putShort((short) (value instanceof String ? 0x1F : 0x102))
                    .putInt(items.size() << 5);
              }
            });
    ByteBuffer heap = buffer(2 * PAGE).putShort(2, (short) 0xBCEC).putInt(4, 0x20).position(12);
    List<Integer> offsets = new ArrayList<>(List.of(heap.position()));
    items.forEach(item -> offsets.add(heap.put(item).position()));
    heap.putShort(0, (short) heap.position()).putShort((short) items.size()).putShort((short) 0);
    offsets.forEach(offset -> heap.putShort(offset.shortValue()));
    return Arrays.copyOf(heap.array(), heap.position());
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
