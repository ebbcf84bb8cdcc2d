package dev.opdef.spirv.internal.requirement;

import dev.opdef.ir.Operation;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.AddressOfOp;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.instruction.Addressing;
import dev.opdef.spirv.internal.Decorations;
import dev.opdef.spirv.internal.Interfaces;
import dev.opdef.spirv.internal.Resources;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.internal.instruction.Constants;
import dev.opdef.spirv.reflect.DescriptorKind;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.StructType;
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
    int arrays = Resources.arraysOf(held).size();
    if (isStageData && Resources.elementOf(held) instanceof StructType block) {
      chainsFrom(address).forEach(chain -> addMember(block, chain, 1 + arrays));
    } else if (arrays > 0) {
      Resources.kindOf(held, pointer.storageClass())
          .flatMap(VariableUses::nonUniformIndexing)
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
    Decorations.of(block.members().get((int) index))
        .builtIn()
        .ifPresent(builtIn -> needs.addUse(builtIn, chain));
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
  private static Optional<Capability> nonUniformIndexing(DescriptorKind kind) {
    return Optional.ofNullable(
        switch (kind) {
          case UNIFORM_BUFFER -> Capability.UNIFORM_BUFFER_ARRAY_NON_UNIFORM_INDEXING;
          case STORAGE_BUFFER -> Capability.STORAGE_BUFFER_ARRAY_NON_UNIFORM_INDEXING;
          case SAMPLER, SAMPLED_IMAGE, COMBINED_IMAGE_SAMPLER ->
              Capability.SAMPLED_IMAGE_ARRAY_NON_UNIFORM_INDEXING;
          case STORAGE_IMAGE -> Capability.STORAGE_IMAGE_ARRAY_NON_UNIFORM_INDEXING;
          case UNIFORM_TEXEL_BUFFER -> Capability.UNIFORM_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING;
          case STORAGE_TEXEL_BUFFER -> Capability.STORAGE_TEXEL_BUFFER_ARRAY_NON_UNIFORM_INDEXING;
          case INPUT_ATTACHMENT -> Capability.INPUT_ATTACHMENT_ARRAY_NON_UNIFORM_INDEXING;
          case TENSOR -> Capability.STORAGE_TENSOR_ARRAY_NON_UNIFORM_INDEXING_ARM;
          case ACCELERATION_STRUCTURE -> null;
        });
  }
}
