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
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CooperativeMatrixUse;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.syntax.SizeText;
import dev.opdef.spirv.rule.ModuleConditions;
import dev.opdef.spirv.rule.NumberConditions;
import java.util.List;

/** A matrix whose elements are spread over the invocations of a scope. */
@Constraint("any SPIR-V cooperative matrix type")
@TypeDef(
    name = "coopmatrix",
    opcode = 4456,
    operands = {"element_type", "scope", "size", "use"})
@Requires(capabilities = Capability.COOPERATIVE_MATRIX_KHR)
@RequiresIf(when = ModuleConditions.IsShader.class, capabilities = Capability.VULKAN_MEMORY_MODEL)
@RequiresIf(
    when = NumberConditions.OfBFloat16.class,
    capabilities = Capability.BFLOAT16_COOPERATIVE_MATRIX_KHR)
@RequiresIf(
    when = NumberConditions.OfFloat8.class,
    capabilities = Capability.FLOAT8_COOPERATIVE_MATRIX_EXT)
@Format("`<` $size `` $element_type `,` $scope `,` $use `>`")
@Example("!spirv.coopmatrix<8x16xf16, Subgroup, MatrixA>")
@Example(
    caption = "With as many rows as a specialization constant says.",
    value = "!spirv.coopmatrix<[@rows, 16] x f32, Subgroup, MatrixAcc>")
@Order("size")
@Specification(ExtensionPages.KHR_COOPERATIVE_MATRIX)
@Anchor("OpTypeCooperativeMatrixKHR")
public interface CooperativeMatrixType extends AnyCooperativeMatrixType {
  /** The numbers of rows and of columns, which specialization constants may give. */
  @Override
  @Param
  @Storage(SizeText.RowsAndColumns.class)
  @ConstantId
  List<Extent> size();

  /** The type of each element. */
  @Override
  @Param
  Type elementType();

  /** The invocations that share the matrix. */
  @Param
  @ConstantId
  Scope scope();

  /** The matrix's place in a product. */
  @Param
  @ConstantId
  CooperativeMatrixUse use();
}
