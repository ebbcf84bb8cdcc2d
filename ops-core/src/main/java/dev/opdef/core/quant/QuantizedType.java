package dev.opdef.core.quant;

import dev.opdef.core.internal.StorageRange;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.EvaluatedElementType;
import dev.opdef.ir.type.IntegerType;

/** A real number that is stored as a small integer. */
public interface QuantizedType extends EvaluatedElementType {
  /** The widest storage, in bits. */
  int MAX_STORAGE_WIDTH = 32;

  /** The number of bits that store a value. */
  @Param
  int storageWidth();

  /** Whether those bits are read as a signed number. */
  @Param
  boolean isSigned();

  /** The least integer that is stored. */
  @Param
  long storageMin();

  /** The greatest integer that is stored. */
  @Param
  long storageMax();

  /** Returns the signless integer type of the stored bits. */
  default IntegerType storageType() {
    return IntegerType.signless(storageWidth());
  }

  /**
   * The storage has 1 to 32 bits. {@code storage_min} is less than {@code storage_max}, and those
   * bits can hold both.
   */
  @Verify
  default void rangeFitsStorage(Diagnostics out) {
    StorageRange.of(this).verify(out);
  }

  /** Returns the type of the stored integers, which is unsigned if they are. */
  @Override
  default IntegerType evaluatedType() {
    return isSigned() ? storageType() : IntegerType.unsigned(storageWidth());
  }
}
