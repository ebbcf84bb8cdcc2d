package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.TypeDef;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.Editions;

/** The 8-bit integer of the microscaling formats: a signed number with six fraction bits. */
@TypeDef(name = "mxint8")
@Specification(Editions.DRAFT + "introduction.adoc#supported-number-formats")
@Example("!tosa.mxint8")
public interface MxInt8Type extends DenseElementType {
  @Override
  default Type storageType() {
    return IntegerType.I8;
  }
}
