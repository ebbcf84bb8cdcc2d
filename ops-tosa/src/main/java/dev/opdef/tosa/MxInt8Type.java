package dev.opdef.tosa;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.TypeDef;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;

/** The 8-bit integer of the microscaling formats: a signed number with six fraction bits. */
@TypeDef(name = "mxint8")
@Example("!tosa.mxint8")
public interface MxInt8Type extends DenseElementType {
  @Override
  default Type storageType() {
    return IntegerType.I8;
  }
}
