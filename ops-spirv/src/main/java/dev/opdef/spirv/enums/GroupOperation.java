package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How the values of a group's invocations are combined. */
@EnumDef(name = "group_operation")
public enum GroupOperation implements Enumerant {
  /** Combines the values of all invocations. */
  @Case(value = 0, spelling = "Reduce")
  @Requires(
      capabilities = {
        Capability.KERNEL,
        Capability.GROUP_NON_UNIFORM_ARITHMETIC,
        Capability.GROUP_NON_UNIFORM_BALLOT
      })
  REDUCE,
  /** Combines those of this invocation and all with a lower id. */
  @Case(value = 1, spelling = "InclusiveScan")
  @Requires(
      capabilities = {
        Capability.KERNEL,
        Capability.GROUP_NON_UNIFORM_ARITHMETIC,
        Capability.GROUP_NON_UNIFORM_BALLOT
      })
  INCLUSIVE_SCAN,
  /** Combines those of the invocations with a lower id. The first gets the neutral element. */
  @Case(value = 2, spelling = "ExclusiveScan")
  @Requires(
      capabilities = {
        Capability.KERNEL,
        Capability.GROUP_NON_UNIFORM_ARITHMETIC,
        Capability.GROUP_NON_UNIFORM_BALLOT
      })
  EXCLUSIVE_SCAN,
  /** Combines those of this invocation's run of {@code cluster_size} invocations. */
  @Case(value = 3, spelling = "ClusteredReduce")
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_CLUSTERED, since = Version.V1_3)
  CLUSTERED_REDUCE,
  @Case(value = 6, spelling = "PartitionedReduceNV", formerSpellings = "PartitionedReduceEXT")
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_PARTITIONED_EXT)
  PARTITIONED_REDUCE_EXT,
  @Case(
      value = 7,
      spelling = "PartitionedInclusiveScanNV",
      formerSpellings = "PartitionedInclusiveScanEXT")
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_PARTITIONED_EXT)
  PARTITIONED_INCLUSIVE_SCAN_EXT,
  @Case(
      value = 8,
      spelling = "PartitionedExclusiveScanNV",
      formerSpellings = "PartitionedExclusiveScanEXT")
  @Requires(capabilities = Capability.GROUP_NON_UNIFORM_PARTITIONED_EXT)
  PARTITIONED_EXCLUSIVE_SCAN_EXT;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.groupOperationKind().rules(this, ruleClass);
  }
}
