package dev.opdef.spirv.internal.rewrite;

import dev.opdef.ir.Block;
import dev.opdef.ir.Value;
import dev.opdef.ir.rule.ConditionallyPinned;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.enums.SelectionControl;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.flow.BranchConditionalOp;
import dev.opdef.spirv.flow.BranchOp;
import dev.opdef.spirv.flow.SelectionOp;
import dev.opdef.spirv.instruction.Memory.StoreOp;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.SpirvType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A selection that does nothing but store one of two values in the same way. */
public record TwoStores(Value<?> condition, StoreOp ifTrue, StoreOp ifFalse) {
  /** The header, the two ways and the merge block. */
  private static final int BLOCKS = 4;

  /** Returns the stores, if one {@code spirv.Select} may take the place of the branch. */
  public static Optional<TwoStores> of(SelectionOp selection) {
    List<Block> blocks = selection.body().blocks();
    if (blocks.size() != BLOCKS
        || selection.resultCount() > 0
        || selection.selectionControl().contains(SelectionControl.DONT_FLATTEN)
        || blocks.stream().anyMatch(block -> !block.arguments().isEmpty())
        || blocks.get(BLOCKS - 1).size() > 1
        || !(blocks.get(0).firstOp().orElse(null) instanceof BranchConditionalOp branch)) {
      return Optional.empty();
    }
    StoreOp ifTrue = soleStore(branch.trueTarget(), blocks.get(BLOCKS - 1));
    StoreOp ifFalse = soleStore(branch.falseTarget(), blocks.get(BLOCKS - 1));
    return ifTrue != null && ifFalse != null && areAlike(ifTrue, ifFalse) && canSelect(ifTrue)
        ? Optional.of(new TwoStores(branch.condition(), ifTrue, ifFalse))
        : Optional.empty();
  }

  private static @Nullable StoreOp soleStore(Block block, Block merge) {
    return block.firstOp().orElse(null) instanceof StoreOp store
            && store.nextOp().orElse(null) instanceof BranchOp leave
            && leave.target() == merge
        ? store
        : null;
  }

  private static boolean areAlike(StoreOp one, StoreOp other) {
    return one.ptr() == other.ptr()
        && one.value().type().equals(other.value().type())
        && one.properties().equals(other.properties())
        && one.extraAttributes().equals(other.extraAttributes())
        // The choice would lack the decorations of the values.
        && Stream.of(one, other)
            .noneMatch(
                store ->
                    store.value().definingOp().filter(ConditionallyPinned::holdsFor).isPresent());
  }

  /**
   * One condition picks a whole vector only since 1.4, and narrow numbers may be for storage only.
   */
  private static boolean canSelect(StoreOp store) {
    Type type = store.value().type();
    Type scalar = Components.typeOf(type);
    if (!SpirvType.isScalar(scalar) || !Target.of(store).computesWith(scalar)) {
      return false;
    }
    return type instanceof VectorType
        ? Target.of(store).isAtLeast(Version.V1_4)
        : type.equals(scalar);
  }
}
