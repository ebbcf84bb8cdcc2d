package dev.opdef.launcher;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A class file, as far as it tells what the class depends on. Names are internal ones.
 *
 * @param source the name of its file, as that of a class in its package
 * @param constants its constant pool, with a character for each byte
 */
record CompiledClass(String name, String source, List<String> supertypes, String constants) {
  static CompiledClass of(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    List<String> supertypes = new ArrayList<>(List.of(reader.getInterfaces()));
    supertypes.add(reader.getSuperName());
    String constants = new String(classFile, 0, reader.header, StandardCharsets.ISO_8859_1);
    return new CompiledClass(reader.getClassName(), sourceOf(reader), supertypes, constants);
  }

  /** A file may hold more top-level classes than the one that it is named after. */
  private static String sourceOf(ClassReader reader) {
    StringBuilder source = new StringBuilder(packageOf(reader.getClassName()));
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public void visitSource(String file, String debug) {
            source.append(file, 0, file.lastIndexOf('.'));
          }
        },
        ClassReader.SKIP_CODE);
    return source.toString();
  }

  /** Returns the start of a name, up to and with its last slash. */
  static String packageOf(String name) {
    return name.substring(0, name.lastIndexOf('/') + 1);
  }

  /** Returns whether the class may use a name. One that is part of another counts too. */
  boolean mentions(String used) {
    return constants.contains(
        new String(used.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
  }
}
