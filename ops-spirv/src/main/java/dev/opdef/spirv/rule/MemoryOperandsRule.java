package dev.opdef.spirv.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.Member;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.MemoryAccess;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One group of memory operands: checks it, and reads and writes its words.
 *
 * @hidden
 */
public record MemoryOperandsRule(
    AttributeMember<?> access,
    AttributeMember<?> alignment,
    List<AttributeMember<?>> availableScope,
    List<AttributeMember<?>> visibleScope)
    implements TraitRule {

  @Override
  public void verify(Operation op, Diagnostics out) {
    Set<MemoryAccess> flags = flags(access.stored(op));
    for (MemoryAccess flag : flags) {
      if (!flag.parameters().isEmpty() && memberFor(flag).isEmpty()) {
        throw out.error("does not take the flag " + spelling(flag) + " in '" + access + "'");
      }
    }
    requireWith(MemoryAccess.ALIGNED, flags, op, out);
    requireWith(MemoryAccess.MAKE_POINTER_AVAILABLE, flags, op, out);
    requireWith(MemoryAccess.MAKE_POINTER_VISIBLE, flags, op, out);
    if (alignment.stored(op) instanceof IntegerAttribute bytes) {
      out.require(
          bytes.longValue() > 0 && Long.bitCount(bytes.longValue()) == 1,
          "attribute '%s' failed to satisfy constraint: 32-bit signless integer attribute whose value is positive and whose value is a power of two > 0",
          alignment);
    }
  }

  /** Returns whether a member belongs to this group. */
  boolean includes(Member member) {
    return member.equals(access)
        || member.equals(alignment)
        || availableScope.contains(member)
        || visibleScope.contains(member);
  }

  void encode(InstructionWriter out, Operation op) {
    Set<MemoryAccess> flags = flags(access.stored(op));
    out.word((int) SpirvAttributes.memoryAccessKind().numberOf(flags));
    out.literal(alignment, op);
    availableScope.forEach(scope -> out.constantId(scope, op));
    visibleScope.forEach(scope -> out.constantId(scope, op));
  }

  void decode(InstructionReader in, OperationState state) {
    in.literal(access, state);
    decodeArguments(in, state);
  }

  /** Reads a group that is always there, and leaves it out of the op if it has no flag. */
  void decodeMandatory(InstructionReader in, OperationState state) {
    Set<MemoryAccess> flags = in.literal(SpirvAttributes.memoryAccessKind());
    if (!flags.isEmpty()) {
      state.setStored(access, SpirvAttributes.memoryAccessKind().wrap(flags));
      decodeArguments(in, state);
    }
  }

  private void decodeArguments(InstructionReader in, OperationState state) {
    for (MemoryAccess flag : flags(state.stored(access))) {
      if (flag == MemoryAccess.ALIGNED) {
        in.literal(alignment, state);
      } else if (!flag.parameters().isEmpty()) {
        in.constantId(
            memberFor(flag)
                .orElseThrow(
                    () ->
                        in.error(
                            "the memory operand " + spelling(flag) + " is not supported here")),
            state);
      }
    }
  }

  private void requireWith(
      MemoryAccess flag, Set<MemoryAccess> flags, Operation op, Diagnostics out) {
    AttributeMember<?> member = memberFor(flag).orElse(null);
    if (member != null && flags.contains(flag) != (member.stored(op) != null)) {
      throw out.error(
          flags.contains(flag)
              ? "missing value for '" + member + "', which the flag " + spelling(flag) + " takes"
              : "'" + member + "' needs the flag " + spelling(flag) + " in '" + access + "'");
    }
  }

  private Optional<AttributeMember<?>> memberFor(MemoryAccess flag) {
    return switch (flag) {
      case ALIGNED -> Optional.of(alignment);
      case MAKE_POINTER_AVAILABLE -> availableScope.stream().findFirst();
      case MAKE_POINTER_VISIBLE -> visibleScope.stream().findFirst();
      default -> Optional.empty();
    };
  }

  private static Set<MemoryAccess> flags(@Nullable Attribute stored) {
    return stored == null ? Set.of() : SpirvAttributes.memoryAccessKind().unwrap(stored);
  }

  private static String spelling(MemoryAccess flag) {
    return SpirvAttributes.memoryAccessKind().spellingOf(Set.of(flag));
  }
}
