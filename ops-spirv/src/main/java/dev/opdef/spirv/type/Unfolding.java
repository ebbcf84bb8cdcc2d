package dev.opdef.spirv.type;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvTypes;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes the member types out of a recursive struct. Each is written anew from its own top: a struct
 * is a reference exactly where it stands inside itself. So a type has one form, however it was
 * reached, and {@code equals} can compare structure.
 */
final class Unfolding {
  private static final int MAX_STRUCTS = 100_000;

  private final Map<String, StructBody> definitions = new HashMap<>();
  private final Set<String> referenced = new HashSet<>();
  private final Set<StructBody> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<String> open = new HashSet<>();
  private int rewritten;

  private Unfolding() {}

  static List<StructMember> membersOf(StructBody body) {
    Unfolding unfolding = new Unfolding();
    unfolding.collect(body);
    return unfolding.referenced.contains(body.name()) ? unfolding.rewrite(body) : body.members();
  }

  private void collect(StructBody body) {
    if (body.isReference()) {
      referenced.add(body.name());
    } else if (seen.add(body)) {
      definitions.putIfAbsent(body.name(), body);
      body.members().forEach(member -> collect(member.type()));
    }
  }

  private void collect(Type type) {
    if (type instanceof StructType struct) {
      collect(struct.body());
    } else if (type instanceof PointerType pointer) {
      collect(pointer.pointeeType());
    } else if (type instanceof ArrayType || type instanceof RuntimeArrayType) {
      collect(((CompositeType) type).partType(0));
    }
  }

  private List<StructMember> rewrite(StructBody body) {
    return body.members().stream()
        .map(
            member ->
                new StructMember(member.names(), rewrite(member.type()), member.decorations()))
        .toList();
  }

  private Type rewrite(Type type) {
    if (type instanceof PointerType pointer) {
      return SpirvTypes.ptr(
          rewrite(pointer.pointeeType()), pointer.storageClass(), pointer.decorations());
    }
    if (type instanceof ArrayType array) {
      return SpirvTypes.array(
          array.length(), rewrite(array.elementType()), array.copy(), array.decorations());
    }
    if (type instanceof RuntimeArrayType array) {
      return SpirvTypes.rtarray(rewrite(array.elementType()), array.decorations());
    }
    return type instanceof StructType struct ? rewriteStruct(struct) : type;
  }

  private Type rewriteStruct(StructType struct) {
    String name = struct.name();
    StructBody body = struct.body().isReference() ? definitions.get(name) : struct.body();
    if (body == null || (!name.isEmpty() && !open.add(name))) {
      return StructType.reference(name);
    }
    if (++rewritten > MAX_STRUCTS) {
      throw Diagnostics.unlocated()
          .error("the recursive struct '" + name + "' unfolds to over " + MAX_STRUCTS + " structs");
    }
    Type whole = SpirvTypes.struct(body.rewritten(rewrite(body)));
    open.remove(name);
    return whole;
  }
}
