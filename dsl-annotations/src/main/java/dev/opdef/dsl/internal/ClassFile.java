package dev.opdef.dsl.internal;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a class file says that neither reflection nor every compiler passes on. Java 17 has no API
 * for class files, and the runtime takes no library.
 */
public final class ClassFile {
  private static final int HEADER_BYTES = 8;
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;

  /** The bytes that follow each tag of the constant pool, in chapter 4.4 of the JVM's rules. */
  private static final int[] ENTRY_BYTES = {
    0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  /** The text of each entry of the constant pool; "" for one that is no text. */
  private final List<String> texts = new ArrayList<>(List.of(""));

  private final List<String> fields;
  private final List<String> methods;

  /** Reads a class file. */
  public ClassFile(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    in.skipNBytes(HEADER_BYTES);
    readConstants(in);
    in.skipNBytes(3 * Short.BYTES); // The flags, the class and its superclass.
    in.skipNBytes((long) in.readUnsignedShort() * Short.BYTES); // The interfaces.
    fields = readMembers(in);
    methods = readMembers(in);
  }

  private void readConstants(DataInputStream in) throws IOException {
    int count = in.readUnsignedShort();
    while (texts.size() < count) {
      int tag = in.readUnsignedByte();
      if (tag >= ENTRY_BYTES.length) {
        throw new IOException("a class file holds a constant of the unknown kind " + tag);
      }
      texts.add(tag == UTF8 ? in.readUTF() : "");
      in.skipNBytes(ENTRY_BYTES[tag]);
      if (tag == LONG || tag == DOUBLE) {
        texts.add("");
      }
    }
  }

  private List<String> readMembers(DataInputStream in) throws IOException {
    List<String> names = new ArrayList<>();
    for (int members = in.readUnsignedShort(); members > 0; members--) {
      in.skipNBytes(Short.BYTES); // The flags.
      names.add(texts.get(in.readUnsignedShort()));
      in.skipNBytes(Short.BYTES); // The descriptor.
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        in.skipNBytes(Short.BYTES); // The name.
        in.skipNBytes(in.readInt());
      }
    }
    return List.copyOf(names);
  }

  /** Returns the names of the fields, in the order of the source. */
  public List<String> fields() {
    return fields;
  }

  /** Returns the names of the methods, in the order of the source. */
  public List<String> methods() {
    return methods;
  }

  /** Returns whether the code names a class, which is given by its binary name. */
  public boolean names(String className) {
    return texts.contains(className.replace('.', '/'));
  }
}
