package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.internal.eval.ConstantData;
import dev.opdef.spirv.internal.eval.Literals;
import dev.opdef.spirv.internal.syntax.SizeText;
import java.util.Optional;
import java.util.OptionalLong;

/** Two to four columns, each a vector of floats. */
@Constraint("any SPIR-V matrix type")
@TypeDef(
    name = "matrix",
    opcode = 24,
    operands = {"column_type", "columns"})
@Requires(capabilities = Capability.MATRIX)
@Format("`<` $columns `` $column_type `>`")
@Example("!spirv.matrix<3 x vector<4xf32>>")
@Anchor("OpTypeMatrix")
public interface MatrixType extends CompositeType, DatumType {
  /** The number of columns. */
  @Param
  @Storage(SizeText.Columns.class)
  int columns();

  /** The type of each column. */
  @Param
  VectorType columnType();

  /** Returns the number of rows. */
  default int rows() {
    return (int) columnType().dim(0);
  }

  /** Returns the type of each number. */
  default Type elementType() {
    return columnType().elementType();
  }

  @Override
  default OptionalLong partCount() {
    return OptionalLong.of(columns());
  }

  @Override
  default Type partType(int index) {
    return columnType();
  }

  /** There are 2, 3 or 4 columns, and each is a vector of 2, 3 or 4 floats. */
  @Verify
  default void holdsFloats(Diagnostics out) {
    out.require(columns() >= 2 && columns() <= 4, "matrix is expected to have 2, 3, or 4 columns");
    out.require(
        SpirvType.accepts(columnType()) && rows() <= 4 && elementType() instanceof FloatType,
        "a matrix column must be a vector of 2, 3 or 4 floats, but is '%s'",
        columnType());
  }

  @Override
  default Datum datumOf(Attribute constant) {
    return ConstantData.DETACHED.of(constant, this);
  }

  @Override
  default Optional<Type> literalType() {
    return Literals.ofList(this);
  }
}
