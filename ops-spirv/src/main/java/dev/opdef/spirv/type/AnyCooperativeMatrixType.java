package dev.opdef.spirv.type;

import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.OptionalLong;

/** A matrix whose elements are spread over several invocations, be it Khronos's or NVIDIA's. */
@Constraint("any SPIR-V cooperative matrix type")
public interface AnyCooperativeMatrixType extends CompositeType, ShapedType {
  /** Returns the numbers of rows and of columns. */
  List<Extent> size();

  /** Returns the rows and columns; one that a specialization constant gives is dynamic. */
  @Override
  default Shape shape() {
    return Shape.of(
        size().stream().mapToLong(each -> each.value().orElse(Shape.DYNAMIC)).toArray());
  }

  @Override
  default OptionalLong partCount() {
    return OptionalLong.empty();
  }

  @Override
  default Type partType(int index) {
    return elementType();
  }

  /** There are two sizes, and {@code element_type} is a scalar that SPIR-V has. */
  @Verify
  default void holdsScalars(Diagnostics out) {
    out.require(size().size() == 2, "expected row and column count");
    out.require(
        SpirvType.isScalar(elementType()),
        "cannot use '%s' in a cooperative matrix",
        elementType());
  }
}
