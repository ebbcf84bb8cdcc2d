package com.example.trinary;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.InstructionSet;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Value;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.enums.Extension;

/** Instructions that pick one of three numbers. */
public interface Trinary {
  /** Picks one of three floats, component by component. */
  @InstructionSet(name = "SPV_AMD_shader_trinary_minmax", prefix = "Trinary", javaName = "Trinary")
  @Requires(extensions = Extension.SPV_AMD_SHADER_TRINARY_MINMAX)
  @Pure
  @SameOperandsAndResultType
  @Where(is = FloatOrVector.class)
  @Format("operands attr-dict `:` type($result)")
  interface PickOp extends SpirvOp {
    /** One of the three candidates. */
    @Operand
    Value<?> x();

    /** The second candidate. */
    @Operand
    Value<?> y();

    /** The third candidate. */
    @Operand
    Value<?> z();

    /** The one that is picked. */
    @Result
    Value<?> result();
  }

  /** The least of three floats. */
  @Op(name = "FMin3", opcode = 1)
  @Example("%r = spirv.Trinary.FMin3 %a, %b, %c : f32")
  interface FMin3Op extends PickOp {}

  /** The greatest of three floats. */
  @Op(name = "FMax3", opcode = 4)
  @Example("%r = spirv.Trinary.FMax3 %a, %b, %c : vector<3xf32>")
  interface FMax3Op extends PickOp {}

  /** The median of three floats. */
  @Op(name = "FMid3", opcode = 7)
  @Example("%r = spirv.Trinary.FMid3 %a, %b, %c : f32")
  interface FMid3Op extends PickOp {}
}
