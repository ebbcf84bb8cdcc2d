package dev.opdef.ir.spi;

import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.RegionMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.text.OpPrinter;
import java.util.List;

/**
 * Writes an op's members for its generated printer.
 *
 * @hidden
 */
public final class FormatPrinter {
  private FormatPrinter() {}

  /** Writes an attribute as its kind spells it. */
  public static void attribute(OpPrinter printer, AttributeMember<?> member, Operation op) {
    String absence = member.wordForAbsence();
    if (absence != null && member.stored(op) == null) {
      printer.text(absence);
      return;
    }
    Attribute value = member.attribute(op);
    if (member.isIndirect(op, value)) {
      printer.attribute(value);
    } else {
      member.kind().print(printer, value);
    }
  }

  /** Writes a member's groups of operands: {@code (%a, %b), ()}. */
  public static void operandGroups(OpPrinter printer, ValueMember member, Operation op) {
    printer.list(
        member.groups(op), group -> printer.text("(").list(group, printer::value).text(")"));
  }

  /** Writes the types of a member's groups: {@code (i32, f32), ()}. */
  public static void typeGroups(OpPrinter printer, ValueMember member, Operation op) {
    printer.list(member.groupTypes(op), group -> printer.text("(").types(group).text(")"));
  }

  /** Writes regions, leaving out an implicit terminator that says nothing. */
  public static void regions(OpPrinter printer, List<Region> regions, Operation op) {
    boolean implicit = op.has(ImplicitTerminator.class);
    printer.list(regions, region -> printer.region(region, true, !(implicit && endsBare(region))));
  }

  private static boolean endsBare(Region region) {
    Operation last = region.isEmpty() ? null : region.entry().lastOp().orElse(null);
    return last != null
        && last.operandCount() == 0
        && last.resultCount() == 0
        && last.regions().isEmpty()
        && last.successors().isEmpty()
        && last.properties().isEmpty()
        && last.extraAttributes().isEmpty();
  }

  /** Writes the names of blocks. */
  public static void successors(OpPrinter printer, List<Block> blocks) {
    printer.list(blocks, printer::successor);
  }

  /** Returns whether a member has a region that holds a block. */
  public static boolean hasBlocks(RegionMember member, Operation op) {
    return member.variadic() ? !member.regions(op).isEmpty() : !member.regions(op).get(0).isEmpty();
  }
}
