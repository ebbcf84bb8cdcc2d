package dev.opdef.spirv.constant;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.type.Type;

/**
 * Names the result of an instruction on specialization constants, so that types and other symbols
 * can use it.
 */
@Op(name = "SpecConstantExpression")
@BytecodeLayout({})
@IsolatedFromAbove
@Format("$sym_name `:` $type attr-dict-with-keyword $body")
@Anchor("OpSpecConstantOp")
@Example(
    """
    spirv.SpecConstant @n spec_id(0) = 4 : i32
    spirv.SpecConstantExpression @area : i32 {
      %n = spirv.mlir.referenceof @n : i32
      %area = spirv.IMul %n, %n : i32
      spirv.mlir.yield %area : i32
    }
    spirv.GlobalVariable @tile : !spirv.ptr<!spirv.array<@area x f32>, Workgroup>""")
public interface SpecConstantExpressionOp extends ConstantSymbolOp, ConstantExpression {
  /** The type of the value. */
  @Override
  @Attr
  Type type();
}
