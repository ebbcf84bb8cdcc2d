package dev.opdef.ir.internal.family;

import dev.opdef.dsl.internal.ClassFile;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.Member;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.definition.SuccessorMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.spi.Family.OptionalAttribute;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Replaces an op's generated class, which is final and lacks the accessors of gained attributes. A
 * proxy will not do, as every op extends {@link AbstractOperation}.
 */
final class StandIn {
  private StandIn() {}

  /** Defines the class, and returns its constructor. */
  static Function<OperationState, AbstractOperation> define(
      Heir heir, Class<?> implementation, List<Member> compiled, List<OptionalAttribute> gained) {
    Map<String, Member> members = byAccessor(heir, implementation, compiled);
    gained.forEach(attribute -> members.put(attribute.accessor(), attribute.member()));
    List<Method> accessors = new ArrayList<>();
    List<Function<Operation, Object>> readers = new ArrayList<>();
    for (Method method : heir.javaType().getMethods()) {
      Member member = members.get(method.getName());
      if (member != null
          && Modifier.isAbstract(method.getModifiers())
          && method.getParameterCount() == 0) {
        accessors.add(method);
        readers.add(reader(member, method.getReturnType()));
      }
    }
    String name = implementation.getName() + "$StandIn";
    try {
      Class<?> type =
          new Loader(heir.javaType().getClassLoader())
              .define(name, StandInWriter.write(name, heir.javaType(), accessors));
      return constructor(type, List.copyOf(readers));
    } catch (ReflectiveOperationException | IncompatibleClassChangeError closed) {
      throw heir.stale("a family has gained an attribute, which cannot be added: " + closed);
    }
  }

  /** The generated class declares its accessors first, in the order of the members. */
  private static Map<String, Member> byAccessor(
      Heir heir, Class<?> implementation, List<Member> members) {
    List<String> names =
        Classes.fileOf(implementation)
            .orElseThrow(() -> heir.stale("a family has gained an attribute"))
            .methods()
            .stream()
            .map(ClassFile.Member::name)
            .filter(name -> !name.startsWith("<"))
            .distinct()
            .toList();
    Map<String, Member> byAccessor = new HashMap<>();
    for (int i = 0; i < members.size(); i++) {
      byAccessor.put(names.get(i), members.get(i));
    }
    return byAccessor;
  }

  private static Function<Operation, Object> reader(Member member, Class<?> returned) {
    if (member instanceof ValueMember value) {
      return switch (value.arity()) {
        case SINGLE -> value::value;
        case OPTIONAL -> value::optionalValue;
        case VARIADIC -> value::values;
      };
    } else if (member instanceof AttributeMember<?> attribute) {
      return attribute.kind() == AttributeKinds.UNIT
          ? attribute::isSet
          : returned == Optional.class ? attribute::find : attribute::get;
    } else if (member instanceof RegionMember region) {
      return region.variadic() ? region::regions : op -> op.regions().get(region.index());
    }
    SuccessorMember successor = (SuccessorMember) member;
    return successor.variadic() ? successor::blocks : op -> op.successors().get(successor.index());
  }

  private static Function<OperationState, AbstractOperation> constructor(
      Class<?> type, List<Function<Operation, Object>> readers)
      throws ReflectiveOperationException {
    MethodHandle handle =
        MethodHandles.publicLookup().findConstructor(type, StandInWriter.CONSTRUCTOR);
    return state -> (AbstractOperation) Handles.call(handle, state, readers);
  }

  private static final class Loader extends ClassLoader {
    Loader(ClassLoader parent) {
      super(parent);
    }

    Class<?> define(String name, byte[] bytes) {
      return defineClass(name, bytes, 0, bytes.length);
    }
  }
}
