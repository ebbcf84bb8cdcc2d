package dev.opdef.spirv.internal.binary.read;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.binary.TypeEncoding;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.binary.BuiltinEncoding;
import dev.opdef.spirv.internal.binary.UniqueNames;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.StructType;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;

/** Reads each type when it is first needed, and keeps apart those that only look alike. */
final class TypeReader {
  /**
   * A type that has been read.
   *
   * @param type the type
   * @param size how many types it is made of
   * @param height how deep they nest
   * @param recursive whether it holds a reference to a struct
   */
  private record Known(Type type, int size, int height, boolean recursive) {}

  final ArrayTypes arrays = new ArrayTypes();

  private final Context context;
  private final ModuleReader module;
  private final UniqueNames names = new UniqueNames();
  private final Map<Integer, String> structNames = new HashMap<>();
  private final Map<StructType, Integer> unnamedStructs = new HashMap<>();

  /** The structs being read, each with the number of pointers that led to it. */
  private final Map<Integer, Integer> openStructs = new HashMap<>();

  private final IdentityHashMap<Type, Integer> largeTypes = new IdentityHashMap<>();
  private long budget;
  private int pointers;
  private int depth;
  private int deepest;
  private int size;
  private int references;

  TypeReader(Context context, ModuleReader module) {
    this.context = context;
    this.module = module;
    budget =
        Math.max(
            ReadLimits.MIN_TYPE_BUDGET,
            (long) ReadLimits.TYPES_PER_WORD * module.binary.words.length);
  }

  /** Reads the id of a type; void is {@code none}. */
  Type read(Instruction user) {
    return get(user.id(), user);
  }

  /** Reads the id of a type that values can have. */
  Type readData(Instruction user) {
    return BuiltinEncoding.requireData(read(user), user::error);
  }

  /** Reads the id of a function's or a graph's type. */
  FunctionType readSignature(Instruction user, CoreOpcode declaration) {
    int id = user.id();
    if (!user.definitionOf(id).is(declaration)) {
      throw user.error("id " + id + " is not an " + declaration.spelling());
    }
    return (FunctionType) get(id, user);
  }

  Type get(int id, Instruction user) {
    // Within a recursive struct, what is a reference depends on the structs that are open.
    if (module.binary.meanings[id] instanceof Known known
        && (!known.recursive() || openStructs.isEmpty())) {
      if (depth > 0) {
        references += known.recursive() ? 1 : 0;
        grow(known.size(), known.height(), user);
      }
      return known.type();
    }
    Instruction in = user.definitionOf(id);
    if (!module.index.types.get(id)) {
      throw user.error("id " + id + " is not a type");
    }
    return readAndKeep(id, in.from(1));
  }

  private Type readAndKeep(int id, Instruction in) {
    if (depth == 0) {
      size = 0;
    }
    int sizeBefore = size;
    int referencesBefore = references;
    int deepestBefore = deepest;
    deepest = depth;
    grow(1, 1, in);
    int step = in.is(CoreOpcode.TYPE_POINTER) ? 1 : 0;
    pointers += step;
    depth++;
    Type type;
    try {
      type = in.is(CoreOpcode.TYPE_STRUCT) ? readStruct(id, in) : decode(id, in);
    } catch (DiagnosticException e) {
      throw in.locate(e);
    }
    depth--;
    pointers -= step;
    boolean recursive = references > referencesBefore;
    if (!recursive || openStructs.isEmpty()) {
      module.binary.meanings[id] = new Known(type, size - sizeBefore, deepest - depth, recursive);
    }
    if (size - sizeBefore >= ReadLimits.LARGE_TYPE) {
      largeTypes.put(type, size - sizeBefore);
    }
    deepest = Math.max(deepest, deepestBefore);
    return type;
  }

  /** Counts the large types of an op, which its text spells out in full. */
  void spendOn(Operation op) {
    if (largeTypes.isEmpty()) {
      return;
    }
    op.operands().forEach(value -> budget -= largeTypes.getOrDefault(value.type(), 0));
    op.results().forEach(value -> budget -= largeTypes.getOrDefault(value.type(), 0));
    if (budget < 0) {
      throw new DiagnosticException(
          Diagnostic.error(
              op.location(), "the types expand to more text than a binary of this size may give"));
    }
  }

  private void grow(int moreTypes, int height, Instruction in) {
    size += moreTypes;
    deepest = Math.max(deepest, depth + height);
    if (depth + height > ReadLimits.MAX_DEPTH) {
      throw in.error("types nest over " + ReadLimits.MAX_DEPTH + " deep, or in a circle");
    }
    if (size > ReadLimits.MAX_TYPE_SIZE) {
      throw in.error("a type is made of over " + ReadLimits.MAX_TYPE_SIZE + " types");
    }
  }

  private Type readStruct(int id, Instruction in) {
    Integer pointersBefore = openStructs.putIfAbsent(id, pointers);
    if (pointersBefore != null) {
      if (pointersBefore == pointers) {
        throw in.error("the struct holds itself, and not through a pointer");
      }
      references++;
      return StructType.reference(nameOf(id));
    }
    int referencesBefore = references;
    StructType unnamed = (StructType) decode(id, in);
    openStructs.remove(id);
    if (module.index.annotations.name(id).isEmpty()
        && references == referencesBefore
        && unnamedStructs.computeIfAbsent(unnamed, unused -> id) == id) {
      return unnamed;
    }
    return StructType.of(nameOf(id), unnamed.body().members(), unnamed.decorations());
  }

  private Type decode(int id, Instruction in) {
    Type type = (Type) encodingOf(in).decode(new TypeOperands(module, in, id));
    in.finish();
    return module.index.copiesLogically && type instanceof ArrayType array
        ? arrays.apart(id, array)
        : type;
  }

  private TypeEncoding<?> encodingOf(Instruction in) {
    Optional<BuiltinEncoding> builtin = BuiltinEncoding.ofOpcode(in.number());
    return builtin.isPresent()
        ? builtin.get()
        : context
            .type(in.number())
            .flatMap(type -> type.instruction())
            .orElseThrow(in::unsupported)
            .encoding();
  }

  private String nameOf(int id) {
    return structNames.computeIfAbsent(
        id, unused -> names.claim(module.index.annotations.name(id), "struct"));
  }
}
