package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.AbstractParameterized;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.binary.BuiltinEncoding;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.spirv.type.StructType;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes each type when it is first used. Types that have the same words, as i32 and ui32, are one.
 */
final class TypeWriter {
  private static final Availability FORWARD_POINTER =
      Availability.of(Capability.ADDRESSES, Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES);

  /** The type of the constants that give plain array lengths. */
  final IntegerType arrayLengthType;

  private final ModuleWriter module;
  private final Map<Type, Integer> ids = new HashMap<>();

  /** The pointers whose pointee is being written, each with its id if that had to be announced. */
  private final Map<PointerType, Integer> openPointers = new HashMap<>();

  private @Nullable Type lastType;
  private int lastId;

  TypeWriter(ModuleWriter module, IntegerType arrayLengthType) {
    this.module = module;
    this.arrayLengthType = arrayLengthType;
  }

  /** Returns the id of a type; {@code none} is void. */
  int id(Type type) {
    if (type != lastType) {
      Integer known = ids.get(type);
      int id = known != null ? known : write(type);
      ids.put(type, id);
      lastType = type;
      lastId = id;
    }
    return lastId;
  }

  int graphId(FunctionType type) {
    return writeBuiltin(BuiltinEncoding.GRAPH, type);
  }

  private int write(Type type) {
    if (type == NoneType.NONE) {
      return writeBuiltin(BuiltinEncoding.VOID, type);
    }
    if (type instanceof FunctionType function && function.results().size() <= 1) {
      return writeBuiltin(BuiltinEncoding.FUNCTION, type);
    }
    if (!SpirvType.accepts(type)) {
      throw module.error("uses the type '" + type + "', which SPIR-V does not have");
    }
    module.needs.addType(type, module.focus());
    module.blocks.noteType(type);
    if (type instanceof PointerType pointer) {
      return writePointer(pointer);
    }
    if (type instanceof StructType struct) {
      return writeStruct(struct);
    }
    return type instanceof SpirvType
        ? encode(type).intern(type instanceof ArrayType array ? array.copy() : 0)
        : writeBuiltin(BuiltinEncoding.ofData(type), type);
  }

  private int writeBuiltin(BuiltinEncoding encoding, Type type) {
    return TypeDraft.of(module, encoding.opcode(), encoding, type).intern(0);
  }

  private TypeDraft encode(Type type) {
    if (!(type instanceof AbstractParameterized declared)) {
      throw noEncoding(type);
    }
    try {
      return encode(type, AbstractParameterized.definitionOf(declared));
    } catch (DiagnosticException refusal) {
      Diagnostic first = refusal.diagnostics().get(0);
      throw first.location().equals(Location.UNKNOWN)
              && !module.focus().location().equals(Location.UNKNOWN)
          ? module.error("uses the type '" + type + "': " + first.message())
          : refusal;
    }
  }

  private <T> TypeDraft encode(Type type, ParameterizedDefinition<T> definition) {
    ParameterizedDefinition.Instruction<T> instruction =
        definition.instruction().orElseThrow(() -> noEncoding(type));
    return TypeDraft.of(
        module, instruction.opcode(), instruction.encoding(), definition.javaType().cast(type));
  }

  private DiagnosticException noEncoding(Type type) {
    return module.error("uses the type '" + type + "', which has no SPIR-V encoding");
  }

  /**
   * A pointer that is met again within its own pointee is announced, and declared afterwards. So is
   * any physical pointer to a struct, which keeps validators from taking the pointee for a part of
   * what holds the pointer.
   */
  private int writePointer(PointerType pointer) {
    if (openPointers.putIfAbsent(pointer, 0) != null) {
      int id = announce(pointer);
      openPointers.put(pointer, id);
      return id;
    }
    TypeDraft draft = encode(pointer);
    int id = Objects.requireNonNull(openPointers.remove(pointer));
    if (id == 0) {
      if (pointer.storageClass() != StorageClass.PHYSICAL_STORAGE_BUFFER
          || !(pointer.pointeeType() instanceof StructType)) {
        return draft.intern(0);
      }
      id = announce(pointer);
    }
    draft.define(id);
    return id;
  }

  private int announce(PointerType pointer) {
    module.require(FORWARD_POINTER, () -> " for the type '" + pointer + "'");
    int id = module.newId();
    Draft draft =
        module.draft().add(id).add(SpirvAttributes.storageClassKind(), pointer.storageClass());
    draft.emit(CoreOpcode.TYPE_FORWARD_POINTER, Section.GLOBALS);
    return id;
  }

  private int writeStruct(StructType struct) {
    if (struct.body().isReference()) {
      throw module.error("uses '" + struct + "' outside the struct that it names");
    }
    module.enterDefinition();
    TypeDraft draft = encode(struct);
    module.leaveDefinition();
    // A recursive struct has been written by now, on the way through one of its pointers.
    Integer known = ids.get(struct);
    if (known != null) {
      return known;
    }
    int id = module.newId();
    draft.define(id);
    module.annotations.annotateStruct(id, struct);
    return id;
  }
}
