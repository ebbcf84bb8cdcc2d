package dev.opdef.ir.definition;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.internal.upgrade.Advice;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says which of an op's operands, or of its results, belong to which member. */
public final class ValueLayout {
  private final boolean operands;
  private final FixedList<ValueMember> members;
  private final @Nullable AttributeMember<?> segments;
  private final int singles;
  private final boolean hasGroups;

  ValueLayout(boolean operands, List<ValueMember> members, @Nullable AttributeMember<?> segments) {
    this.operands = operands;
    this.members = FixedList.copyOf(members);
    this.segments = segments;
    int count = 0;
    boolean grouped = false;
    for (ValueMember member : members) {
      grouped |= member.isGrouped();
      count += member.arity() == Arity.SINGLE ? 1 : 0;
    }
    singles = count;
    hasGroups = grouped;
  }

  /**
   * Returns whether any member has groups.
   *
   * @hidden
   */
  public boolean hasGroups() {
    return hasGroups;
  }

  /** Returns the attribute that holds each member's size, where the total does not tell them. */
  public Optional<AttributeMember<?>> segmentSizes() {
    return Optional.ofNullable(segments);
  }

  /**
   * Records the members' sizes among an op's stored attributes, where the layout needs them.
   *
   * @hidden
   */
  public void storeSizes(int[] sizes, @Nullable Attribute[] slots) {
    if (segments != null) {
      slots[segments.index()] = DenseArrayAttribute.ofInts(sizes);
    }
  }

  /**
   * Returns whether an op would know its members again if they had these sizes.
   *
   * @hidden
   */
  public boolean canTell(int[] sizes) {
    int shared = -1;
    for (int i = 0; segments == null && i < members.size(); i++) {
      if (members.get(i).arity() != Arity.SINGLE) {
        if (shared >= 0 && sizes[i] != shared) {
          return false;
        }
        shared = sizes[i];
      }
    }
    return true;
  }

  /**
   * Returns the size of each member that is not single, if they share {@code total} evenly.
   *
   * @hidden
   */
  public int share(int total) {
    int variable = members.size() - singles;
    return variable == 0 ? 0 : (total - singles) / variable;
  }

  int start(Operation op, int index) {
    if (index <= 0 || singles == members.size()) {
      return Math.max(index, 0);
    }
    int start = 0;
    for (int i = 0; i < index; i++) {
      start += count(op, i);
    }
    return start;
  }

  int count(Operation op, int index) {
    if (index < 0) {
      return total(op);
    }
    if (segments != null && segments.stored(op) instanceof DenseArrayAttribute sizes) {
      return (int) sizes.longAt(index);
    }
    return members.get(index).arity() == Arity.SINGLE ? 1 : share(total(op));
  }

  private int total(Operation op) {
    return operands ? op.operandCount() : op.resultCount();
  }

  /**
   * Checks that the op has a number of values that its members can share.
   *
   * @hidden
   */
  public void verify(Operation op, Diagnostics out) {
    int total = total(op);
    if (singles == members.size() ? total != singles : total < singles) {
      throw out.error(wrongCount(total) + (operands ? advice(op) : ""));
    }
    if (singles == members.size()) {
      return;
    }
    if (segments != null) {
      verifySegments(op, segments, out);
    } else if ((total - singles) % (members.size() - singles) != 0) {
      throw out.error("requires the same number of values in each variadic " + noun());
    }
    for (ValueMember member : members) {
      int count = count(op, member.index());
      if (!member.arity().allows(count)) {
        throw out.error(
            String.format(
                Locale.ROOT,
                "%s group starting at #%d requires %s element, but found %d",
                noun(),
                start(op, member.index()),
                member.arity() == Arity.SINGLE ? "1" : "0 or 1",
                count));
      }
      if (member.isGrouped()) {
        verifyGroups(op, member, out);
      }
    }
  }

  private void verifyGroups(Operation op, ValueMember member, Diagnostics out) {
    OpDefinition definition = op.definition();
    AttributeMember<?> attribute =
        definition.attributes().get(definition.attributeIndex(member.groupSizes().orElseThrow()));
    verifySum(sizesIn(op, attribute, out), attribute.name(), member.name(), member.count(op), out);
  }

  private static long[] sizesIn(Operation op, AttributeMember<?> attribute, Diagnostics out) {
    attribute.verify(op, out);
    return ((DenseArrayAttribute) Objects.requireNonNull(attribute.stored(op))).toLongArray();
  }

  private void verifySegments(Operation op, AttributeMember<?> attribute, Diagnostics out) {
    long[] sizes = sizesIn(op, attribute, out);
    String name = attribute.name();
    out.require(
        sizes.length == members.size(),
        "'%s' attribute for specifying %s segments must have %s elements, but got %s",
        name,
        noun(),
        members.size(),
        sizes.length);
    verifySum(sizes, name, noun(), total(op), out);
  }

  private static void verifySum(
      long[] sizes, String name, String counted, int count, Diagnostics out) {
    long sum = 0;
    for (long size : sizes) {
      out.require(size >= 0, "'%s' attribute cannot have negative elements", name);
      sum += size;
    }
    out.require(
        sum == count,
        "%s count (%s) does not match with the total size (%s) specified in attribute '%s'",
        counted,
        count,
        sum,
        name);
  }

  private static String advice(Operation op) {
    return Advice.on(
            List.of(op.definition()), rule -> rule.operandCounts().contains(op.operandCount()))
        .map(advice -> "; that is " + advice)
        .orElse("");
  }

  private String wrongCount(int total) {
    String found = operands ? ", but found " + total : "";
    if (singles < members.size()) {
      return "expected " + singles + " or more " + noun() + "s" + found;
    }
    return switch (singles) {
      case 0 -> "requires zero " + noun() + "s";
      case 1 -> operands ? "requires a single operand" : "requires one result";
      default -> "expected " + singles + " " + noun() + "s" + found;
    };
  }

  private String noun() {
    return operands ? "operand" : "result";
  }
}
