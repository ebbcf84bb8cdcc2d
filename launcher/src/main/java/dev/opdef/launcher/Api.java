package dev.opdef.launcher;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The part of a class that other sources are compiled against.
 *
 * @param header its modifiers, type parameters, supertypes and permitted subclasses
 */
record Api(String header, Set<Member> members) {
  /** That of a class that does not exist. */
  static final Api NONE = new Api("", Set.of());

  enum Kind {
    CONSTANT,
    FIELD,
    ABSTRACT_METHOD,
    CONCRETE_METHOD
  }

  record Member(Kind kind, String name, String signature) {}

  static Api of(byte[] classFile) {
    Reader reader = new Reader();
    new ClassReader(classFile).accept(reader, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    return reader.isLocal ? NONE : new Api(reader.header.toString(), reader.members);
  }

  Set<Member> membersNotSharedWith(Api other) {
    Set<Member> differing = new HashSet<>(members);
    differing.addAll(other.members);
    differing.removeIf(member -> members.contains(member) && other.members.contains(member));
    return differing;
  }

  private static final class Reader extends ClassVisitor {
    private final StringBuilder header = new StringBuilder();
    private final Set<Member> members = new HashSet<>();
    private String type = "";
    private boolean isLocal;

    Reader() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visit(
        int version,
        int access,
        String name,
        @Nullable String signature,
        @Nullable String superName,
        String[] interfaces) {
      type = name;
      header.append(describe(access, signature, superName, interfaces));
    }

    @Override
    public void visitOuterClass(String owner, @Nullable String name, @Nullable String descriptor) {
      isLocal = true;
    }

    @Override
    public void visitInnerClass(
        String name, @Nullable String outerName, @Nullable String innerName, int access) {
      if (name.equals(type)) {
        header.append(describe(access));
      }
    }

    @Override
    public void visitPermittedSubclass(String subclass) {
      header.append(describe(subclass));
    }

    @Override
    public @Nullable FieldVisitor visitField(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        @Nullable Object value) {
      add(
          value == null ? Kind.FIELD : Kind.CONSTANT,
          access,
          name,
          describe(descriptor, signature, value));
      return null;
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] exceptions) {
      Kind kind =
          (access & Opcodes.ACC_ABSTRACT) != 0 ? Kind.ABSTRACT_METHOD : Kind.CONCRETE_METHOD;
      add(kind, access, name, describe(descriptor, signature, exceptions));
      return null;
    }

    private void add(Kind kind, int access, String name, String signature) {
      if ((access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0) {
        members.add(new Member(kind, name, describe(access, signature)));
      }
    }

    private static String describe(@Nullable Object... parts) {
      return Arrays.deepToString(parts);
    }
  }
}
