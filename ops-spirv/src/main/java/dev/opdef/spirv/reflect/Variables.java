package dev.opdef.spirv.reflect;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.Decorations;
import dev.opdef.spirv.internal.Resources;
import dev.opdef.spirv.internal.binary.UniqueNames;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Describes global variables. */
final class Variables {
  private final Layouts layouts;

  Variables(Layouts layouts) {
    this.layouts = layouts;
  }

  static StorageClass storageOf(GlobalVariableOp variable) {
    return ((PointerLikeType) variable.type()).storageClass();
  }

  /** An untyped pointer need not say what it leads to. */
  private static Type contentOf(GlobalVariableOp variable) {
    return variable.type() instanceof PointerType pointer
        ? pointer.pointeeType()
        : variable.dataType().orElse(NoneType.NONE);
  }

  private static String nameOf(GlobalVariableOp variable) {
    return UniqueNames.debugName(variable.symName());
  }

  StageVariable inStage(GlobalVariableOp variable) {
    return inStage(
        nameOf(variable), contentOf(variable), Decorations.of(variable), Diagnostics.of(variable));
  }

  private StageVariable inStage(String name, Type type, Decorations decorations, Diagnostics out) {
    List<StageVariable> members = new ArrayList<>();
    if (Resources.elementOf(type) instanceof StructType struct) {
      for (StructMember member : layouts.membersOf(struct, out)) {
        members.add(inStage(member.name().orElse(""), member.type(), Decorations.of(member), out));
      }
    }
    return new StageVariable(
        name,
        type,
        decorations.number(Decoration.LOCATION),
        decorations.number(Decoration.COMPONENT).orElse(0),
        decorations.builtIn(),
        members);
  }

  BlockVariable asBlock(GlobalVariableOp variable) {
    return new BlockVariable(
        nameOf(variable), layoutOf(variable).orElse(new BlockLayout("", List.of())));
  }

  private Optional<BlockLayout> layoutOf(GlobalVariableOp variable) {
    return Resources.elementOf(contentOf(variable)) instanceof StructType struct
        ? Optional.of(layouts.of(struct, Diagnostics.of(variable)))
        : Optional.empty();
  }

  Descriptor asDescriptor(GlobalVariableOp variable, int binding) {
    Diagnostics out = Diagnostics.of(variable);
    Type element = Resources.elementOf(contentOf(variable));
    DescriptorKind kind =
        Resources.kindOf(element, storageOf(variable))
            .orElseThrow(
                () ->
                    out.error("has a binding, but Vulkan has no descriptor for '" + element + "'"));
    boolean isStorage =
        switch (kind) {
          case STORAGE_BUFFER, STORAGE_IMAGE, STORAGE_TEXEL_BUFFER, TENSOR -> true;
          default -> false;
        };
    return new Descriptor(
        nameOf(variable),
        variable.descriptorSet().orElse(0),
        binding,
        kind,
        layouts.countOf(contentOf(variable), out),
        element,
        layoutOf(variable),
        !isWholly(Decoration.NON_READABLE, variable, element),
        isStorage && !isWholly(Decoration.NON_WRITABLE, variable, element),
        Decorations.of(variable).number(Decoration.INPUT_ATTACHMENT_INDEX));
  }

  /** Some compilers decorate a buffer's variable, and others each of its members. */
  private static boolean isWholly(Decoration decoration, GlobalVariableOp variable, Type element) {
    return Decorations.of(variable).has(decoration)
        || (element instanceof StructType struct
            && !struct.members().isEmpty()
            && struct.members().stream().allMatch(each -> each.decorations().has(decoration)));
  }
}
