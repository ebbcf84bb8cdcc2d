package dev.opdef.dsl.internal;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a class file says that neither reflection nor every compiler passes on. Java 17 has no API
 * for class files, and the runtime takes no library.
 */
public final class ClassFile {
  /** A field or a method. */
  public record Member(String name, String descriptor, List<Annotation> annotations) {}

  /**
   * A use of an annotation.
   *
   * @param type the annotation's binary name
   * @param flags the elements that are given as {@code true}
   */
  public record Annotation(String type, Set<String> flags) {}

  private final ConstantPool pool;
  private final List<Member> fields;
  private final List<Member> methods;
  private final List<Annotation> annotations;

  /** Reads a class file. */
  public ClassFile(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    in.skipNBytes(2 * Integer.BYTES); // The magic number and the version.
    pool = new ConstantPool(in);
    in.skipNBytes(3 * Short.BYTES); // The flags, the class and its superclass.
    in.skipNBytes((long) in.readUnsignedShort() * Short.BYTES); // The interfaces.
    fields = readMembers(in);
    methods = readMembers(in);
    annotations = readAnnotations(in);
  }

  private List<Member> readMembers(DataInputStream in) throws IOException {
    List<Member> members = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      in.skipNBytes(Short.BYTES); // The flags.
      members.add(new Member(readText(in), readText(in), readAnnotations(in)));
    }
    return List.copyOf(members);
  }

  private List<Annotation> readAnnotations(DataInputStream in) throws IOException {
    List<Annotation> found = new ArrayList<>();
    for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
      String name = readText(in);
      int length = in.readInt();
      if (name.equals("RuntimeInvisibleAnnotations") || name.equals("RuntimeVisibleAnnotations")) {
        for (int left = in.readUnsignedShort(); left > 0; left--) {
          readAnnotation(in, found);
        }
      } else {
        in.skipNBytes(length);
      }
    }
    return List.copyOf(found);
  }

  private void readAnnotation(DataInputStream in, List<Annotation> found) throws IOException {
    String descriptor = readText(in);
    Set<String> flags = new HashSet<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      String element = readText(in);
      // Only a container's value holds annotations that count as the declaration's own.
      if (readValue(in, element.equals("value") ? found : new ArrayList<>())) {
        flags.add(element);
      }
    }
    String type = descriptor.substring(1, descriptor.length() - 1).replace('/', '.');
    found.add(new Annotation(type, Set.copyOf(flags)));
  }

  /** Reads an element's value, and returns whether it is {@code true}. */
  private boolean readValue(DataInputStream in, List<Annotation> nested) throws IOException {
    switch (in.readUnsignedByte()) {
      case 'Z' -> {
        return pool.isTrue(in.readUnsignedShort());
      }
      case '@' -> readAnnotation(in, nested);
      case '[' -> {
        for (int left = in.readUnsignedShort(); left > 0; left--) {
          readValue(in, nested);
        }
      }
      case 'e' -> in.skipNBytes(2 * Short.BYTES);
      default -> in.skipNBytes(Short.BYTES);
    }
    return false;
  }

  private String readText(DataInputStream in) throws IOException {
    return pool.text(in.readUnsignedShort());
  }

  /** Returns the fields, in the order of the source. */
  public List<Member> fields() {
    return fields;
  }

  /** Returns the methods, in the order of the source. */
  public List<Member> methods() {
    return methods;
  }

  /** Returns the annotations on the class, and those that they hold as containers. */
  public List<Annotation> annotations() {
    return annotations;
  }

  /** Returns whether the code names a class, which is given by its binary name. */
  public boolean names(String className) {
    return pool.hasText(className.replace('.', '/'));
  }

  /** Returns the methods that the code calls on a class, which is given by its binary name. */
  public List<Member> callsOn(String className) {
    return pool.methodsOf(className.replace('.', '/'));
  }
}
