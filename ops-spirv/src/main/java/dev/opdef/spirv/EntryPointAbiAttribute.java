package dev.opdef.spirv;

import dev.opdef.dsl.AsAttribute;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.ir.attribute.Attribute;
import java.util.List;
import java.util.Optional;

/**
 * As {@code spirv.entry_point_abi}, marks a function that {@code --spirv-lower-abi-attrs} is to
 * make an entry point. A binary does not hold it.
 */
@AttrDef(name = "entry_point_abi")
@Format("`<` struct(params) `>`")
@Example("#spirv.entry_point_abi<workgroup_size = [8, 8, 1], subgroup_size = 32>")
@Example("#spirv.entry_point_abi<workgroup_size = [64, 1, 1], target_width = 32>")
public interface EntryPointAbiAttribute extends Attribute {
  /** The name under which a function has it. */
  String NAME = "spirv.entry_point_abi";

  /** The invocations of a workgroup in each dimension, for the mode LocalSize. */
  @Param
  @AsAttribute
  Optional<List<Integer>> workgroupSize();

  /** The invocations of a subgroup, for the mode SubgroupSize. */
  @Param
  Optional<Integer> subgroupSize();

  /** The width of the floats for the mode SignedZeroInfNanPreserve. */
  @Param
  Optional<Integer> targetWidth();
}
