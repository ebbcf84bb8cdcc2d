package dev.opdef.ir.internal.family;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.OperationState;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Writes the class file of a {@link StandIn}. Its code has no branch, and so needs no stack map:
 *
 * <pre>{@code
 * public final class StandIn extends AbstractOperation implements TheOp {
 *   private final List<Function<Operation, Object>> readers; // From the constructor.
 *
 *   public Mode mode() { return (Mode) readers.get(2).apply(this); }
 * }
 * }</pre>
 */
final class StandInWriter {
  /** The constructor takes the op's state, and a reader for each accessor. */
  static final MethodType CONSTRUCTOR =
      MethodType.methodType(void.class, OperationState.class, List.class);

  private static final int MAGIC = 0xCAFEBABE;
  private static final int JAVA_17 = 61;
  private static final int MAX_STACK = 2;
  private static final int MAX_LOCALS = 3;

  // The tags of constants.
  private static final int UTF8 = 1;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int NAME_AND_TYPE = 12;

  // The instructions.
  private static final int SIPUSH = 0x11;
  private static final int ALOAD_0 = 0x2A;
  private static final int ALOAD_1 = 0x2B;
  private static final int ALOAD_2 = 0x2C;
  private static final int IRETURN = 0xAC;
  private static final int LRETURN = 0xAD;
  private static final int FRETURN = 0xAE;
  private static final int DRETURN = 0xAF;
  private static final int ARETURN = 0xB0;
  private static final int RETURN = 0xB1;
  private static final int GETFIELD = 0xB4;
  private static final int PUTFIELD = 0xB5;
  private static final int INVOKEVIRTUAL = 0xB6;
  private static final int INVOKESPECIAL = 0xB7;
  private static final int INVOKEINTERFACE = 0xB9;
  private static final int CHECKCAST = 0xC0;

  private final Bytes pool = new Bytes();
  private int constants;
  private final int self;
  private final int readers;

  private StandInWriter(String name) {
    self = classNamed(name);
    readers = member(FIELD, self, "readers", List.class.descriptorString());
  }

  static byte[] write(String name, Class<?> javaType, List<Method> accessors) {
    return new StandInWriter(name).classFile(javaType, accessors);
  }

  private byte[] classFile(Class<?> javaType, List<Method> accessors) {
    Bytes methods = constructor();
    Set<String> written = new HashSet<>();
    for (int i = 0; i < accessors.size(); i++) {
      Method accessor = accessors.get(i);
      String descriptor = MethodType.methodType(accessor.getReturnType()).descriptorString();
      // Two families may declare the same method.
      if (written.add(accessor.getName() + descriptor)) {
        methods.append(method(accessor.getName(), descriptor, read(i, accessor.getReturnType())));
      }
    }
    Bytes body = new Bytes().u2(Modifier.PUBLIC | Modifier.FINAL).u2(self);
    body.u2(type(AbstractOperation.class)).u2(/* interfaces */ 1).u2(type(javaType));
    body.u2(/* fields */ 1).u2(Modifier.PRIVATE | Modifier.FINAL).u2(text("readers"));
    body.u2(text(List.class.descriptorString())).u2(/* attributes */ 0);
    body.u2(1 + written.size()).append(methods).u2(/* attributes */ 0);
    return new Bytes().u4(MAGIC).u4(JAVA_17).u2(constants + 1).append(pool).append(body).toArray();
  }

  private Bytes constructor() {
    String ofState = MethodType.methodType(void.class, OperationState.class).descriptorString();
    Bytes code = new Bytes().u1(ALOAD_0).u1(ALOAD_1);
    code.u1(INVOKESPECIAL).u2(member(METHOD, type(AbstractOperation.class), "<init>", ofState));
    code.u1(ALOAD_0).u1(ALOAD_2).u1(PUTFIELD).u2(readers).u1(RETURN);
    return method("<init>", CONSTRUCTOR.descriptorString(), code);
  }

  private Bytes read(int position, Class<?> returned) {
    Bytes code = new Bytes().u1(ALOAD_0).u1(GETFIELD).u2(readers).u1(SIPUSH).u2(position);
    code.append(call(List.class, "get", int.class)).u1(CHECKCAST).u2(type(Function.class));
    code.u1(ALOAD_0).append(call(Function.class, "apply", Object.class));
    MethodType getter = MethodType.methodType(returned);
    int boxed = type(getter.wrap().returnType());
    code.u1(CHECKCAST).u2(boxed);
    if (returned.isPrimitive()) {
      code.u1(INVOKEVIRTUAL)
          .u2(member(METHOD, boxed, returned.getName() + "Value", getter.descriptorString()));
    }
    return code.u1(
        switch (returned.getName()) {
          case "long" -> LRETURN;
          case "float" -> FRETURN;
          case "double" -> DRETURN;
          default -> returned.isPrimitive() ? IRETURN : ARETURN;
        });
  }

  private Bytes call(Class<?> owner, String name, Class<?> parameter) {
    String descriptor = MethodType.methodType(Object.class, parameter).descriptorString();
    int method = member(INTERFACE_METHOD, type(owner), name, descriptor);
    return new Bytes().u1(INVOKEINTERFACE).u2(method).u1(/* arguments */ 2).u1(0);
  }

  private Bytes method(String name, String descriptor, Bytes code) {
    Bytes attribute = new Bytes().u2(MAX_STACK).u2(MAX_LOCALS).sized(code);
    attribute.u2(/* handlers */ 0).u2(/* attributes */ 0);
    Bytes method = new Bytes().u2(Modifier.PUBLIC).u2(text(name)).u2(text(descriptor));
    return method.u2(/* attributes */ 1).u2(text("Code")).sized(attribute);
  }

  private int type(Class<?> type) {
    return classNamed(type.getName());
  }

  private int classNamed(String name) {
    return constant(new Bytes().u1(CLASS).u2(text(name.replace('.', '/'))));
  }

  private int member(int tag, int owner, String name, String descriptor) {
    int signature = constant(new Bytes().u1(NAME_AND_TYPE).u2(text(name)).u2(text(descriptor)));
    return constant(new Bytes().u1(tag).u2(owner).u2(signature));
  }

  private int text(String text) {
    return constant(new Bytes().u1(UTF8).text(text));
  }

  private int constant(Bytes entry) {
    pool.append(entry);
    return ++constants;
  }

  /** Collects numbers of one, two and four bytes, the high byte first. */
  private static final class Bytes {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    Bytes u1(int value) {
      out.write(value);
      return this;
    }

    Bytes u2(int value) {
      return u1(value >>> Byte.SIZE).u1(value);
    }

    Bytes u4(int value) {
      return u2(value >>> Short.SIZE).u2(value);
    }

    Bytes text(String text) {
      try {
        new DataOutputStream(out).writeUTF(text);
      } catch (IOException tooLong) {
        throw new UncheckedIOException(tooLong);
      }
      return this;
    }

    Bytes append(Bytes more) {
      out.writeBytes(more.toArray());
      return this;
    }

    Bytes sized(Bytes content) {
      return u4(content.out.size()).append(content);
    }

    byte[] toArray() {
      return out.toByteArray();
    }
  }
}
