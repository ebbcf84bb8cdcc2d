package dev.opdef.dsl.internal;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The constants of a class file, as chapter 4.4 of the JVM's specification lays them out. */
final class ConstantPool {
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;

  /** The bytes that follow each tag. */
  private static final int[] ENTRY_BYTES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  /** A text, or else up to four bytes, which are a number or the positions of other entries. */
  private record Entry(int tag, String text, int bits) {
    int first() {
      return bits >>> Short.SIZE;
    }

    int last() {
      return bits & 0xFFFF;
    }
  }

  private static final Entry UNUSED = new Entry(0, "", 0);

  private final List<Entry> entries = new ArrayList<>(List.of(UNUSED));

  ConstantPool(DataInputStream in) throws IOException {
    int count = in.readUnsignedShort();
    while (entries.size() < count) {
      int tag = in.readUnsignedByte();
      if (tag >= ENTRY_BYTES.length) {
        throw new IOException("a class file holds a constant of the unknown kind " + tag);
      }
      int bits = 0;
      for (int i = 0; i < ENTRY_BYTES[tag]; i++) {
        bits = bits << Byte.SIZE | in.readUnsignedByte();
      }
      entries.add(new Entry(tag, tag == UTF8 ? in.readUTF() : "", bits));
      if (tag == LONG || tag == DOUBLE) {
        entries.add(UNUSED);
      }
    }
  }

  String text(int index) {
    return entries.get(index).text();
  }

  boolean isTrue(int index) {
    return entries.get(index).bits() != 0;
  }

  boolean hasText(String text) {
    return entries.stream().anyMatch(entry -> entry.text().equals(text));
  }

  List<ClassFile.Member> methodsOf(String owner) {
    List<ClassFile.Member> methods = new ArrayList<>();
    for (Entry entry : entries) {
      if ((entry.tag() == METHOD || entry.tag() == INTERFACE_METHOD)
          && text(entries.get(entry.first()).last()).equals(owner)) {
        Entry method = entries.get(entry.last());
        methods.add(new ClassFile.Member(text(method.first()), text(method.last()), List.of()));
      }
    }
    return methods;
  }
}
