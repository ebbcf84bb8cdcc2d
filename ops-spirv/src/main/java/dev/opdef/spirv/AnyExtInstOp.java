package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Unit;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.rule.OperandConditions;
import java.util.List;

/** An instruction of an extended set, known only by its number. */
@Group("Module structure")
@RequiresIf(
    when = OperandConditions.ForwardReferences.class,
    extensions = Extension.SPV_KHR_RELAXED_EXTENDED_INSTRUCTION)
public interface AnyExtInstOp extends SpirvOp {
  /** The name under which a binary imports the set. */
  @Attr
  String set();

  /** The instruction's number in the set. */
  @Attr
  int number();

  /** Its operands: constants, strings, types or symbols. */
  @Attr
  List<Attribute> arguments();

  /** Whether it may name instructions that come after it. */
  @Attr
  @Unit
  boolean forwardReferences();
}
