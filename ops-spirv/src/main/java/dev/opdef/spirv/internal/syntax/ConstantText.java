package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.Lossless;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OpSyntax;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.spirv.constant.SpecConstantOp;
import dev.opdef.spirv.constant.SpecConstantOperationOp;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.internal.binary.DecorationNames;
import java.util.Optional;

/** The text of constants. */
public final class ConstantText {
  private static final String SPEC_ID = DecorationNames.of(Decoration.SPEC_ID);

  private ConstantText() {}

  /** Returns the name that MLIR gives a constant, such as {@code cst1_i32}. */
  public static String nameOf(Attribute value, Type type) {
    if (value instanceof IntegerAttribute number && type instanceof IntegerType integer) {
      return integer.width() == 1
          ? Boolean.toString(number.booleanValue())
          : "cst" + number.bigValue() + "_" + type;
    }
    if (type instanceof VectorType vector && vector.rank() == 1) {
      return "cst_vec_" + vector.dim(0) + "x" + vector.elementType();
    }
    return type instanceof FloatType ? "cst_" + type : "cst";
  }

  /** The value, and its type if the value does not give it. */
  @Lossless
  public static final class Plain implements OpSyntax<ConstantOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      Attribute value = parser.attribute();
      state.set(SpirvMembers.constantValue(), value);
      Type type = ConstantValues.typeOf(value).orElse(null);
      if (type == null || type instanceof TensorType || parser.at(":")) {
        parser.expect(":");
        type = parser.type();
      }
      state.addResultType(type);
      parser.attrDict(state);
    }

    @Override
    public void print(OpPrinter printer, ConstantOp op) {
      printer.text(" ").attribute(op.value());
      Type type = op.constant().type();
      if (!ConstantValues.typeOf(op.value()).equals(Optional.of(type))) {
        printer.text(" : ").type(type);
      }
      printer.attrDict(op, SpirvMembers.constantValue().name());
    }
  }

  /**
   * {@code @name spec_id(1) = value}. The id is a decoration, and so an extra attribute. Only its
   * number counts: as in MLIR, a binary gives it the type i32 and this text i64.
   */
  @Lossless
  public static final class Specializable implements OpSyntax<SpecConstantOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      state.set(SpirvMembers.specConstantSymName(), parser.symbolName());
      if (parser.accept(SPEC_ID)) {
        parser.expect("(");
        state.setAttribute(
            SPEC_ID,
            IntegerAttribute.of(
                IntegerType.I64, Integer.toUnsignedLong(Numbers.parseWord(parser))));
        parser.expect(")");
      }
      parser.expect("=");
      state.setStored(SpirvMembers.specConstantDefaultValue(), parser.attribute());
      parser.attrDict(state);
    }

    @Override
    public void print(OpPrinter printer, SpecConstantOp op) {
      printer.text(" ").symbolName(op.symName());
      String written = "";
      if (op.attribute(SPEC_ID).orElse(null) instanceof IntegerAttribute id
          && !id.type().equals(IntegerType.I1)
          && id.fitsLong()
          && id.longValue() >>> Integer.SIZE == 0) {
        printer.text(" spec_id(").integer(id.longValue()).text(")");
        written = SPEC_ID;
      }
      printer.text(" = ").attribute(op.defaultValue());
      printer.attrDict(op, "sym_name", "default_value", written);
    }
  }

  /** {@code wraps} and an op in the generic form. */
  public static final class Wrapping implements OpSyntax<SpecConstantOperationOp> {
    @Override
    public void parse(OpParser parser, OperationState state) {
      parser.expect("wraps");
      int position = parser.position();
      Operation wrapped = parser.genericOperation();
      if (wrapped.resultCount() != 1) {
        throw parser.error(position, "expected an op with one result");
      }
      OperationState end = new OperationState(SpirvMembers.mlirYieldDefinition(), state.location());
      end.addOperand(wrapped.result(0));
      Block body = state.region(0).addBlock();
      body.append(wrapped);
      body.append(end.create());
      state.addResultType(wrapped.result(0).type());
      parser.attrDict(state);
    }

    @Override
    public void print(OpPrinter printer, SpecConstantOperationOp op) {
      printer.text(" wraps ");
      printer.genericOperation(op.instruction()).attrDict(op);
    }
  }
}
