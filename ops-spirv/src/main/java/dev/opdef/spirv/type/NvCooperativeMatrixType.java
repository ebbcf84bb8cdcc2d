package dev.opdef.spirv.type;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Numerical;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.syntax.SizeText;
import dev.opdef.spirv.internal.syntax.SpecializableText;
import java.util.List;

/**
 * A matrix whose elements are spread over the invocations of a scope, in NVIDIA's extension. Unlike
 * a {@link CooperativeMatrixType}, it can take any place in a product.
 */
@Constraint("NVIDIA's cooperative matrix type")
@TypeDef(
    name = "nv.coopmatrix",
    opcode = 5358,
    operands = {"element_type", "scope", "size"})
@Requires(capabilities = Capability.COOPERATIVE_MATRIX_NV)
@Format("`<` $size `` $element_type `,` $scope `>`")
@Example("!spirv.nv.coopmatrix<16x8xf16, Subgroup>")
@Example("!spirv.nv.coopmatrix<[@rows, 16] x f32, @scope>")
@Order("size")
@Specification(ExtensionPages.NV_COOPERATIVE_MATRIX)
@Anchor("OpTypeCooperativeMatrixNV")
public interface NvCooperativeMatrixType extends AnyCooperativeMatrixType {
  /** The numbers of rows and of columns, which specialization constants may give. */
  @Override
  @Param
  @Storage(SizeText.RowsAndColumns.class)
  @ConstantId
  List<Extent> size();

  /** The type of each element. An integer's sign decides how a product treats it. */
  @Override
  @Param
  @Numerical
  Type elementType();

  /** The invocations that share the matrix. */
  @Param
  @Storage(SpecializableText.OfScope.class)
  @ConstantId
  Specializable<Scope> scope();
}
