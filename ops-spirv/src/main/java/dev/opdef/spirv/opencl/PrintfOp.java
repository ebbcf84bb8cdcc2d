package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.opencl.PointerRules;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.AnySpirvType;
import dev.opdef.spirv.type.PointerLikeType;
import java.util.List;

/** Prints values on the host as a format says, much as in C. */
@Op(name = "printf", opcode = 184)
@Group("Memory and printing")
@UndefinedIf(
    "the format has more conversions than there are `arguments`, or one does not suit its value")
@RequiresIf(
    when = PrintfOp.VariableFormat.class,
    extensions = Extension.SPV_EXT_RELAXED_PRINTF_STRING_ADDRESS_SPACE)
@BinaryRule(value = "the format is bytes in a kernel's memory", brokenIf = PrintfOp.NoString.class)
@BinaryRule(value = "the result has 32 bits", brokenIf = PrintfOp.OtherWidth.class)
@Format(
    """
    $format ($arguments^)? attr-dict `:` type($format) (`,` type($arguments)^)?
    `->` type($result)""")
@Example("%r = spirv.CL.printf %format %x, %n : !spirv.ptr<i8, UniformConstant>, f32, i32 -> i32")
public interface PrintfOp extends ClOp {
  /** The start of the format, a string that ends in a zero. */
  @Operand
  Value<PointerLikeType> format();

  /** A value for each conversion in the format. */
  @Operand
  @AnySpirvType
  List<Value<Type>> arguments();

  /** 0 if all was printed, and otherwise -1. */
  @Result
  @SpirvInteger
  Value<Type> result();

  /** By default the result is an {@code i32}. */
  @Infer(verified = false)
  default Type defaultResultType() {
    return IntegerType.I32;
  }

  /**
   * Holds for a format outside constant memory.
   *
   * @hidden
   */
  @Constraint("a format outside UniformConstant")
  record VariableFormat() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return ((PrintfOp) op).format().type().storageClass() != StorageClass.UNIFORM_CONSTANT;
    }
  }

  /**
   * Holds for a format that cannot be a string.
   *
   * @hidden
   */
  record NoString() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return !PointerRules.canBeString(((PrintfOp) op).format().type());
    }
  }

  /**
   * Holds for a result that is not 32 bits wide.
   *
   * @hidden
   */
  record OtherWidth() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return Components.widthOf(op.result(0).type()) != Integer.SIZE;
    }
  }
}
