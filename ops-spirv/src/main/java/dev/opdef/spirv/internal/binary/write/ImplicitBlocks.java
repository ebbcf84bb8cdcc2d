package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Operation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.Resources;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Gives the struct of each buffer the decoration Block, which MLIR's text may leave out. */
final class ImplicitBlocks {
  private static final Set<StorageClass> BUFFERS =
      EnumSet.of(StorageClass.STORAGE_BUFFER, StorageClass.UNIFORM, StorageClass.PUSH_CONSTANT);

  private final ModuleWriter module;
  private final Map<StructType, Operation> lacking = new LinkedHashMap<>();
  private final Set<Type> members = new HashSet<>();

  ImplicitBlocks(ModuleWriter module) {
    this.module = module;
  }

  void noteVariable(PointerType pointer) {
    if (BUFFERS.contains(pointer.storageClass())
        && Resources.elementOf(pointer.pointeeType()) instanceof StructType struct) {
      noteBuffer(struct);
    }
  }

  void noteType(Type type) {
    if (type instanceof StructType struct) {
      struct.body().members().forEach(member -> members.add(Resources.elementOf(member.type())));
    } else if (type instanceof PointerType pointer
        && pointer.storageClass() == StorageClass.PHYSICAL_STORAGE_BUFFER
        && pointer.pointeeType() instanceof StructType struct
        && struct.body().members().stream()
            .anyMatch(member -> member.type() instanceof RuntimeArrayType)) {
      noteBuffer(struct);
    }
  }

  private void noteBuffer(StructType struct) {
    if (!struct.decorations().has(Decoration.BLOCK)
        && !struct.decorations().has(Decoration.BUFFER_BLOCK)) {
      lacking.putIfAbsent(struct, module.focus());
    }
  }

  /** A Block has offsets, and is no part of another. Where that fails, a warning says so. */
  void write() {
    lacking.forEach(
        (struct, user) -> {
          boolean isLaidOut =
              struct.members().stream().allMatch(member -> member.offset().isPresent());
          if (isLaidOut && !members.contains(struct)) {
            module.annotations.decorateType(
                module.types.id(struct), TypeDecorations.NONE.with(Decoration.BLOCK));
          } else {
            module.needs.report(
                user,
                false,
                "has a buffer whose struct cannot be a Block, since "
                    + (isLaidOut ? "another struct holds it" : "a member has no offset"));
          }
        });
  }
}
