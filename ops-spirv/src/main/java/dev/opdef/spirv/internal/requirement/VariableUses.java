package dev.opdef.spirv.internal.requirement;

import dev.opdef.ir.Operation;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.AddressOfOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.BuiltIn;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.instruction.Addressing;
import dev.opdef.spirv.internal.Interfaces;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.internal.instruction.Constants;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.HandleType;
import dev.opdef.spirv.type.ImageType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.SampledImageType;
import dev.opdef.spirv.type.StructType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out what follows from the parts of a global variable that functions reach. */
final class VariableUses {
  private static final String NON_UNIFORM = DecorationNames.of(Decoration.NON_UNIFORM);

  private final Needs needs;
  private final Interfaces interfaces;

  VariableUses(Needs needs, Interfaces interfaces) {
    this.needs = needs;
    this.interfaces = interfaces;
  }

  void add(AddressOfOp address) {
    if (!(address.pointer().type() instanceof PointerType pointer)) {
      return;
    }
    boolean isStageData =
        pointer.storageClass() == StorageClass.INPUT
            || pointer.storageClass() == StorageClass.OUTPUT;
    if (isStageData) {
      interfaces
          .variable(address.variable())
          .builtIn()
          .ifPresent(name -> addBuiltIn(name, address));
    }
    Type held = pointer.pointeeType();
    boolean isArray = held instanceof ArrayType || held instanceof RuntimeArrayType;
    Type element = isArray ? ((CompositeType) held).partType(0) : held;
    if (isStageData && element instanceof StructType block) {
      chainsFrom(address).forEach(chain -> addMember(block, chain, isArray ? 2 : 1));
    } else if (isArray) {
      nonUniformIndexing(element, pointer.storageClass())
          .filter(any -> chainsFrom(address).anyMatch(VariableUses::isNonUniform))
          .ifPresent(
              capability ->
                  needs.add(
                      Availability.of(capability),
                      false,
                      address,
                      () -> " for a NonUniform index"));
    }
  }

  private static Stream<Operation> chainsFrom(AddressOfOp address) {
    return address.pointer().users().stream()
        .filter(user -> user instanceof Addressing.PartChainOp && user.operandCount() > 1);
  }

  private void addMember(StructType block, Operation chain, int position) {
    if (chain.operandCount() <= position) {
      return;
    }
    long index = Constants.integerOf(chain.operand(position)).orElse(-1);
    if (index < 0 || index >= block.members().size()) {
      return;
    }
    EnumKind<BuiltIn> kind = SpirvAttributes.builtInKind();
    for (TypeDecorations.Entry entry : block.members().get((int) index).decorations().entries()) {
      if (entry.decoration() == Decoration.BUILT_IN) {
        DecorationNames.enumOperand(kind, entry.value())
            .ifPresent(builtIn -> needs.addUse(builtIn, chain));
      }
    }
  }

  private void addBuiltIn(String name, Operation user) {
    SpirvAttributes.builtInKind()
        .ofSpelling(name)
        .ifPresent(builtIn -> needs.addUse(builtIn, user));
  }

  private static boolean isNonUniform(Operation chain) {
    return Stream.concat(Stream.of(chain), chain.operand(1).definingOp().stream())
        .anyMatch(op -> op.attribute(NON_UNIFORM).isPresent());
  }

  /** Returns the capability to pick among such descriptors by an index that varies. */
  private static Optional<Capability> nonUniformIndexing(Type descriptor, StorageClass storage) {
    if (descriptor instanceof StructType block
        && (storage == StorageClass.UNIFORM || storage == StorageClass.STORAGE_BUFFER)) {
      return Optional.of(
          storage == StorageClass.STORAGE_BUFFER || block.decorations().has(Decoration.BUFFER_BLOCK)
              ? Capability.STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING
              : Capability.UNIFORM_BUFFER_ARRAY_NON_UNIFORM_INDEXING);
    }
    Type bare = descriptor instanceof SampledImageType sampled ? sampled.imageType() : descriptor;
    if (!(bare instanceof ImageType image)) {
      return Optional.of(Capability.SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING)
          .filter(any -> bare instanceof HandleType.SamplerType);
    }
    boolean isStorage = image.samplerUse() == ImageType.ImageSamplerUse.NO_SAMPLER;
    return Optional.of(
        switch (image.dim()) {
          case SUBPASS_DATA -> Capability.INPUT_ATTACHMENT_ARRAY_NON_UNIFORM_INDEXING;
          case BUFFER ->
              isStorage
                  ? Capability.STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING
                  : Capability.UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING;
          default ->
              isStorage
                  ? Capability.STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING
                  : Capability.SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING;
        });
  }
}
