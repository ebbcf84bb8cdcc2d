package dev.opdef.launcher;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;

/**
 * A class file, as far as it tells what the class depends on. Names are internal ones.
 *
 * @param constants its constant pool, with a character for each byte
 */
record CompiledClass(String name, List<String> supertypes, String constants) {
  static CompiledClass of(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    List<String> supertypes = new ArrayList<>(List.of(reader.getInterfaces()));
    supertypes.add(reader.getSuperName());
    String constants = new String(classFile, 0, reader.header, StandardCharsets.ISO_8859_1);
    return new CompiledClass(reader.getClassName(), supertypes, constants);
  }

  /** Returns the name of the top-level class around one, which is that of its source too. */
  static String sourceOf(String className) {
    int nested = className.indexOf('$');
    return nested < 0 ? className : className.substring(0, nested);
  }

  /** Returns whether the class may use a name. One that is part of another counts too. */
  boolean mentions(String used) {
    return constants.contains(
        new String(used.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
  }
}
